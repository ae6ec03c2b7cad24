#include "base/limits.hpp"
#include "model/settings/table.hpp"

namespace gridwright {

void add_fill_settings(SettingTable& table) {
  constexpr Range kCount{0, 1e9};
  add_field(table, "fill.min_score", FIELD(settings.fill.min_score), "Lowest score of a word that the filler may use",
            {-1e6, 1e6});
  add_field(table, "fill.max_shared", FIELD(settings.fill.max_shared),
            "Longest run of letters that two entries may share; 0 for any", {0, kMaxWordLength});
  add_field(table, "fill.distinct_stems", FIELD(settings.fill.distinct_stems),
            "While improving a fill, avoid two entries with one stem, as EATS and EATING");
  add_field(table, "fill.pangram", FIELD(settings.fill.pangram), "Use every letter of the alphabet");
  add_field(table, "fill.banned", FIELD(settings.fill.banned), "Words to keep out of this puzzle");
  add_field(table, "fill.use_letter_biases", FIELD(settings.fill.use_letter_biases), "Apply fill.letter_biases");
  add_field(table, "fill.letter_biases", FIELD(settings.fill.letter_biases),
            "Try letters sooner (Z=5) or later (S=0.2); others have 1");
  add_field(table, "fill.alternate_vowels", FIELD(settings.fill.alternate_vowels),
            "Try words that alternate consonants and vowels first");
  add_field(table, "fill.vowels", FIELD(settings.fill.vowels), "The vowels for that; empty for the usual ones");
  add_field(table, "fill.long_word_bias", FIELD(settings.fill.long_word_bias),
            "Percentage of steps that go to the longest open entry", {0, 100});
  add_field(table, "fill.watch", FIELD(settings.fill.watch), "Show the grid after each step of the search");
  add_field(table, "fill.update_interval", FIELD(settings.fill.update_interval),
            "Milliseconds between reports of progress", {0, 3'600'000});
  add_field(table, "fill.return_to_best", FIELD(settings.fill.return_to_best),
            "Dead ends before the search returns to the best grid so far; 0 for automatic", kCount);
  add_field(table, "fill.return_to_original", FIELD(settings.fill.return_to_original),
            "Dead ends before the search returns to the original grid; 0 for automatic", kCount);
  add_field(table, "fill.max_depth", FIELD(settings.fill.max_depth),
            "Most guesses that may stand at once; 0 for no limit", kCount);
}

}  // namespace gridwright
