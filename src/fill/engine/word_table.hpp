#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "fill/engine/kernels.hpp"
#include "words/word_list.hpp"

namespace gridwright::fill {

struct TableWord {
  const LetterId* letters;
  Merit merit;
};

struct TableOptions {
  int letter_count = 26;
  /// Lets a search see and limit the scores of the words that it has left, for about a third of its speed.
  bool scored = false;
  KernelSet kernels = KernelSet::Portable;
};

/// The words that a slot may hold, by falling worth. Threads may share one.
class WordTable {
 public:
  WordTable(std::size_t length, std::vector<TableWord> words, const TableOptions& options);
  /// The words of a scored table that score `floor` or more.
  WordTable(const WordTable& whole, int floor);

  std::size_t length() const { return length_; }
  WordShape shape() const { return shape_; }
  FilterKernel kernel() const { return kernel_; }
  PackedWords all() const { return {planes_.data(), size_}; }
  /// The lowest and highest score, and the lowest and highest worth.
  Merit lowest() const { return lowest_; }
  Merit highest() const { return highest_; }
  /// The merit of one of its words. The table must be scored, and the word in it.
  Merit merit_of(WordView word) const;
  /// The letters that some word has at this position.
  LetterSet letters_at(std::size_t position) const { return letters_at_[position]; }

  /// About how many words have this letter at this position.
  std::uint32_t frequency(std::size_t position, LetterId letter) const { return frequencies_[at(position, letter)]; }
  /// Just those words. They are picked out when first asked for, and then kept.
  PackedWords with_letter(std::size_t position, LetterId letter) const {
    const PackedWords* known = subsets_[at(position, letter)].load(std::memory_order_acquire);
    return known ? *known : pick_out(position, letter);
  }

 private:
  struct Subset {
    std::vector<Chunk> planes;
    PackedWords words;
  };

  std::size_t at(std::size_t position, LetterId letter) const { return position * letter_count_ + letter; }
  void survey();
  Filtered filter_all(std::size_t position, LetterSet letters, Merit floor, LetterSet* supported) const;
  PackedWords pick_out(std::size_t position, LetterId letter) const;

  std::size_t length_, letter_count_;
  WordShape shape_;
  FilterKernel kernel_;
  std::vector<Chunk> planes_;
  std::uint32_t size_ = 0;
  Merit lowest_, highest_;
  std::vector<LetterSet> letters_at_;
  std::vector<std::uint32_t> frequencies_;

  mutable std::vector<std::atomic<const PackedWords*>> subsets_;
  mutable std::mutex mutex_;  // guards storage_
  mutable std::deque<Subset> storage_;
};

}  // namespace gridwright::fill
