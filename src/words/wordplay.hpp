#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "words/list_stack.hpp"

// Ways to build an answer from other words, for cryptic clues.
namespace gridwright {

struct WordplayOptions {
  /// For every word used.
  int min_score = 40;
  /// The most words in an anagram or a charade.
  int max_words = 3;
  /// The most results of one kind.
  std::size_t limit = 20;
};

struct Wordplay {
  /// As setters write it down: "CAR + PET", "CO(A)T", "stol(EN TER)m".
  std::string notation;
  /// As spelled. A container has its outer word first.
  std::vector<std::string> words;
  /// That of its weakest word.
  int score = 0;
};

// Each gives its best first: the fewest words, then the highest score. A charade or a container may also use one lone
// letter, for an abbreviation to supply. They throw if the answer has no letters, or more than kMaxWordLength.

/// Words and phrases with the same letters. A long answer has more than can be tried; those with long words come first.
std::vector<Wordplay> find_anagrams(const ListStack& lists, std::string_view answer, const WordplayOptions& options);
std::vector<Wordplay> find_charades(const ListStack& lists, std::string_view answer, const WordplayOptions& options);
std::vector<Wordplay> find_containers(const ListStack& lists, std::string_view answer, const WordplayOptions& options);
/// Words and charades that spell the answer backwards.
std::vector<Wordplay> find_reversals(const ListStack& lists, std::string_view answer, const WordplayOptions& options);
/// Listed phrases that hide the answer across a word break, and then words that would if they were put side by side.
std::vector<Wordplay> find_hiding_places(const ListStack& lists, std::string_view answer,
                                         const WordplayOptions& options);

}  // namespace gridwright
