#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

// The public interface, and the only public header: source that uses it keeps compiling, and keeps its meaning, in
// later releases. Text is UTF-8. Unusable input throws a std::runtime_error that names the file, place and cause.
namespace gridwright::api {

/// MAJOR.MINOR.PATCH.
std::string version();

using Warnings = std::vector<std::string>;

/// Counted from 1, from where reading starts.
struct Square {
  int row = 0, column = 0;
  bool operator==(const Square&) const = default;
};

struct Entry {
  std::string name;    // for people: "17 Across"
  std::string target;  // for Puzzle::edit
  std::string answer;  // with "?" for each unknown square
  std::string clue;    // without its styles; empty if there is none
  std::vector<Square> squares;
};

struct Finding {
  std::string rule;      // "short-entry"
  std::string severity;  // "error", "warning" or "note"
  std::string message;
  std::vector<Square> squares;
};

/// On one thread, and if it is not cut short, the seed alone decides the result.
struct Search {
  std::uint64_t seed = 1;
  int threads = 1;
  std::optional<std::chrono::milliseconds> timeout;
  std::stop_token stop;
};

enum class Outcome { Filled, Impossible, GaveUp };

struct Filling {
  Outcome outcome = Outcome::GaveUp;
  std::string failure;  // why it is not filled
  Warnings warnings;
};

struct Written {
  std::string bytes;
  Warnings losses;  // what the format can't hold
};

/// A puzzle of any kind, with its settings. Copies are cheap and independent. A call that throws changes nothing.
class Puzzle {
 public:
  /// An open grid.
  Puzzle(int width, int height);
  // With no moves, so that none is ever left empty.
  Puzzle(const Puzzle&) = default;
  Puzzle& operator=(const Puzzle&) = default;

  /// One of those that `gridwright new --list` names.
  static Puzzle from_template(std::string_view name);
  /// These know a format by its content, and add to `warnings` if it is given.
  static Puzzle load(const std::string& path, Warnings* warnings = nullptr);
  static Puzzle read(std::string_view bytes, Warnings* warnings = nullptr);

  /// In a format as `--to` names it. "gw" and "gw-json" hold everything.
  Written write(std::string_view format) const;
  /// Replaces the file safely, in the named format or else that of its extension. Returns the losses. Another puzzle
  /// that was there is kept, and the last line returned says where. A word list or the like is not replaced.
  Warnings save(const std::string& path, std::string_view format = {}) const;

  int width() const;
  int height() const;
  std::vector<Entry> entries() const;

  /// Any setting, with its value as `--set` takes it: set("print.paper", "a5").
  std::string get(std::string_view key) const;
  void set(std::string_view key, std::string_view value);
  /// Any edit of `gridwright edit`, such as "block r3c5" or "clue 17A Mouser".
  void edit(std::string_view edit);

  /// Fills the empty squares by the fill.* settings, or else changes nothing. Later lists override earlier ones. With
  /// none it takes the one that the puzzle links to, or else the built-in list.
  Filling fill(const Search& search = {}, const std::vector<std::string>& word_lists = {});
  /// Clues each filled entry that has no clue: from the pools, or the one that the puzzle links to; then, in English,
  /// from the starter pool and WordNet. Returns how many entries still have none.
  int apply_clues(const std::vector<std::string>& pools = {}, std::uint64_t seed = 1);
  /// What an editor's rules find, errors first. `rules` is a rule set's name or file; empty for the one that suits.
  std::vector<Finding> check(const std::string& rules = {}) const;

  /// Not part of the interface.
  struct State;
  explicit Puzzle(State state);

 private:
  std::shared_ptr<const State> state_;
};

struct Made {
  std::optional<Puzzle> puzzle;
  std::string failure;  // why there is none
  Warnings warnings;    // each word that was left out is among them
};

/// Worksheets from words and clues: lines such as "word - clue", TSV, CSV or the bytes of an .xlsx file.
Made make_crisscross(std::string_view words, const Search& search = {});
Made make_word_search(std::string_view words, const Search& search = {});
/// A 9x9 of a grade such as "hard", or of ratings such as "3.0-4.0".
Made make_sudoku(std::string_view grade = "medium", const Search& search = {});

/// Runs any job that the command line has, from a request in JSON, and returns its result in JSON. It does not throw
/// for bad input: the result says what went wrong. `gridwright help library` describes both.
std::string run_job(std::string_view request, std::stop_token stop = {});

}  // namespace gridwright::api
