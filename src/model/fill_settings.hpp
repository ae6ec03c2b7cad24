#pragma once

#include <string>
#include <vector>

namespace gridwright {

/// How this puzzle is to be filled. settings/fill_table.cpp says what each field does.
struct FillSettings {
  int min_score = 30;
  int max_shared = 5;
  bool distinct_stems = true;
  bool pangram = false;
  std::vector<std::string> banned;

  bool use_letter_biases = false;
  std::vector<std::string> letter_biases;  // "Z=2.5"
  bool alternate_vowels = false;
  std::string vowels;
  int long_word_bias = 0;  // per cent
  bool watch = false;
  int update_interval = 100;  // milliseconds
  int return_to_best = 0, return_to_original = 0;
  int max_depth = 0;
  bool operator==(const FillSettings&) const = default;
};

}  // namespace gridwright
