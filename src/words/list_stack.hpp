#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "words/list_file.hpp"

namespace gridwright {

/// What stands for the built-in list wherever a list is named.
inline constexpr std::string_view kBuiltinName = "builtin";
inline constexpr std::size_t kMaxStackedLists = 64;

/// Which words may be used. An excluded word never may.
struct WordPolicy {
  /// The highest rating allowed. Unset, it is the level in force in the stack. Where either has been chosen, a word
  /// that its list doesn't rate takes our rating.
  std::optional<int> level;
  /// Also words that are not validated, whatever the lists say.
  bool unvalidated = false;
  int min_score = -kMaxScore;
  bool allows(const WordMarks& marks, const ListInfo& top) const {
    return marks.score >= min_score && marks.rating <= level.value_or(top.level) &&
           (marks.status == WordStatus::Validated ||
            (marks.status == WordStatus::Unvalidated && (unvalidated || top.use_unvalidated)));
  }
};

/// Turns one alphabet's letters into another's.
class LetterMap {
 public:
  LetterMap(const Alphabet& from, const Alphabet& to);
  /// Whether each letter that the two share keeps its id, and no other has a place.
  bool keeps_ids() const { return keeps_ids_; }
  /// False if a letter has no place, or the word grows too long.
  bool translate(WordView word, Letters& result) const;

 private:
  std::vector<std::optional<Letters>> letters_;
  bool keeps_ids_ = true;
};

/// Lists that lie one over another. The topmost that has a word decides all about it.
class ListStack {
 public:
  /// Puts a list on top.
  void push(ListFile list);
  /// Lowest first. There must be one before anything else is asked.
  const std::vector<ListFile>& layers() const { return layers_; }
  /// That of the topmost, but with the lowest level of them all, and using unvalidated words if any does.
  const ListInfo& info() const { return info_; }

  std::optional<ListedWord> find(std::string_view text) const;
  /// Whether a list above `layer` has this word of that layer.
  bool is_covered(std::size_t layer, WordView word) const;
  /// The same, for all that layer's words of one length; empty if none is.
  std::vector<bool> covered(std::size_t layer, std::size_t length) const;
  /// Each word once, in no useful order.
  void for_each(const std::function<void(ListedWord)>& visit) const;

 private:
  std::vector<ListFile> layers_;
  ListInfo info_;
  std::vector<std::vector<LetterMap>> maps_;  // to each layer, from each below it
};

/// How to read a list that is plain text, and so names no language.
struct TextOptions {
  Language language = english();
  std::string encoding;
};

/// One list file, text list or kBuiltinName, without the lists that it lies over.
ListFile open_list(const std::string& path, const TextOptions& options, Diagnostics& warnings);

/// Opens list files, scored text and kBuiltinName, each with the lists that it lies over. Later ones go on top.
/// With no paths it gives the built-in list.
ListStack open_lists(const std::vector<std::string>& paths, const TextOptions& options, Diagnostics& warnings);

enum class Spellings { Drop, Keep };

/// The words that the policy allows, in a puzzle's alphabet. Those that the alphabet can't write are left out.
WordList usable_words(const ListStack& stack, const Alphabet& alphabet, const WordPolicy& policy = {},
                      Spellings spellings = Spellings::Drop);

}  // namespace gridwright
