// One request gives the same result through the studio, the command line and the public header.
#include <gridwright/gridwright.hpp>

#include <QSettings>
#include <QTableView>

#include "base/strings.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/lock.hpp"
#include "formats/registry.hpp"
#include "jobs/job.hpp"
#include "session/session.hpp"
#include "studio/grid_fixture.hpp"
#include "support/pdf.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"
#include "words/list_file.hpp"

namespace gridwright::studio {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;
using Values = std::vector<std::pair<std::string, std::string>>;

class SameResult : public GridTest {
 protected:
  /// What the command line prints, and what run_job returns. A flag's value is empty, and {} in a value stands for a
  /// name of each one's own.
  std::vector<std::string> run_elsewhere(const std::string& job, const Values& values) {
    std::vector<std::string> arguments;
    for (const std::string_view word : split(job, ' ')) arguments.emplace_back(word);
    Json::Object given;
    for (const auto& [key, value] : values) {
      if (!jobs::find_job(job).find(key)->is_positional) arguments.push_back("--" + key);
      if (!value.empty()) arguments.push_back(replace_all(value, "{}", scratch.path("cli")));
      given.emplace_back(key, value.empty() ? Json(true) : Json(replace_all(value, "{}", scratch.path("api"))));
    }
    const testing::Finished finished = testing::run_gridwright(arguments);
    EXPECT_LT(finished.status, 2) << finished.err;
    return {finished.out, api::run_job(write_json(Json::Object{{"job", job}, {"values", given}, {"save", true}}))};
  }
  /// The files that each of them writes.
  std::vector<std::string> written_elsewhere(const std::string& job, Values values, const std::string& extension) {
    values.emplace_back("output", "{}" + extension);
    run_elsewhere(job, values);
    return {scratch.read("cli" + extension), scratch.read("api" + extension)};
  }
  /// Without the places of the studio's windows.
  static std::string as_text(Document document) {
    document.settings.view = {};
    return gw::write_document(document, gw::Packing::Bare).bytes;
  }
  void expect_same_document(const std::string& job, const Values& values) {
    for (const std::string& bytes : written_elsewhere(job, values, ".gw"))
      EXPECT_EQ(as_text(gw::read_document(bytes).document), as_text(session().document()));
  }
  void expect_same_puzzle_made(Values values, const QString& first_tab) {
    fix_layout(first_tab);
    click("Open in the Editor");
    settle();
    values.emplace_back("seed", "1");
    if (values[0].second != "crossword") values.emplace_back("paper", session().document().settings.print.paper);
    expect_same_document("make", values);
  }
  void choose_size(const QString& side) {
    enter("Width", side);
    enter("Height", side);
  }
  std::string open_written(const Puzzle& puzzle) {
    std::string path = scratch.write("in.gw", gw::write_document({puzzle}).bytes);
    open(path);
    return path;
  }

  static constexpr const char* kList = "coral - Reef builder\ncrab - Sidler\nwhale - Giant\nshark - Finned hunter";
};

TEST_F(SameResult, MakeCrisscross) {
  begin("From a word list");
  type(kList);
  enter("Title", "The sea");
  expect_same_puzzle_made({{"kind", "crisscross"}, {"input", scratch.write("list.txt", kList)}, {"title", "The sea"}},
                          "Words");
}

TEST_F(SameResult, MakeWordSearch) {
  begin("Word search");
  type(kList);
  expect_same_puzzle_made({{"kind", "wordsearch"}, {"input", scratch.write("list.txt", kList)}}, "Words");
}

TEST_F(SameResult, MakeCrossword) {
  begin("British");
  choose_size("7");
  choose("Start with", "Filled and clued");
  choose("Words fit for", "Children");
  expect_same_puzzle_made({{"kind", "crossword"}, {"style", "british"}, {"size", "7x7"}, {"level", "children"}},
                          "Grid");
}

TEST_F(SameResult, MakeCodeword) {
  begin("Codeword");
  expect_same_puzzle_made({{"kind", "codeword"}}, "Grid");
}

TEST_F(SameResult, MakeArrowword) {
  begin("Arrowword");
  choose_size("7");
  expect_same_puzzle_made({{"kind", "arrowword"}, {"size", "7x7"}}, "Grid");
}

TEST_F(SameResult, MakeSudoku) {
  begin("Sudoku");
  choose("Size", "6x6");
  expect_same_puzzle_made({{"kind", "sudoku"}, {"size", "6x6"}}, "Grid");
}

TEST_F(SameResult, FillAndCandidates) {
  QSettings().setValue("autofill/improve_seconds", 0);
  QSettings().setValue("autofill/threads", 1);
  const std::string path = open_written(testing::puzzle_from({"QU...", ".#.#.", ".....", ".#.#.", "....."}));
  settle();
  const QAbstractItemModel* rows = find<QTableView>("Candidates")->model();
  ASSERT_GT(rows->rowCount(), 3);
  for (const std::string& listed : run_elsewhere("candidates", {{"puzzle", path}, {"entry", "1A"}})) {
    for (int row = 0; row < 3; ++row)
      EXPECT_THAT(ascii_upper(listed), HasSubstr(rows->index(row, 0).data().toString().toStdString()));
  }
  press("F5");
  ASSERT_TRUE(comes_to("Ready to accept"));
  press("Ctrl+Return");
  expect_same_document("fill", {{"puzzle", path}, {"time", "0"}, {"threads", "1"}});
}

TEST_F(SameResult, CluesAndCheck) {
  const std::string path = open_written(testing::puzzle_from({"CAT", "A#O", "BOW"}));
  press("F7");
  settle();
  const Json report = parse_json(run_elsewhere("check", {{"puzzles", path}, {"json", ""}})[0]);
  const auto& findings = report.find("puzzles")->items().at(0).find("findings")->items();
  EXPECT_EQ(find<QAbstractItemView>("Findings")->model()->rowCount(), std::ssize(findings));
  for (const Json& finding : findings) EXPECT_TRUE(shows(qs(sentence(finding.find("message")->text()))));

  menu("Clues > Clue All");
  click("Clue All");
  settle();
  expect_same_document("clues apply", {{"puzzle", path}});
}

TEST_F(SameResult, Convert) {
  const std::string path = open_written(testing::ring_puzzle());
  press("Ctrl+E");
  choose("Format", "ipuz");
  click("Export");
  EXPECT_THAT(written_elsewhere("convert", {{"puzzles", path}}, ".ipuz"), Each(written_to("studio.ipuz")));
}

// Each lock has a salt of its own, so it is what they hold that must be the same.
TEST_F(SameResult, LockAndUnlock) {
  const std::string path = open_written(testing::ring_puzzle()), password = scratch.write("password", "sesame");
  menu("File > Save a Distributable");
  enter("Password", "sesame");
  enter("Password again", "sesame");
  click("Save");
  const Document ours = gw::read_document(written_to("studio.gw")).document;
  for (const std::string& bytes :
       written_elsewhere("lock", {{"puzzle", path}, {"password-file", password}}, ".locked.gw")) {
    const Document theirs = gw::read_document(bytes).document;
    EXPECT_EQ(theirs.puzzle, ours.puzzle);
    EXPECT_EQ(as_text(unlock_document(theirs, "sesame")), as_text(unlock_document(ours, "sesame")));
  }
  open(scratch.path("studio.gw"));
  menu("Solve > Unlock");
  type("sesame\n");
  ASSERT_TRUE(eventually([&] { return !session().is_solving(); }));
  expect_same_document("unlock", {{"puzzle", scratch.path("studio.gw")}, {"password-file", password}});
}

TEST_F(SameResult, Book) {
  scratch.write("ring.gw", gw::write_document({testing::ring_puzzle()}).bytes);
  const std::string book = scratch.write("my.book", "title: Rings\npuzzles: ring.gw\n");
  app().open(book);
  click("Save as PDF");
  const std::vector<std::string> pages = testing::pdf_pages(written_to("studio.pdf"));
  for (const std::string& pdf : written_elsewhere("book", {{"inputs", book}}, ".pdf"))
    EXPECT_EQ(testing::pdf_pages(pdf), pages);
}

TEST_F(SameResult, WordsImportAndExport) {
  const std::string source = scratch.write("pets.dict", "cat;60\nguinea pig;55\ndog\n");
  open_written(testing::ring_puzzle());
  menu("Tools > Word List Editor > New List");
  press("Ctrl+I");
  choose_file(source);
  click("Import");
  settle();
  press("Ctrl+S");
  EXPECT_THAT(written_elsewhere("words import", {{"sources", source}}, ".gwl"), Each(written_to("studio.gwl")));
  press("Ctrl+E");
  click("Export");
  EXPECT_THAT(written_elsewhere("words export", {{"lists", scratch.path("studio.gwl")}, {"grid-form", ""}}, ".dict"),
              Each(written_to("studio.dict")));
}

}  // namespace
}  // namespace gridwright::studio
