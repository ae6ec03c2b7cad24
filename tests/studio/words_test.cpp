#include <QApplication>
#include <QClipboard>
#include <QTableView>

#include "studio/driver.hpp"
#include "studio/fill/lists.hpp"
#include "support/puzzles.hpp"
#include "words/list_edits.hpp"
#include "words/list_text.hpp"

namespace gridwright::studio {
namespace {

using ::testing::ElementsAre;

class WordLists : public StudioTest {
 protected:
  std::string write_list(const std::string& name, const std::string& words, const ListInfo& info = {}) {
    ListBuilder list(info);
    add_scored_text(list, words, name);
    return scratch.write(name, list.bytes());
  }
  std::string open_pets() {
    const std::string path = write_list("pets.gwl", "cat;60\nguinea pig;55\ndog;40\nact;30\n");
    app().open(path);
    settle();
    return path;
  }
  /// Each as "cat 60".
  std::vector<std::string> rows() {
    settle();
    const QAbstractItemModel* model = find<QTableView>("Words")->model();
    std::vector<std::string> found;
    found.reserve(static_cast<std::size_t>(model->rowCount()));
    for (int row = 0; row < model->rowCount(); ++row)
      found.push_back(
          (model->index(row, 0).data().toString() + " " + model->index(row, 2).data().toString()).toStdString());
    return found;
  }
  ListFile save(const std::string& path) {
    press("Ctrl+S");
    settle();
    return ListFile::open(path);
  }
};

TEST_F(WordLists, SearchesAndSorts) {
  open_pets();
  EXPECT_THAT(rows(), ElementsAre("act 30", "cat 60", "dog 40", "guinea pig 55"));
  enter("Search", "?a?");
  EXPECT_THAT(rows(), ElementsAre("cat 60"));
  enter("Search", "[a");
  settle();
  EXPECT_TRUE(shows("has a [ with no ]"));
  enter("Search", "tac");
  choose("Kind of search", "Anagram");
  EXPECT_THAT(rows(), ElementsAre("act 30", "cat 60"));
  enter("Search", "");
  enter("Score range", "40-");
  menu("View > Sort by Score");
  EXPECT_THAT(rows(), ElementsAre("dog 40", "guinea pig 55", "cat 60"));
  EXPECT_TRUE(shows("3 of 4 words"));
}

TEST_F(WordLists, AddsChangesDeletesUndoesAndSaves) {
  const std::string path = open_pets();
  press("Ctrl+D");
  type("R2-D2;70\nyak\nкот");
  snap("words-add");
  click("Add");
  EXPECT_TRUE(shows("Line 3"));
  enter("Words to add", "R2-D2;70\nyak");
  click("Add");
  EXPECT_THAT(rows(), ElementsAre("act 30", "cat 60", "dog 40", "guinea pig 55", "R2-D2 70", "yak 50"));
  choose("Words", "dog");
  press("Right, Right");
  type("45\n");
  choose("Words", "act");
  press("Delete");
  settle();
  press("Ctrl+A, Ctrl+R");
  choose("Score", "Raise by");
  enter("Amount", "5");
  choose("State", "Unvalidated");
  snap("words-change");
  click("Change");
  EXPECT_THAT(rows(), ElementsAre("cat 65", "dog 50", "guinea pig 60", "R2-D2 75", "yak 55"));
  press("Ctrl+Z, Ctrl+Z");
  EXPECT_THAT(rows(), ElementsAre("act 30", "cat 60", "dog 45", "guinea pig 55", "R2-D2 70", "yak 50"));
  press("Ctrl+Y, Ctrl+Y");
  const ListFile saved = save(path);
  EXPECT_EQ(saved.size(), 5);
  EXPECT_EQ(saved.find("r2d2"), (ListedWord{"R2D2", "R2-D2", 4, {75, kGeneralRating, WordStatus::Unvalidated}}));
  EXPECT_EQ(front()->windowTitle(), "pets");
}

TEST_F(WordLists, EditsCellsInPlace) {
  const std::string path = open_pets();
  choose("Words", "dog");
  type("hot dog\n");
  settle();
  press("Right, Right, Right, F2, Down, Return, Right, F2, End, Return");
  const ListFile saved = save(path);
  EXPECT_FALSE(saved.find("dog"));
  EXPECT_EQ(saved.find("hotdog"), (ListedWord{"HOTDOG", "hot dog", 6, {40, kAdultRating, WordStatus::Excluded}}));
  press("Ctrl+C");
  EXPECT_EQ(QApplication::clipboard()->text(), "hot dog;40\n");
}

TEST_F(WordLists, KeepsItsPropertiesAndLetters) {
  const std::string path = write_list("birds.gwl", "chough\n"), below = write_list("below.gwl", "emu\n");
  app().open(path);
  settle();
  press("Ctrl+,");
  enter("Title", "Birds & <bees>");
  enter("Author", "A setter");
  enter("Notes", "For May");
  click("Compress the file, which makes it slower to open");
  snap("words-about");
  choose("Properties", "Categories");
  enter("Category 1", "easy");
  choose("Level in force", "Easy");
  snap("words-categories");
  choose("Properties", "Letters");
  enter("Letters", "CH G H O U");
  enter("Separators", "+");
  snap("words-letters");
  choose("Properties", "Layers");
  click("Add a list");
  choose_file(below);
  snap("words-layers");
  click("OK");
  settle();
  const ListFile saved = save(path);
  const ListInfo& info = saved.info();
  EXPECT_THAT((std::vector{info.title, info.author, info.notes, info.rating_names[0], info.separators}),
              ElementsAre("Birds & <bees>", "A setter", "For May", "easy", "+"));
  EXPECT_TRUE(saved.is_compressed());
  EXPECT_EQ(info.level, 1);
  EXPECT_THAT(info.bases, ElementsAre("below.gwl"));
  EXPECT_EQ(saved.find("chough")->length, 5);

  press("Ctrl+,");
  choose("Properties", "Letters");
  enter("Letters", "A B");
  click("OK");
  settle();
  EXPECT_TRUE(shows("annot list \"chough\""));
  press("Escape");
  EXPECT_THAT(rows(), ElementsAre("chough 50"));
}

TEST_F(WordLists, ImportsAndExports) {
  open_pets();
  press("Ctrl+I");
  choose_file(scratch.write("more.txt", "CAT,90\r\nDOG,10\r\nEMU\r\n"));
  choose("For a repeated word", "higher");
  enter("Score", "35");
  snap("words-import");
  click("Import");
  EXPECT_THAT(rows(), ElementsAre("act 30", "CAT 90", "dog 40", "EMU 35", "guinea pig 55"));
  press("Ctrl+E");
  snap("words-export");
  click("Export");
  choose_file(scratch.path("out.dict"));
  settle();
  EXPECT_EQ(scratch.read("out.dict"), "ACT;30\nCAT;90\nDOG;40\nEMU;35\nGUINEAPIG;55\n");
}

TEST_F(WordLists, OpensTextInItsLanguageAndAsksBeforeClosing) {
  const std::string text = "кот;50\nпёс;40\n";
  app().open(scratch.write("animals.dict", text));
  EXPECT_THAT(rows(), ElementsAre("кот 50", "пёс 40"));
  choose("Words", "кот");
  press("Delete, Ctrl+W");
  click("Cancel");
  EXPECT_THAT(rows(), ElementsAre("пёс 40"));
  press("Ctrl+W");
  click("Save");
  choose_file(scratch.path("animals.gwl"));
  EXPECT_TRUE(eventually([&] { return !front(); }));
  EXPECT_EQ(ListFile::open(scratch.path("animals.gwl")).size(), 1);
  EXPECT_EQ(scratch.read("animals.dict"), text);
}

TEST_F(WordLists, OffersEncodingsForTextThatIsNotUtf8) {
  app().open(scratch.write("animals.dict", "\xEA\xEE\xF2;50\n"));
  choose("Encodings", "windows-1251");
  click("Read It So");
  EXPECT_THAT(rows(), ElementsAre("кот 50"));
}

TEST_F(WordLists, WarnsBeforeSavingOverAnotherChange) {
  const std::string path = open_pets();
  choose("Words", "act");
  press("Delete");
  write_list("pets.gwl", "newt\n");
  press("Ctrl+S");
  EXPECT_TRUE(shows("has changed on disk"));
  click("Cancel");
  EXPECT_TRUE(ListFile::open(path).find("newt"));
  press("Ctrl+S");
  click("Save Over It");
  settle();
  EXPECT_EQ(ListFile::open(path).size(), 3);
}

TEST_F(WordLists, RecoversUnsavedChanges) {
  const std::string path = open_pets();
  choose("Words", "act");
  press("Delete");
  ASSERT_TRUE(comes_to_keep("gwl"));
  start();
  EXPECT_TRUE(shows("ended before this work was saved"));
  EXPECT_THAT(rows(), ElementsAre("cat 60", "dog 40", "guinea pig 55"));
  EXPECT_EQ(ListFile::open(path).size(), 4);
  EXPECT_EQ(save(path).size(), 3);
  EXPECT_TRUE(comes_to_keep("gwl", false));
}

TEST_F(WordLists, RefusesADamagedFile) {
  write_list("cut.gwl", "cat\ndog\n");
  app().open(scratch.write("cut.gwl", scratch.read("cut.gwl").substr(0, 60)));
  EXPECT_TRUE(shows("the word list is damaged"));
}

TEST_F(WordLists, PassesItsChangesToOpenPuzzles) {
  open(Document{testing::puzzle_from({"QZ."})});
  menu("Tools > Word List Editor > My Scores");
  settle();
  snap("words-empty");
  press("Ctrl+D");
  type("qzx");
  press("Ctrl+Return");
  save(personal_list(english()));
  press("Ctrl+W");
  settle();
  EXPECT_TRUE(shows("QZX"));
  menu("Tools > Word List Editor > Copy of");
  settle();
  enter("Search", "ice");
  settle();
  snap("words-list");
  EXPECT_TRUE(shows("advice"));
}

}  // namespace
}  // namespace gridwright::studio
