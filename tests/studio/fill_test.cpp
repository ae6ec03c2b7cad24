#include <QAction>
#include <QSettings>
#include <QTableView>

#include "clues/lists.hpp"
#include "fill/proposals.hpp"
#include "formats/registry.hpp"
#include "model/links.hpp"
#include "model/settings/setting.hpp"
#include "studio/core/text.hpp"
#include "studio/driver.hpp"
#include "studio/fill/lists.hpp"
#include "support/puzzles.hpp"

namespace gridwright::studio {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

class Fill : public StudioTest {
 protected:
  Fill() { QSettings().setValue("autofill/improve_seconds", 0); }

  void open_sample(const std::string& name) {
    open(load_puzzle(testing::project_path("bench/fill/grids/" + name + ".txt")).document);
  }
  /// With a list of its own, so that every fill is known.
  void open_small(const std::vector<std::string>& rows, const std::string& words) {
    Document document{testing::puzzle_from(rows)};
    document.settings.links.word_list = scratch.write("small.dict", words);
    open(std::move(document));
    settle();
  }
  void go_to(const char* entry) {
    session().move_cursor(select_entry(session().document(), testing::entry_named(session().puzzle(), entry).id));
  }
  std::string answer(const char* entry, const Proposal& grey = {}) {
    return whole_answer(session().puzzle(), testing::entry_named(session().puzzle(), entry), grey).value_or("");
  }
  std::string grey(const char* entry) { return answer(entry, session().proposal()); }
  std::vector<std::string> candidates(int column = 0) {
    settle();
    const QAbstractItemModel* model = find<QTableView>("Candidates")->model();
    std::vector<std::string> words;
    words.reserve(static_cast<std::size_t>(model->rowCount()));
    for (int row = 0; row < model->rowCount(); ++row)
      words.push_back(model->index(row, column).data().toString().toStdString());
    return words;
  }
  /// Whether every entry is whole, and those that were not given are in the built-in list.
  bool is_well_filled(const std::vector<std::string>& given = {}) {
    Diagnostics warnings;
    const std::vector<GridWord> words = words_in_grid(session().puzzle(), {}, open_stack({}, {}, warnings));
    return words.size() == session().puzzle().entries.size() && std::ranges::all_of(words, [&](const GridWord& word) {
             return word.listed ? word.listed->marks.score >= 30 : std::ranges::count(given, word.answer) > 0;
           });
  }
};

// CAT/COW/TEN/WIN, either way round, is the only fill, and CAB a dead end.
const std::vector<std::string> kRing = {"C..", ".#.", "..."};
const char* const kRingWords = "cat;60\ncow;55\nten;50\nwin;45\ncab;70\nbox;50\n";

TEST_F(Fill, KeepsAWorksheetToTheChildrensLevel) {
  open(Document{testing::puzzle_from({"VODK."})});
  EXPECT_THAT(candidates(), ElementsAre("VODKA"));
  session().edit("Sheets", [](Document& document) { document.settings.print.sheets = {"worksheet"}; });
  EXPECT_THAT(candidates(), IsEmpty());
}

TEST_F(Fill, ShowsAFillInGreyAndAcceptsItAsOneStep) {
  open_sample("themed");
  const Puzzle before = session().puzzle();
  settle();
  snap("fill-idle");
  click("Fill grid");
  ASSERT_TRUE(comes_to("Ready to accept"));
  EXPECT_EQ(session().puzzle(), before);
  const std::string first = grey("1A");
  ASSERT_NE(first, "");
  choose("Words", "In the grid");
  settle();
  snap("fill-proposed");
  press("Ctrl+Return");
  EXPECT_EQ(answer("1A"), first);
  EXPECT_TRUE(is_well_filled({"SUNFLOWERS", "RAINFOREST"}));
  EXPECT_THAT(session().proposal(), IsEmpty());
  press("Ctrl+Z");
  EXPECT_EQ(session().puzzle(), before);
}

TEST_F(Fill, OffersOtherFillsAndGoesBackAmongThem) {
  open_sample("mini");
  press("F5");
  ASSERT_TRUE(comes_to("Ready to accept"));
  const Proposal first = session().proposal();
  click("Try another fill");
  ASSERT_TRUE(comes_to("Fill 2 of 2"));
  EXPECT_NE(session().proposal(), first);
  snap("fill-another");
  click("Earlier fill");
  EXPECT_EQ(session().proposal(), first);
  click("Reject fill");
  EXPECT_THAT(session().proposal(), IsEmpty());
  EXPECT_FALSE(session().is_modified());
}

TEST_F(Fill, NeverAppliesAFillThatAnEditHasOvertaken) {
  open_sample("daily");
  press("F5");
  ASSERT_TRUE(comes_to("Ready to accept"));
  const Proposal first = session().proposal();
  const std::string other = first.at({0, 0}) == "S" ? "T" : "S";
  session().edit("Type", [&](Document& document) { document.puzzle.grid[{0, 0}].solution = other; });
  for (QAction* action : bench().frame()->findChildren<QAction*>()) {
    if (action->text().remove('&') == "Accept Fill") action->trigger();
  }
  EXPECT_EQ(answer("1A"), "");
  ASSERT_TRUE(comes_to("Ready to accept"));
  const auto kept =
      std::ranges::count_if(session().proposal(), [&](const auto& now) { return first.at(now.first) == now.second; });
  EXPECT_GT(kept, std::ssize(first) / 3);
  click("Accept fill");
  EXPECT_EQ(answer("1A").substr(0, 1), other);
  EXPECT_TRUE(is_well_filled());
}

TEST_F(Fill, KeepsItsFillThroughAnEditThatHasNoBearingOnIt) {
  open_small(kRing, kRingWords);
  press("F5");
  ASSERT_TRUE(comes_to("Ready to accept"));
  session().edit("Title", [](Document& document) { document.puzzle.metadata.title = "Ring"; });
  press("Ctrl+Return");
  EXPECT_THAT((std::vector{answer("1A"), answer("1D")}), UnorderedElementsAre("CAT", "COW"));
  EXPECT_EQ(session().puzzle().metadata.title, "Ring");
}

TEST_F(Fill, FillsOnlyASelection) {
  open_small(kRing, kRingWords);
  session().select({{0, 1}, {0, 2}});
  click("Fill selection");
  click("Accept fill");
  EXPECT_THAT(answer("1A"), ::testing::AnyOf("CAT", "COW"));
  EXPECT_EQ(session().puzzle().grid[(Pos{2, 2})].solution, "");
}

TEST_F(Fill, ProvesPreviewsAndEntersCandidates) {
  open_small(kRing, std::string(kRingWords) + "sex;50\ncos;40\n");
  EXPECT_THAT(candidates(), ElementsAre("CAB", "CAT", "COW", "COS"));
  EXPECT_THAT(candidates(1), ElementsAre("70", "60", "55", "40"));
  EXPECT_TRUE(comes_to("4 proved"));
  enter("Filter candidates", "o");
  EXPECT_THAT(candidates(), ElementsAre("COW", "COS"));
  choose("Candidates", "COS");
  EXPECT_EQ(grey("1A"), "COS");
  EXPECT_EQ(answer("1A"), "");
  press("Up, Return");
  EXPECT_EQ(answer("1A"), "COW");
  go_to("1D");
  EXPECT_THAT(candidates(), ElementsAre("CAT"));
  auto* table = find<QTableView>("Candidates");
  double_click(table->viewport(), table->visualRect(table->model()->index(0, 0)).center());
  EXPECT_EQ(answer("1D"), "CAT");
}

TEST_F(Fill, ShadesDeadSquaresAndStillSuggestsElsewhere) {
  open_small({"Q..#...", ".#.#.#.", "...#..."}, kRingWords);
  EXPECT_EQ(session().tightness().at({0, 1}), kDead);
  go_to("3A");
  EXPECT_THAT(candidates(), ::testing::Contains("CAT"));
  EXPECT_TRUE(shows("The grid as it stands has no fill"));
  menu("Fill > Shade Tight Squares");
  EXPECT_THAT(session().tightness(), IsEmpty());
}

TEST_F(Fill, ExplainsAFailureAndAppliesARemedy) {
  open_small(kRing, "cat;60\ncow;55\nten;50\nwin;20\n");
  press("F5");
  click("Lower the minimum score to 20");
  click("Accept fill");
  EXPECT_EQ(session().document().settings.fill.min_score, 20);
  EXPECT_THAT((std::vector{answer("2D"), answer("3A")}), UnorderedElementsAre("TEN", "WIN"));
}

TEST_F(Fill, MendsAStuckThemeWithAClick) {
  Document document = load_puzzle(testing::project_path("bench/fill/grids/themed.txt")).document;
  document.puzzle.grid[{0, 2}].solution = document.puzzle.grid[{1, 2}].solution = "Q";
  open(std::move(document));
  press("F5");
  ASSERT_TRUE(comes_to("Each of these gives a fill"));
  snap("fill-remedies");
  click("Clear Q at R1C3 and Q at R2C3");
  click("Accept fill");
  EXPECT_EQ(words_in_grid(session().puzzle(), {}, load_lists(chosen_lists({}))->stack).size(),
            session().puzzle().entries.size());
}

TEST_F(Fill, RescoresAndBansInThePersonalList) {
  open_small(kRing, kRingWords);
  choose("Candidates", "COW");
  press("Ctrl+R");
  snap("fill-rescore");
  type("90\n");
  EXPECT_THAT(candidates(), ElementsAre("COW", "CAB", "CAT"));
  EXPECT_EQ(ListFile::open(personal_list(english())).find("cow")->marks.score, 90);
  EXPECT_EQ(scratch.read("small.dict"), kRingWords);

  choose("Candidates", "CAT");
  press("Shift+F8");
  EXPECT_THAT(candidates(), ::testing::Not(::testing::Contains("CAT")));
  menu("Fill > Take Back");
  EXPECT_THAT(candidates(), ElementsAre("COW", "CAB", "CAT"));
  EXPECT_FALSE(ListFile::open(personal_list(english())).find("cat"));
}

TEST_F(Fill, FillsAroundAWordThatIsBanned) {
  open_sample("mini");
  press("F5");
  ASSERT_TRUE(comes_to("Ready to accept"));
  const std::string disliked = grey("1A");
  press("F8");
  click("Accept fill");
  EXPECT_THAT(session().document().settings.fill.banned, ElementsAre(disliked));
  EXPECT_NE(answer("1A"), disliked);
  EXPECT_TRUE(is_well_filled());
}

TEST_F(Fill, TakesTheChosenListsAndTheLinkedOne) {
  Document document{testing::puzzle_from({"..."}, *find_language("sv"))};
  open(std::move(document));
  press("F5");
  EXPECT_TRUE(comes_to("no built-in list of Swedish words"));
  click("Choose word lists");
  click("Add a list");
  choose_file(scratch.write("usual.dict", "Öga;50\ntrasig;ofta\n"));
  snap("fill-lists");
  click("Use These");
  ASSERT_TRUE(comes_to("Ready to accept"));
  EXPECT_EQ(grey("1A"), "ÖGA");

  click("Word lists");
  EXPECT_TRUE(comes_to("its score is not a number"));
  click("Choose the linked list");
  choose_file(scratch.write("linked.dict", "Orm;50\n"));
  click("Use These");
  EXPECT_TRUE(eventually([&] { return grey("1A") == "ORM"; }));
  EXPECT_EQ(linked_word_list(session().document()), scratch.path("linked.dict"));
}

TEST_F(Fill, HasEverySettingAndLearnsBiases) {
  open_small(kRing, kRingWords);
  click("Fill settings");
  for (const Setting& setting : all_settings()) {
    if (setting.key.starts_with("fill.")) {
      EXPECT_TRUE(front()->findChild<QWidget*>(qs(setting.key))) << setting.key;
    }
  }
  for (const char* tab : {"Words", "Search", "Every puzzle", "Letters"}) {
    choose("Groups of settings", tab);
    snap(std::string("fill-settings-") + tab);
  }
  click("Learn from a text");
  choose_file(scratch.write("text.txt", "zz zz"));
  settle();
  EXPECT_THAT(session().document().settings.fill.letter_biases, ::testing::IsSupersetOf({"Z=26", "A=0"}));
  click("Average with these");
  click("Learn from a text");
  choose_file(scratch.write("other.txt", "a"));
  settle();
  EXPECT_THAT(session().document().settings.fill.letter_biases, ::testing::IsSupersetOf({"Z=13", "A=13"}));
}

TEST_F(Fill, StepsThroughAWatchedSearchAndStops) {
  open_sample("daily");
  session().edit("Watch", [](Document& document) {
    document.settings.fill.watch = true;
    document.settings.fill.update_interval = 3'600'000;
  });
  press("F5");
  ASSERT_TRUE(eventually([&] { return !session().proposal().empty(); }));
  const Proposal first = session().proposal();
  click("Next step");
  EXPECT_TRUE(eventually([&] { return session().proposal() != first; }));
  snap("fill-steps");
  press("Ctrl+Return, F6");
  settle();
  EXPECT_THAT(session().proposal(), IsEmpty());
  EXPECT_EQ(answer("1A"), "");
}

}  // namespace
}  // namespace gridwright::studio
