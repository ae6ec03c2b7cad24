#pragma once

#include "words/list_edits.hpp"
#include "words/search.hpp"

namespace gridwright {

/// A word's place in an EditableList. It lasts through edits, until the list is refolded.
using WordId = std::uint32_t;

enum class WordColumn { Word, Length, Score, Rating, Status };

/// A word list that is being changed. A copy shares nearly everything, so it serves as an undo step or goes to another
/// thread, and an edit takes time in proportion to the words that it changes.
class EditableList {
 public:
  /// Takes time in proportion to the list.
  explicit EditableList(const ListFile& file);

  const ListInfo& info() const { return *info_; }
  /// Whether set_info would have to fold every word anew.
  bool needs_refolding(const ListInfo& info) const;
  /// Throws if a word can't be written in the new letters. Words that become the same are kept once.
  void set_info(const ListInfo& info);

  std::size_t size() const { return size_; }
  ListedWord word(WordId id) const;
  WordMarks marks(WordId id) const;
  std::optional<WordId> find(std::string_view text) const;
  /// Ties are in the order of the alphabet. Throws on a bad pattern or expression.
  std::vector<WordId> search(const WordQuery& query, WordColumn order = WordColumn::Word, bool falling = false) const;

  /// Adds the words, in place of any old selves. The builder must have started from info().
  void add(ListBuilder words);
  /// Sets the named marks, and then adds `rise` to each score, within the limit.
  void change(std::span<const WordId> ids, const NamedMarks& named, int rise = 0);
  void remove(std::span<const WordId> ids);

  /// Every word, ready to be written or added to.
  ListBuilder gather() const;

 private:
  struct Base;
  struct Added;
  struct State {
    std::int32_t score = 0;
    std::uint8_t rating = 0;
    WordStatus status = WordStatus::Validated;
    bool present = false;
  };
  static constexpr std::size_t kPageSize = 4096;
  using Page = std::array<State, kPageSize>;
  class Writer;

  const State& state(WordId id) const { return (*pages_[id / kPageSize])[id % kPageSize]; }
  WordView letters(WordId id) const;
  std::optional<WordId> find_in_base(WordView letters) const;
  std::vector<WordId> matches(const WordQuery& query) const;
  ListBuilder gather(const ListInfo& info) const;

  std::shared_ptr<const ListInfo> info_;
  std::shared_ptr<const Base> base_;
  /// Their ids follow those of the base.
  std::vector<std::shared_ptr<const Added>> added_;
  std::vector<std::shared_ptr<const Page>> pages_;
  std::size_t size_ = 0;
};

}  // namespace gridwright
