#include "studio/start/orders.hpp"

#include <algorithm>

#include "base/delimited.hpp"
#include "base/encoding.hpp"
#include "base/interruption.hpp"
#include "base/process.hpp"
#include "base/strings.hpp"
#include "clues/lists.hpp"
#include "formats/registry.hpp"
#include "formats/workbook.hpp"
#include "generate/recipes/filled_recipes.hpp"
#include "generate/recipes/word_recipes.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "model/settings/change.hpp"
#include "words/builtin.hpp"

namespace gridwright::studio {
namespace {

/// An order's values. An option that its kind lacks reads as unset.
class Choices {
 public:
  explicit Choices(const Order& order) : order_(order) {}

  std::string text(const std::string& key) const { return to_string(value(key)); }
  bool flag(const std::string& key) const { return value(key) == SettingValue(true); }
  std::optional<int> number(const std::string& key) const {
    const SettingValue found = value(key);
    const auto* whole = std::get_if<std::int64_t>(&found);
    return whole ? std::optional(static_cast<int>(*whole)) : std::nullopt;
  }
  /// One side alone stands for both.
  std::optional<GridSize> size() const {
    const std::optional<int> width = number("width"), height = number("height");
    if (!width && !height) return std::nullopt;
    return GridSize{width ? *width : *height, height ? *height : *width};
  }
  const Language* language() const { return find_language(text("language")); }

  /// With the language and the symmetry on its frame.
  Recipe framed(Recipe recipe) const {
    Document& frame = recipe.frame;
    if (language()) frame.puzzle.language = *language();
    frame.puzzle.language.keep_accents = frame.puzzle.language.keep_accents || flag("accents");
    if (!text("symmetry").empty()) change_setting(frame, "edit.symmetry=" + text("symmetry"));
    if (!text("list").empty()) change_setting(frame, "links.word_list=" + text("list"));
    if (!text("pool").empty()) change_setting(frame, "links.clue_pool=" + text("pool"));
    if (const auto score = number("score")) frame.settings.fill.min_score = *score;
    return recipe;
  }

  Vocabulary vocabulary(Recipe& recipe) const {
    return take_words(recipe, {.bytes = order_.words, .language_is_chosen = language() != nullptr});
  }

  Outline outline() const {
    Outline outline{size(), text("shape")};
    if (!text("outline").empty()) outline.drawn = shape_of(load_puzzle(text("outline")).document.puzzle.grid);
    return outline;
  }

  /// It adds to `warnings` when it is used.
  Supply supply(Diagnostics& warnings) const {
    Supply supply;
    if (text("level") != "auto")
      supply.policy.level = text("level") == "children" ? 1 : text("level") == "general" ? 2 : 3;
    if (const std::string list = text("list"); !list.empty()) {
      supply.own_words = [list, policy = supply.policy, &warnings](const Language& language, std::optional<int>) {
        return usable_words(open_stack({list}, {language}, warnings), Alphabet(language), policy, Spellings::Keep);
      };
    } else if (language() && !has_builtin_list(*language()) && text("start") != "pattern only" &&
               text("start") != "blank grid") {
      throw Error("the built-in word list is English; choose a list of " + language()->name + " words");
    }
    if (const std::string pool = text("pool"); !pool.empty()) supply.pools = [pool] { return open_pools({pool}); };
    return supply;
  }

 private:
  SettingValue value(const std::string& key) const {
    const auto found = order_.values.find(key);
    return found == order_.values.end() ? SettingValue() : found->second;
  }

  const Order& order_;
};

design::GridStyle style_of(const Order& order) {
  const std::string style = Choices(order).text("style");
  if (order.kind == Kind::British || style == "british") return design::GridStyle::Lattice;
  return order.kind == Kind::Barred || style == "barred" ? design::GridStyle::Barred : design::GridStyle::American;
}

Recipe crossword_recipe(const Order& order, Diagnostics& warnings) {
  const Choices choices(order);
  Recipe recipe = choices.framed(filled_recipe());
  CrosswordOptions options{.style = style_of(order),
                           .size = choices.size().value(),
                           .symmetry = recipe.frame.settings.editing.symmetry,
                           .empty = choices.text("start") == "pattern only"};
  if (const auto most = choices.number("entries")) options.entries = {1, *most};
  if (order.kind == Kind::Themed) {
    const Vocabulary theme = choices.vocabulary(recipe);
    options.theme = theme.words;
    recipe.frame.puzzle.language = theme.language;
  }
  Supply supply = choices.supply(warnings);
  supply.clued = choices.text("start") == "filled and clued";
  prepare_crossword(recipe, std::move(options), supply);
  return recipe;
}

Recipe vocabulary_recipe(const Order& order) {
  const Choices choices(order);
  Recipe recipe = choices.framed(worksheet_recipe());
  Vocabulary vocabulary = choices.vocabulary(recipe);
  if (order.kind == Kind::FreeForm) {
    prepare_crisscross(recipe, {std::move(vocabulary), choices.outline(), choices.flag("islands")});
    return recipe;
  }
  const std::string ways = choices.text("directions");
  prepare_word_search(recipe, {std::move(vocabulary), choices.outline(),
                               parse_directions(ways == "all eight"        ? "all"
                                                : ways == "with diagonals" ? "medium"
                                                                           : "easy"),
                               choices.flag("clues"), choices.text("message"), choices.text("filler")});
  return recipe;
}

Recipe arrowword_recipe(const Choices& choices, Diagnostics& warnings) {
  Recipe recipe = choices.framed(filled_recipe());
  ArrowwordOptions options{.size = choices.size().value(),
                           .bent_arrows = choices.flag("bent"),
                           .double_clues = choices.flag("doubles"),
                           .two_letter_percent = choices.number("two_letter").value(),
                           .keyword = choices.text("keyword")};
  const int side = choices.number("picture_side").value();
  if (!choices.text("picture").empty()) options.picture = {side, side};
  prepare_arrowword(recipe, std::move(options), choices.supply(warnings), choices.text("picture"));
  return recipe;
}

Recipe coded_recipe(const Choices& choices, Diagnostics& warnings) {
  const Supply supply = choices.supply(warnings);
  Recipe recipe = choices.framed(codeword_recipe(supply));
  prepare_codeword(recipe,
                   {choices.size().value(), recipe.frame.settings.editing.symmetry, choices.number("starters").value()},
                   supply);
  return recipe;
}

Recipe sudoku_recipe(const Choices& choices) {
  Recipe recipe = choices.framed({});
  SudokuOptions options{.boxes = usual_sudoku_boxes(parse_grid_size(choices.text("side")).width).value(),
                        .symmetry = recipe.frame.settings.editing.symmetry,
                        .language = recipe.frame.puzzle.language};
  if (choices.text("grade") != "auto") options.grade = parse_sudoku_grade(choices.text("grade"));
  if (choices.text("symbols") == "letters") options.symbols = lettered_sudoku_symbols(options);
  recipe.maker = sudoku_maker(options);
  return recipe;
}

Recipe recipe_for(const Order& order, Diagnostics& warnings) {
  if (order.kind <= Kind::Themed) return crossword_recipe(order, warnings);
  if (is_from_vocabulary(order.kind)) return vocabulary_recipe(order);
  const Choices choices(order);
  if (order.kind == Kind::Arrowword) return arrowword_recipe(choices, warnings);
  return order.kind == Kind::Codeword ? coded_recipe(choices, warnings) : sudoku_recipe(choices);
}

}  // namespace

Batch make_order(const Order& order, const std::stop_token& stop, const std::function<void(int done)>& on_progress) {
  const Choices choices(order);
  if (choices.text("start") == "blank grid")
    return {{blank_crossword(choices.framed(filled_recipe()), style_of(order), choices.size().value())}};
  Diagnostics warnings;
  const Recipe recipe = recipe_for(order, warnings);
  const MakeRun run{.seed = static_cast<std::uint64_t>(choices.number("seed").value_or(1)),
                    .threads = std::clamp(usable_cores(), 1, 8),
                    .limits = {stop}};
  Batch batch = make_batch(recipe, run, choices.number("versions").value_or(1), on_progress);
  // What a stopped search leaves is not what the seed stands for.
  if (stop.stop_requested()) throw Interrupted();
  if (batch.documents.empty()) throw Error(replace_all(batch.failure, "more effort", "another layout"));
  batch.warnings.insert(batch.warnings.end(), warnings.begin(), warnings.end());
  return batch;
}

std::string words_from_file(const std::string& path, const Order& order) {
  Bytes bytes = read_file(path, kMaxVocabularyBytes);
  const Language* chosen = Choices(order).language();
  const Language& language = chosen ? *chosen : english();
  if (!is_puzzle_file(bytes)) {
    // It throws on what is no list, or too long a one to show.
    read_vocabulary(bytes, path, language);
    return is_workbook(bytes) ? workbook_text(bytes) : decode_text(std::move(bytes));
  }
  Recipe recipe;
  const Vocabulary list = take_words(recipe, {bytes, path});
  const std::string& title = recipe.frame.puzzle.metadata.title;
  std::string text = title.empty() ? "" : "# " + collapse_space(title) + "\n";
  text += "Word\tClue\n";
  for (const WrittenWord& word : list.words)
    text += to_row({word.clue.answer, collapse_space(word.clue.text.plain())}, '\t');
  return text;
}

}  // namespace gridwright::studio
