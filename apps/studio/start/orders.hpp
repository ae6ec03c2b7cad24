#pragma once

#include <map>
#include <span>

#include "generate/recipes/recipe.hpp"
#include "model/settings/setting.hpp"

// What the start window can be asked to make, and how its choices become a recipe.
namespace gridwright::studio {

enum class Kind { American, British, Barred, Themed, FreeForm, WordSearch, Arrowword, Codeword, Sudoku };

/// Its puzzles are worksheets, and come in class sets.
inline bool is_from_vocabulary(Kind kind) { return kind == Kind::FreeForm || kind == Kind::WordSearch; }
/// Its puzzles are finished as they are made, and so can go straight to the printer.
inline bool is_finished_product(Kind kind) { return kind >= Kind::FreeForm; }

/// Where an option stands on the form.
enum class Place { Main, ClassSet, More };

struct Option {
  const char* label;
  Setting setting;
  SettingValue usual;
  Place place = Place::Main;
  /// If set, the value is a path, and this is what stands for none.
  const char* no_file = nullptr;
};

std::vector<Option> options_of(Kind kind);

struct Order {
  Kind kind = Kind::American;
  /// By the options' keys.
  std::map<std::string, SettingValue> values;
  /// The vocabulary or the theme entries, as typed.
  std::string words;
  bool operator==(const Order&) const = default;
};

/// With at least one document, or else it throws.
Batch make_order(const Order& order, const std::stop_token& stop, const std::function<void(int done)>& on_progress);

/// The words and clues of a list, a spreadsheet or a puzzle, as text for an Order.
std::string words_from_file(const std::string& path, const Order& order);

}  // namespace gridwright::studio
