#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/pdf.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

constexpr const char* kTitle = "Cat 🐈 😀 ☀\uFE0F ⌚ 1\uFE0F⃣ 🫠 → ∑ ♥ Ελ שלום ქართული Հայերեն ລາວ नमस्ते 日本語";

/// Prints on a machine that has these rules besides the usual ones.
Finished print_with(const std::string& rules, const std::string& format) {
  const ScratchFolder folder;
  const std::string config =
      folder.write("fonts.conf", "<fontconfig><include>/etc/fonts/fonts.conf</include>" + rules + "</fontconfig>");
  return run_program({"env", "FONTCONFIG_FILE=" + config, gridwright_path(), "convert", "-", "--title", kTitle, "--set",
                      "print.image.area=page", "--to", format},
                     "AB\nCD\n");
}

std::string without(const std::string& files) {
  return "<selectfont><rejectfont><glob>" + files + "</glob></rejectfont></selectfont>";
}

TEST(Fonts, OfTheDesktopChangeNothingThatIsPrinted) {
  constexpr const char* kPreferOthers =
      R"(<match><edit name="family" mode="prepend"><string>Noto Color Emoji</string><string>DejaVu Sans</string>
         </edit></match>)";
  for (const char* format : {"pdf", "svg"}) {
    const Finished usual = print_with("", format);
    EXPECT_THAT(usual.err, HasSubstr("U+1FAE0"));
    for (const std::string& rules : {without("*ColorEmoji*"), without("*DejaVu*"), std::string(kPreferOthers)}) {
      const Finished other = print_with(rules, format);
      EXPECT_TRUE(other.out == usual.out) << format << " " << rules;
      EXPECT_EQ(other.err, usual.err);
    }
  }
}

TEST(Fonts, PrintEmojiAsTextAndNotAsPictures) {
  const std::string pdf = print_with("", "pdf").out;
  EXPECT_THAT(pdf_text(pdf), AllOf(HasSubstr("🐈"), HasSubstr("😀"), HasSubstr("⌚")));
  EXPECT_THAT(run_program({"pdfimages", "-list", "-"}, pdf).out, Not(HasSubstr("image ")));
}

}  // namespace
}  // namespace gridwright::testing
