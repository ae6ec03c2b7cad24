#include <QTableView>

#include "clues/pool.hpp"
#include "studio/driver.hpp"

namespace gridwright::studio {
namespace {

using namespace ::testing;

class PoolEditor : public StudioTest {
 protected:
  void open_pool(const std::vector<PoolClue>& clues) {
    Pool pool = Pool::open_or_create(path);
    for (const PoolClue& clue : clues) pool.add(clue);
    app().open(path);
    settle();
  }
  void open_pets() {
    open_pool({{.answer = "CAT", .text = "Mouser", .categories = {"easy"}},
               {.answer = "COT", .text = "Small bed"},
               {.answer = "DOG", .text = "Small barker", .categories = {"easy"}}});
  }
  std::vector<PoolClue> stored(const ClueQuery& query = {}) {
    settle();
    return Pool::open(path).find(query);
  }
  std::vector<std::string> answers() {
    settle();
    const QAbstractItemModel* model = find<QTableView>("Clues in the pool")->model();
    std::vector<std::string> all(static_cast<std::size_t>(model->rowCount()));
    for (int row = 0; row < model->rowCount(); ++row)
      all[static_cast<std::size_t>(row)] = model->index(row, 0).data().toString().toStdString();
    return all;
  }

  const std::string path = scratch.path("mine.gwc");
};

TEST_F(PoolEditor, AddsAClueWithEveryField) {
  open_pool({});
  snap("pool-empty");
  press("Ctrl+N");
  type("Big Ben\nBell");
  const std::pair<const char*, const char*> fields[] = {
      {"Alternative", "Clock"}, {"Hint", "London"},       {"Explanation", "It rings"}, {"Enumeration", "3,3"},
      {"Linked parts", "3/4"},  {"Categories", "places"}, {"Uses", "2024-01-15 Daily"}};
  for (const auto& [name, value] : fields) enter(name, value);
  click("Add to pool");
  EXPECT_TRUE(shows("don't add up"));
  enter("Linked parts", "3/3");
  click("Add to pool");
  type("Emu\nBig bird\n");
  EXPECT_EQ(
      stored().at(0),
      (PoolClue{
          1, "Big Ben", "Bell", "Clock", "London", "It rings", "3,3", "3/3", {"places"}, {{"2024-01-15", "Daily"}}}));
  EXPECT_THAT(answers(), ElementsAre("Big Ben", "Emu"));
}

TEST_F(PoolEditor, SearchesAsOneTypes) {
  open_pets();
  enter("Find an answer", "c");
  EXPECT_THAT(answers(), ElementsAre("CAT", "COT"));
  enter("Find an answer", "?O?");
  enter("Find words in a clue", "small bar");
  EXPECT_THAT(answers(), ElementsAre("DOG"));
  enter("Find words in a clue", "\"");
  choose("Only this category", "easy");
  EXPECT_THAT(answers(), ElementsAre("DOG"));
  enter("Find an answer", "[A");
  EXPECT_THAT(answers(), IsEmpty());
}

TEST_F(PoolEditor, EditsAndDeletesWithUndo) {
  open_pets();
  const std::vector<PoolClue> before = stored();
  choose("Clues in the pool", "Mouser");
  enter("Clue", "Purrer");
  choose("Clues in the pool", "COT");
  EXPECT_EQ(stored().at(0).text, "Purrer");
  press("Shift+Down, Delete");
  EXPECT_THAT(answers(), ElementsAre("CAT"));
  press("Ctrl+Z, Ctrl+Z");
  EXPECT_EQ(stored(), before);
  EXPECT_THAT(answers(), SizeIs(3));
  press("Ctrl+Y");
  EXPECT_EQ(stored().at(0).text, "Purrer");
}

TEST_F(PoolEditor, LosesNothingThatWasTyped) {
  open_pets();
  choose("Clues in the pool", "COT");
  enter("Answer", "CAT");
  enter("Clue", "mouser");
  press("Ctrl+S");
  settle();
  EXPECT_TRUE(shows("the same as clue 1"));
  enter("Clue", "Tom");
  press("Ctrl+W");
  EXPECT_TRUE(eventually([&] { return front() == nullptr; }));
  EXPECT_THAT(stored({.answer = "CAT"}), SizeIs(2));
}

TEST_F(PoolEditor, KeepsDetailsAndCategories) {
  open_pets();
  menu("File > Details");
  enter("Title", "Pets");
  enter("Author", "Me");
  enter("Notes", "Mine");
  snap("pool-details");
  click("OK");
  menu("Edit > Categories");
  click("Rename category");
  type("simple\n");
  click("Add category");
  type("hard\n");
  settle();
  click("Close");
  EXPECT_EQ(Pool::open(path).info(), (PoolInfo{"Pets", "Me", "Mine"}));
  EXPECT_THAT(Pool::open(path).categories(), ElementsAre("hard", "simple"));
  EXPECT_THAT(stored({.category = "simple"}), SizeIs(2));
  EXPECT_TRUE(front()->windowTitle().startsWith("Pets"));
}

TEST_F(PoolEditor, ImportsAndExports) {
  open_pets();
  menu("File > Import");
  choose_file(scratch.write("more.csv", "answer,clue,date\nEMU,=Big bird,01/02/2024\n"));
  enter("Put them in category", "birds");
  choose("A table’s dates", "Day first");
  snap("pool-import");
  click("Import");
  choose("Only this category", "birds");
  menu("File > Export");
  choose_file(scratch.path("out.csv"));
  settle();
  EXPECT_THAT(scratch.read("out.csv"), AllOf(HasSubstr("EMU,'=Big bird,birds,2024-02-01"), Not(HasSubstr("CAT"))));
}

TEST_F(PoolEditor, StopsWaitingForAnotherProgram) {
  open_pets();
  Pool other = Pool::open(path);
  other.change([&] {
    choose("Clues in the pool", "CAT");
    press("Delete");
    click("Stop");
    EXPECT_TRUE(eventually([&] { return shows("nothing was changed"); }));
  });
  EXPECT_THAT(stored(), SizeIs(3));
}

}  // namespace
}  // namespace gridwright::studio
