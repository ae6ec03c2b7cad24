#include "words/editable_list.hpp"

#include <gmock/gmock.h>

#include <map>

#include "base/random.hpp"
#include "words/list_text.hpp"

namespace gridwright {
namespace {

using ::testing::ElementsAre;

ListBuilder builder_of(std::string_view text, const ListInfo& info = {}) {
  ListBuilder words(info);
  add_scored_text(words, text, "list");
  return words;
}

EditableList list_of(std::string_view text) { return EditableList(ListFile(builder_of(text).bytes(), "list")); }

std::vector<std::string> spellings(const EditableList& list, const WordQuery& query = WordQuery::everything(),
                                   WordColumn order = WordColumn::Word, bool falling = false) {
  std::vector<std::string> found;
  for (const WordId id : list.search(query, order, falling)) found.push_back(list.word(id).spelling);
  return found;
}

using Model = std::map<std::string, WordMarks>;

/// Long words share their first ten letters, which is all that the quick comparison sees.
std::string random_word(Random& random) {
  std::string word = random.chance(0.3) ? "abababab" : "";
  for (int left = random.between(1, 7); left > 0; --left) word += static_cast<char>('a' + random.below(5));
  return word;
}

WordMarks random_marks(Random& random) {
  return {random.between(-20, 80), random.between(1, kRatings), static_cast<WordStatus>(random.below(3))};
}

void expect_alike(const EditableList& list, const Model& model) {
  ASSERT_EQ(list.size(), model.size());
  std::vector<std::string> all, filtered;
  for (const auto& [word, marks] : model) {
    all.push_back(word);
    if (word.ends_with('b') && marks.score >= 30 && marks.rating <= kAdultRating &&
        marks.status != WordStatus::Excluded)
      filtered.push_back(word);
  }
  EXPECT_EQ(spellings(list), all);
  std::ranges::stable_sort(filtered, std::greater(), [&](const std::string& word) { return model.at(word).score; });
  EXPECT_EQ(spellings(list, {.pattern = "*b", .min_score = 30}, WordColumn::Score, true), filtered);
  Model saved;
  const EditableList reopened(ListFile(list.gather().bytes(), "saved"));
  for (const WordId id : reopened.search(WordQuery::everything()))
    saved[reopened.word(id).spelling] = reopened.marks(id);
  EXPECT_TRUE(saved == model);
}

TEST(EditableList, AgreesWithAMapThroughRandomEditsAndLeavesItsCopiesAlone) {
  Random random(7);
  Model model;
  ListBuilder first({});
  // More than one page of them.
  while (model.size() < 5000) {
    const auto [word, fresh] = model.emplace(random_word(random), random_marks(random));
    if (fresh) first.add(word->first, word->second);
  }
  EditableList list(ListFile(first.bytes(), "list"));
  std::vector<std::pair<EditableList, Model>> steps;
  for (int step = 0; step < 600; ++step) {
    if (step % 150 == 0) steps.emplace_back(list, model);
    const std::string word = random_word(random);
    const std::optional<WordId> id = list.find(word);
    ASSERT_EQ(id.has_value(), model.contains(word)) << word;
    const WordMarks marks = random_marks(random);
    if (!id || random.chance(0.3)) {
      ListBuilder added(list.info());
      added.add(word, model[word] = marks);
      list.add(std::move(added));
    } else if (random.chance(0.5)) {
      list.remove({&*id, 1});
      model.erase(word);
    } else {
      list.change({&*id, 1}, {.status = marks.status}, 3);
      model[word].status = marks.status;
      model[word].score += 3;
    }
  }
  steps.emplace_back(list, model);
  for (const auto& [copy, then] : steps) expect_alike(copy, then);
}

TEST(EditableList, ReplacesASpellingAndAdmitsDigits) {
  EditableList list = list_of("ICECREAM;40\nyak\n");
  list.add(builder_of("ice cream;70\nR2-D2\n", list.info()));
  EXPECT_THAT(spellings(list), ElementsAre("ice cream", "R2-D2", "yak"));
  EXPECT_EQ(list.word(list.find("icecream").value()), (ListedWord{"ICECREAM", "ice cream", 8, {70}}));
  EXPECT_THAT(spellings(list, {.pattern = "?2*"}), ElementsAre("R2-D2"));
  EXPECT_THAT(spellings(list, {}, WordColumn::Length), ElementsAre("yak", "R2-D2", "ice cream"));
  EXPECT_FALSE(list.find("y4k"));
}

TEST(EditableList, KeepsScoresWithinTheLimit) {
  EditableList list = list_of("cat;60\ndog;-60\n");
  const std::vector<WordId> ids = list.search({});
  list.change(ids, {}, kMaxScore);
  EXPECT_EQ(list.marks(ids[0]).score, kMaxScore);
  EXPECT_EQ(list.marks(ids[1]).score, kMaxScore - 60);
}

TEST(EditableList, RefoldsItsWordsOrStaysAsItWas) {
  EditableList list = list_of("Bär\nbar;40\nÖl\n");
  ListInfo info = list.info();
  info.language = *find_language("de");
  list.set_info(info);
  EXPECT_EQ(list.word(list.find("Öl").value()).answer, "OEL");
  info.language = *find_language("ru");
  EXPECT_THROW(list.set_info(info), Error);
  EXPECT_THAT(spellings(list), ElementsAre("Bär", "Öl"));
}

}  // namespace
}  // namespace gridwright
