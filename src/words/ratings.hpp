#pragma once

#include "words/list_stack.hpp"

// What we know of whom a word suits, whichever list it came from.
namespace gridwright {

/// Knows a language's words that are unfit for children. Threads may share one.
class Rater {
 public:
  explicit Rater(const Language& language);

  /// The rating of a word that is known to be unfit, or else kChildrenRating.
  int unfitness(std::string_view answer) const;
  /// The same, for letters of the language's own alphabet.
  int unfitness(WordView letters) const;
  /// That of the worst word in a clue or a definition.
  int rate_text(std::string_view text) const;

 private:
  const ListFile* unfit_;
  std::vector<Letters> roots_;
};

/// Gives our ratings to the words of a user's list that it does not rate itself.
class LayerRatings {
 public:
  explicit LayerRatings(const ListFile& layer);

  /// Whether a word with this rating in the list may have another.
  bool may_change(int rating) const { return !is_ours_ && rating == kGeneralRating; }
  int rate(WordView letters, int rating);

 private:
  const ListFile* builtin_;
  Rater rater_;
  LetterMap to_ours_;
  bool is_ours_, rates_nothing_;
  Letters translated_;
};

/// Words and fragments of three letters or more that a word search must not spell by chance.
struct Screen {
  /// The language's own, and the worst of English.
  WordList words;
  /// False if there is no list for the language and its letters.
  bool has_own = false;
};
Screen screen_for(const Language& language);
/// What to say when it has none of its own.
std::string no_screen_message(const Language& language);

/// A warning for each of the answers that we rate offensive.
Diagnostics name_offensive(std::span<const std::string> answers, const Language& language);

}  // namespace gridwright
