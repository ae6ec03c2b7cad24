// The choices that each kind of puzzle offers.
#include "generate/crossword.hpp"
#include "generate/outline.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "generate/word_search/word_search.hpp"
#include "studio/start/orders.hpp"

namespace gridwright::studio {
namespace {

using Strings = std::vector<std::string>;

class OptionList {
 public:
  std::vector<Option> all;
  Place place = Place::Main;

  /// With no usual value it is optional.
  void number(const char* key, const char* label, int min, int max, std::optional<int> usual, const char* help) {
    add(label, {key, help, SettingType::Integer, !usual, static_cast<double>(min), static_cast<double>(max)},
        usual ? SettingValue(std::int64_t{*usual}) : SettingValue());
  }
  /// The first is the usual one, unless another is named.
  void choice(const char* key, const char* label, const Strings& choices, const char* help,
              const char* usual = nullptr) {
    add(label, {.key = key, .help = help, .type = SettingType::Choice, .choices = choices},
        usual ? std::string(usual) : choices[0]);
  }
  void flag(const char* key, const char* label, bool usual, const char* help) {
    add(label, {key, help, SettingType::Flag}, usual);
  }
  void text(const char* key, const char* label, const char* help) { add(label, {key, help}, std::string()); }
  void file(const char* key, const char* label, const char* no_file, const char* help) {
    text(key, label, help);
    all.back().no_file = no_file;
  }

  void size(int min, int max, std::optional<int> usual) {
    number("width", "Width", min, max, usual, "Squares across");
    number("height", "Height", min, max, usual, "Squares down");
  }
  void symmetry() {
    choice("symmetry", "Symmetry", find_setting("edit.symmetry")->choices, "How the pattern repeats", "half-turn");
  }
  void language(bool may_guess) {
    Strings names;
    if (may_guess) names.emplace_back("auto");
    for (const Language& preset : language_presets()) names.push_back(preset.name);
    choice("language", "Language", names, "Decides the alphabet, and what becomes of accents");
  }
  void supply(bool clued) {
    language(false);
    file("list", "Word list", "Built in", "The words to fill with");
    if (clued) file("pool", "Clue pool", "Built in", "Your own clues, which are used before the built-in ones");
    choice("level", "Words fit for", {"auto", "children", "general", "adult"}, "The strongest words that may be used");
    number("score", "Lowest score", 0, 100, {}, "Words that score less are not used");
  }

 private:
  void add(const char* label, Setting setting, SettingValue usual) {
    all.push_back({label, std::move(setting), std::move(usual), place});
  }
};

void add_crossword(OptionList& list, Kind kind) {
  const bool themed = kind == Kind::Themed;
  Strings starts{"pattern only", "filled grid", "filled and clued"};
  if (!themed) starts.insert(starts.begin() + 1, "blank grid");
  if (themed) list.choice("style", "Style", {"american", "british", "barred"}, "The kind of grid");
  list.choice("start", "Start with", starts, "How much is done for you");
  list.size(themed ? kMinDesignedSide : 1, themed ? kMaxDesignedSide : kMaxGridSide, kind == Kind::Barred ? 12 : 15);
  list.symmetry();
  list.place = themed ? Place::More : Place::Main;
  list.number("entries", "Most entries", 1, kMaxDesignedSide * kMaxDesignedSide, {}, "The limit on the word count");
  list.place = Place::More;
  list.supply(true);
}

void add_vocabulary(OptionList& list, Kind kind) {
  const bool search = kind == Kind::WordSearch;
  if (search)
    list.choice("directions", "Directions", {"forwards and down", "with diagonals", "all eight"},
                "The ways that words may run", "with diagonals");
  list.place = Place::ClassSet;
  list.number("versions", "Versions", 1, 100, 1, "Different layouts of the same words, lettered A, B, C");
  list.place = Place::More;
  list.choice("shape", "Shape", shape_names(), "The outline of the grid");
  list.file("outline", "Own shape", "None", "A puzzle whose letter squares are the shape");
  list.size(2, search ? kMaxWordSearchSide : kMaxGridSide, {});
  if (search) {
    list.flag("clues", "List the clues instead of the words", false,
              "Solvers work out each word before they look for it");
    list.text("message", "Hidden message", "What the letters left over spell");
    list.text("filler", "Filler letters", "Left empty, they are mostly the words' own");
  } else {
    list.flag("islands", "Allow separate pieces", false, "Words that can't cross the rest get a piece of their own");
  }
  list.language(true);
  list.flag("accents", "Keep accents", false, "Accented letters of the chosen language are letters of their own");
}

void add_arrowword(OptionList& list) {
  list.size(kMinDesignedSide, kMaxDesignedSide, 13);
  list.text("keyword", "Keyword", "A word for numbered squares to spell");
  list.file("picture", "Picture", "None", "A picture to set in the grid's last corner");
  list.place = Place::More;
  list.number("picture_side", "Picture size", 1, kMaxDesignedSide / 2, 4, "In squares a side");
  list.flag("bent", "Bent arrows", true, "An answer may start beside its clue");
  list.flag("doubles", "Two clues in a square", true, "It makes for a denser grid");
  list.number("two_letter", "Two-letter words (%)", 0, 100, 4, "The most entries that may have two letters");
  list.supply(true);
}

void add_codeword(OptionList& list) {
  list.size(kMinDesignedSide, kMaxDesignedSide, 13);
  list.number("starters", "Letters given", 0, kMaxLetters, 3, "They are proved to leave one solution");
  list.place = Place::More;
  list.symmetry();
  list.supply(false);
}

void add_sudoku(OptionList& list) {
  Strings grades{"auto"};
  for (const SudokuGrade& grade : sudoku_grades()) grades.emplace_back(grade.name);
  list.choice("side", "Size", {"4x4", "6x6", "8x8", "9x9", "10x10", "12x12", "15x15", "16x16", "20x20", "25x25"},
              "Squares a side", "9x9");
  list.choice("grade", "Difficulty", grades, "By the hardest step that a solver needs");
  list.choice("symbols", "Symbols", {"digits", "letters"}, "What the squares hold");
  list.symmetry();
  list.place = Place::More;
  list.language(false);
}

}  // namespace

std::vector<Option> options_of(Kind kind) {
  OptionList list;
  if (kind <= Kind::Themed) add_crossword(list, kind);
  if (is_from_vocabulary(kind)) add_vocabulary(list, kind);
  if (kind == Kind::Arrowword) add_arrowword(list);
  if (kind == Kind::Codeword) add_codeword(list);
  if (kind == Kind::Sudoku) add_sudoku(list);
  list.number("seed", "Layout number", 0, 999'999'999, 1, "The same number and choices make the same puzzle again");
  return std::move(list.all);
}

}  // namespace gridwright::studio
