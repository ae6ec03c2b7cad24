#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "fill/engine/packed_words.hpp"

namespace gridwright::fill {

/// Memory for word sets, given out and taken back like a stack.
class Arena {
 public:
  struct Mark {
    std::size_t block = 0, used = 0;
  };

  Mark mark() const { return top_; }
  void unwind(Mark mark) { top_ = mark; }

  /// Room for `chunks` on top of the stack, which stays free until some is kept.
  [[gnu::always_inline]] Chunk* peek(std::size_t chunks) {
    if (top_.block >= blocks_.size() || top_.used + chunks > blocks_[top_.block].size) [[unlikely]] {
      move_on(chunks);
    }
    return blocks_[top_.block].start + top_.used;
  }
  void keep(std::size_t chunks) { top_.used += chunks; }

 private:
  struct Block {
    std::unique_ptr<Chunk[]> memory;
    Chunk* start = nullptr;  // on a cache line
    std::size_t size = 0;
  };

  [[gnu::noinline]] void move_on(std::size_t chunks) {
    constexpr std::size_t kBlockChunks = 1 << 17, kLineChunks = 8;
    if (!blocks_.empty()) top_ = {top_.block + 1, 0};
    if (top_.block == blocks_.size()) blocks_.emplace_back();
    Block& block = blocks_[top_.block];
    if (block.size >= chunks) return;
    block.size = std::max(4 * chunks, kBlockChunks);
    block.memory = std::make_unique_for_overwrite<Chunk[]>(block.size + kLineChunks);
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(block.memory.get()) / sizeof(Chunk) % kLineChunks;
    block.start = block.memory.get() + (kLineChunks - offset);
  }

  std::vector<Block> blocks_;
  Mark top_;
};

}  // namespace gridwright::fill
