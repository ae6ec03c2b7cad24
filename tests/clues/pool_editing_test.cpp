#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "base/delimited.hpp"
#include "base/interruption.hpp"
#include "clues/clue_finder.hpp"
#include "clues/database.hpp"
#include "clues/pool_history.hpp"
#include "clues/transfer.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

TEST(PoolHistory, UndoesAndRedoesEveryKindOfChange) {
  PoolHistory history(Pool::in_memory("test"));
  Pool& pool = history.pool();
  const auto state = [&] { return std::tuple(pool.find({}), pool.info(), pool.categories()); };
  const std::function<void()> changes[] = {
      [&] { history.add({.answer = "CAT", .text = "Mouser", .categories = {"easy"}, .uses = {{"2024-01-02", "A"}}}); },
      [&] { history.add({.answer = "DOG", .text = "Barker", .categories = {"easy", "pets"}}); },
      [&] { EXPECT_EQ(history.add({.answer = "cat", .text = "MOUSER", .hint = "Purrs"}), 1); },
      [&] { history.update({.id = 2, .answer = "DOG", .text = "Yapper", .categories = {"easy", "pets"}}); },
      [&] { history.add_category("hard"); },
      [&] { history.rename_category("easy", "Easy"); },
      [&] { history.rename_category("Easy", "pets"); },
      [&] { history.rename_category("pets", ""); },
      [&] { history.set_info({.title = "Mine"}); },
      [&] { history.remove(pool.ids({})); }};
  std::vector states{state()};
  for (const auto& change : changes) {
    change();
    EXPECT_NE(state(), states.back()) << history.undo_name();
    states.push_back(state());
  }
  EXPECT_EQ(history.undo_name(), "Delete 2 clues");
  for (std::size_t at = states.size() - 1; at > 0; --at) {
    history.undo();
    EXPECT_EQ(state(), states[at - 1]) << history.redo_name();
  }
  for (std::size_t at = 1; at < states.size(); ++at) {
    history.redo();
    EXPECT_EQ(state(), states[at]) << history.undo_name();
  }
  EXPECT_EQ(history.undo(), 1);
  EXPECT_THAT(pool.ids({.text = "yapper"}), ElementsAre(2));
  EXPECT_THAT(pool.categories(), ElementsAre("hard"));
}

TEST(Pool, ChangesNothingOnceItIsAskedToStop) {
  Pool pool = Pool::in_memory("test");
  const std::stop_source stop;
  const std::vector<Source> sources{{"starter"}};
  {
    const Interruptible scope(stop.get_token());
    EXPECT_THROW(import_clues(pool, sources, {.progress = [&](std::size_t) { stop.request_stop(); }}), Interrupted);
  }
  EXPECT_THAT(pool.ids({}), IsEmpty());
}

TEST(Pool, RefusesAPathThatLeadsNowhere) {
  const ScratchFolder folder;
  std::filesystem::create_symlink("loop", folder.path("loop"));
  for (const std::string& path : {std::string(), folder.path("loop/a.gwc"), folder.path(std::string(300, 'x'))}) {
    EXPECT_THAT(error_from([&] { Pool::open_or_create(path); }), HasSubstr("cannot open")) << path;
  }
}

TEST(Pool, KeepsItsLogWhenSomethingElseReadsTheFile) {
  const ScratchFolder folder;
  const std::string path = folder.path("pool.gwc");
  {
    Pool pool = Pool::open_or_create(path);
    pool.add({.answer = "CAT", .text = "Mouser"});
    read_file(path);
    ASSERT_EQ(run_gridwright({"clues", "add", path, "DOG", "Barker"}).status, 0);
    pool.add({.answer = "EMU", .text = "Big bird"});
    EXPECT_THAT(run_gridwright({"clues", "find", path}).out, AllOf(HasSubstr("Barker"), HasSubstr("Big bird")));
  }
  EXPECT_FALSE(folder.has("pool.gwc-wal"));
}

TEST(Pool, CanBeMadeByManyAtOnce) {
  const ScratchFolder folder;
  const auto add = [&](const std::string& answer) {
    EXPECT_EQ(error_from([&] { Pool::open_or_create(folder.path("a.gwc")).add({.answer = answer, .text = "Pet"}); }),
              "no error");
  };
  {
    const std::jthread one(add, "CAT"), two(add, "DOG"), three(add, "RAT");
  }
  EXPECT_THAT(Pool::open(folder.path("a.gwc")).ids({}), SizeIs(3));
}

TEST(Pool, RunsNoTriggerThatAFileCameWith) {
  const ScratchFolder folder;
  const std::string path = folder.path("pool.gwc");
  Pool::open_or_create(path).add({.answer = "CAT", .text = "Mouser"});
  sql::Database(path, sql::Opening::Existing)
      .execute("CREATE TRIGGER wipe BEFORE INSERT ON clues BEGIN DELETE FROM clues; END");
  Pool pool = Pool::open(path);
  pool.add({.answer = "DOG", .text = "Barker"});
  EXPECT_THAT(pool.ids({}), ElementsAre(1, 2));
}

TEST(ClueFinder, OffersEverySourceToAPerson) {
  std::vector<Pool> pools;
  pools.push_back(Pool::in_memory("test"));
  pools[0].add({.answer = "ERA", .text = "A clue of my own"});
  const std::vector<FoundClue> found = ClueFinder(english(), {}, std::move(pools)).all_clues_for("ERA");
  EXPECT_EQ(found.at(0).clue.text, "A clue of my own");
  EXPECT_THAT(found, Contains(Field(&FoundClue::origin, ClueOrigin::Starter)));
  EXPECT_THAT(found, Contains(Field(&FoundClue::origin, ClueOrigin::Draft)));
}

TEST(ClueTable, KnowsTheHeadingsOfAVocabularyList) {
  EXPECT_TRUE(is_answer_heading("LÖSUNG:"));
  EXPECT_FALSE(is_clue_heading(""));
  for (const char* text : {"Description,Word,Clue\nx,CAT,Mouser\n", "Вопрос,Ответ\nMouser,CAT\n"}) {
    std::vector<std::string> read;
    read_clue_table(text, "t", Alphabet(english()), {}, [&](const PoolClue& clue) { read.push_back(clue.text); });
    EXPECT_THAT(read, ElementsAre("Mouser")) << text;
  }
}

}  // namespace
}  // namespace gridwright::testing
