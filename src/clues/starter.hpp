#pragma once

#include <span>
#include <string_view>

#include "clues/pool.hpp"

// The starter pool: plain English clues, written by a model, that are carried inside the program.
namespace gridwright {

/// What stands for it wherever a pool is named.
inline constexpr std::string_view kStarterName = "starter";

struct StarterClue {
  std::string_view answer;  // in grid form
  std::string_view text;
};

/// In the order of their answers, with each answer's preferred clue first.
std::span<const StarterClue> starter_clues();
std::span<const StarterClue> starter_clues(std::string_view answer);

/// A copy in memory, for searching.
Pool starter_pool();

}  // namespace gridwright
