#pragma once

#include <functional>
#include <string_view>

#include "clues/pool.hpp"

// The starter pool: the model-written clues that are carried inside the program, in each language that has any.
namespace gridwright {

/// What stands for it wherever a pool is named.
inline constexpr std::string_view kStarterName = "starter";

enum class Difficulty { Easy, Medium, Hard };
/// "easy", "medium" or "hard".
std::string_view difficulty_name(Difficulty difficulty);
std::optional<Difficulty> parse_difficulty(std::string_view name);

struct StarterClue {
  std::string_view answer;  // in the grid form of the language's preset
  std::string_view text;
  /// The word that it is a clue to, where several share a grid form; empty in English.
  std::string_view spelling;
  Difficulty difficulty = Difficulty::Easy;
  int rating = 0;
};

bool has_starter_clues(const Language& language);
/// In the order of their answers.
void for_each_starter_clue(const Language& language, const std::function<void(const StarterClue&)>& visit);
std::vector<StarterClue> starter_clues(const Language& language, std::string_view grid_form);

/// A copy in memory, for searching, with each clue's difficulty as its category. It may lack clues that the query
/// would not find.
Pool starter_pool(const Language& language = english(), const ClueQuery& query = {});

}  // namespace gridwright
