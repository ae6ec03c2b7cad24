#include <gmock/gmock.h>

#include <set>

#include "model/markup.hpp"
#include "model/settings/change.hpp"
#include "model/settings/setting.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string refusal(std::string_view assignment) {
  Document document;
  return error_from([&] { change_setting(document, assignment); });
}

TEST(Settings, EachHasItsOwnKeyHelpARangeAndADefaultThatCanBeTyped) {
  std::set<std::string> keys;
  for (const Setting& setting : all_settings()) {
    SCOPED_TRACE(setting.key);
    EXPECT_TRUE(keys.insert(setting.key).second);
    EXPECT_FALSE(setting.help.empty());
    const bool numeric = setting.type == SettingType::Integer || setting.type == SettingType::Number;
    EXPECT_EQ(setting.min < setting.max, numeric);
    Document document;
    change_setting(document, setting.key + "=" + to_string(setting.get(document)));
    EXPECT_TRUE(document == Document{});
  }
}

TEST(Settings, TakeValuesAsPeopleTypeThem) {
  Document document;
  for (const char* assignment :
       {"print.landscape=On", "color.block = Navy", "print.columns=3", "print.columns=", "title=a=b, c",
        "categories=Art\\, music, Food", "categories+=Sport", "language=Dutch"}) {
    change_setting(document, assignment);
  }
  EXPECT_TRUE(document.settings.print.landscape);
  EXPECT_EQ(document.puzzle.theme.colors.block, rgb(0x000080));
  EXPECT_EQ(document.settings.print.columns, std::nullopt);
  EXPECT_EQ(document.puzzle.metadata.title, "a=b, c");
  EXPECT_THAT(document.puzzle.metadata.categories, ElementsAre("Art, music", "Food", "Sport"));
  EXPECT_EQ(document.puzzle.language.tag, "nl");
}

TEST(Settings, RefuseBadValuesAndSayWhatTheyTake) {
  EXPECT_EQ(refusal("print.zoom=9"), "print.zoom takes a number from 0.25 to 4, not \"9\"");
  EXPECT_EQ(refusal("print.copies=1.5"), "print.copies takes a whole number from 1 to 500, not \"1.5\"");
  EXPECT_EQ(refusal("mode=solve"), "mode takes one of create, test, not \"solve\"");
  EXPECT_THAT(refusal("print.zoom=nan"), HasSubstr("takes a number"));
  EXPECT_THAT(refusal("title=\xFF"), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal("colour.block=red"), HasSubstr("did you mean color.block?"));
  EXPECT_THAT(refusal("title+=x"), HasSubstr("not a list"));
  EXPECT_THAT(refusal("title"), HasSubstr("KEY=VALUE"));
  EXPECT_THAT(refusal("sudoku.box_width=2"), HasSubstr("set kind=sudoku first"));
}

TEST(Markup, EscapesOnlyWhatWouldBeMisread) {
  RichText text("a < b & <b> &lt; ");
  text.append("x", {.bold = true, .superscript = true});
  EXPECT_EQ(to_markup(text), "a < b & &lt;b> &amp;lt; <b><sup>x</sup></b>");
  EXPECT_TRUE(from_markup(to_markup(text)) == text);
}

}  // namespace
}  // namespace gridwright::testing
