#include <gmock/gmock.h>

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
  EXPECT_EQ(decode_text("caf\xE9;50\n"), text);
  for (const char* wide : {"UTF-16LE", "UTF-16BE"})
    EXPECT_EQ(decode_text(to_encoding(text, wide).value()), text) << wide;
  for (const char* wide : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    EXPECT_EQ(decode_text(to_encoding("\uFEFF" + text, wide).value()), text) << wide;
  }
}

TEST(Encoding, ReadsAFileThatTwoEditorsAddedTo) { EXPECT_EQ(decode_text("né\nn\xE9\n"), "né\nné\n"); }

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
