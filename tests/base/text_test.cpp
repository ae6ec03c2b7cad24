#include <gmock/gmock.h>

#include "base/codes.hpp"
#include "base/color.hpp"
#include "base/encoding.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;

TEST(Encoding, ReadsTextHoweverItWasSaved) {
  const std::string text = "café;50\n";
  EXPECT_EQ(decode_text(text), text);
  EXPECT_EQ(decode_text("\xEF\xBB\xBF" + text), text);
  for (const char* wide : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    EXPECT_EQ(decode_text(to_encoding("\uFEFF" + text, wide).value()), text) << wide;
  }
}

Diagnostic refusal_of(Bytes bytes, NamedEncoding encoding) {
  try {
    return {{}, "read as " + decode_text(std::move(bytes), encoding)};
  } catch (const Error& error) {
    return error.diagnostic();
  }
}

TEST(Encoding, RefusesWhatIsNotUtf8WithTheLineAndTheRemedy) {
  const std::pair<Bytes, int> samples[] = {
      {"né\r\nx\rn\xE9\n", 3}, {"a\n\xC3", 2}, {*to_encoding("cat\n", "UTF-16LE"), 1}};
  for (const auto& [bytes, line] : samples) {
    const Diagnostic refusal = refusal_of(bytes, "");
    EXPECT_EQ(refusal.code, Code::Encoding);
    EXPECT_EQ(refusal.parameter, "encoding");
    EXPECT_EQ(refusal.location.line, line);
    EXPECT_THAT(refusal.message, ::testing::HasSubstr("save the file as UTF-8"));
  }
}

TEST(Encoding, RefusesWhatIsNotInTheNamedOrMarkedEncoding) {
  EXPECT_EQ(refusal_of("a\nb\n\x81 ", "shift_jis").location.line, 3);
  EXPECT_EQ(refusal_of("\xE9", "utf-8").code, Code::Encoding);
  // Naming another would not help where there is a mark, or where none can be named.
  EXPECT_EQ(refusal_of("\xEF\xBB\xBF\xE9", "windows-1252").parameter, "");
  EXPECT_EQ(refusal_of("\xE9", std::nullopt).parameter, "");
}

TEST(Encoding, APreviewShowsWhatCannotBeRead) { EXPECT_EQ(preview_text("n\xE9"), "n\uFFFD"); }

TEST(Encoding, ANamedEncodingWinsAndAnUnknownOneIsRefused) {
  EXPECT_EQ(decode_text("\xE0", "windows-1255"), "א");
  EXPECT_THAT(error_from([] { decode_text("a", "klingon"); }), ::testing::HasSubstr("unknown encoding \"klingon\""));
}

TEST(Encoding, NeverDropsACharacterSilently) { EXPECT_EQ(to_encoding("א", "windows-1252"), std::nullopt); }

TEST(Strings, LinesEndInAnyUsualWay) {
  EXPECT_THAT(split_lines("a\r\nb\rc\n\nd\n"), ElementsAre("a", "b", "c", "", "d"));
}

TEST(Strings, ANumberMustBeTheWholeText) {
  EXPECT_EQ(parse_integer(" -12 "), -12);
  EXPECT_EQ(parse_number("2.5"), 2.5);
  for (const char* text : {"", "12a", "1.5", "99999999999999999999"})
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  for (const char* text : {"", "nan", "inf", "1e999", "2,5"}) EXPECT_EQ(parse_number(text), std::nullopt) << text;
}

TEST(Color, ReadsEachUsualForm) {
  for (const char* text : {"#FF0000", "ff0000", "#f00", "rgb(255, 0, 0)", "Red"}) {
    EXPECT_EQ(parse_color(text), rgb(0xFF0000)) << text;
  }
  for (const char* text : {"", "#12345", "rgb(256, 0, 0)", "red;"}) EXPECT_EQ(parse_color(text), std::nullopt) << text;
}

TEST(Random, GivesSplitMix64sPublishedSequence) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF); }

}  // namespace
}  // namespace gridwright::testing
