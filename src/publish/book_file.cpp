#include "publish/book_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "layout/paper.hpp"
#include "layout/running_heads.hpp"
#include "model/settings/change.hpp"
#include "model/settings/setting.hpp"

namespace gridwright {
namespace {

using layout::BookSettings;
using layout::BookWords;

template <typename Owner, typename T>
struct Key {
  std::string_view name;
  T Owner::* field;
};

constexpr Key<BookSettings, std::string> kTexts[] = {
    {"title", &BookSettings::title},         {"subtitle", &BookSettings::subtitle},   {"author", &BookSettings::author},
    {"publisher", &BookSettings::publisher}, {"copyright", &BookSettings::copyright},
};
constexpr Key<BookSettings, bool> kFlags[] = {
    {"contents", &BookSettings::contents},
    {"solutions", &BookSettings::solutions},
    {"explanations", &BookSettings::explanations},
    {"large_print", &BookSettings::large_print},
};
constexpr Key<BookWords, std::string> kWords[] = {
    {"words.contents", &BookWords::contents},         {"words.instructions", &BookWords::instructions},
    {"words.puzzles", &BookWords::puzzles},           {"words.solutions", &BookWords::solutions},
    {"words.explanations", &BookWords::explanations}, {"words.untitled", &BookWords::untitled},
    {"words.to_solution", &BookWords::to_solution},   {"words.to_puzzle", &BookWords::to_puzzle},
};

template <typename Owner, typename T, std::size_t Count>
T* find_field(const Key<Owner, T> (&keys)[Count], Owner& owner, std::string_view name) {
  const auto found = std::ranges::find(keys, name, &Key<Owner, T>::name);
  return found == std::end(keys) ? nullptr : &(owner.*found->field);
}

std::vector<std::string> option_keys() {
  std::vector<std::string> names;
  const auto list = [&](const auto& keys) {
    for (const auto& row : keys) names.emplace_back(row.name);
  };
  list(kTexts);
  names.insert(names.end(), {"instructions", "trim", "margin", "gutter", "language", "solutions_per_page"});
  list(kFlags);
  list(kWords);
  return names;
}

bool takes_lines(std::string_view key) { return key == "instructions" || key == "copyright" || key == "subtitle"; }

[[noreturn]] void refuse_key(std::string_view key) {
  const std::string known = join(option_keys(), ", ");
  throw Error(
      fmt::format("a book has no \"{}\"; a book file takes puzzle, section and set, and these: {}", key, known));
}

double parse_margin(std::string_view key, std::string_view value) {
  const double length = layout::parse_length(value, key, "in");
  if (length < 0.25 * layout::kInch - 0.01) throw Error(fmt::format("{} must be at least 0.25in, not {}", key, value));
  return length;
}

int parse_solutions_per_page(std::string_view value) {
  for (const int count : {1, 2, 4, 6, 9, 12}) {
    if (parse_integer(value) == count) return count;
  }
  throw Error(fmt::format("solutions_per_page takes 1, 2, 4, 6, 9 or 12, not \"{}\"", value));
}

struct Statement {
  int line = 0;
  std::string key, value;
};

/// "key: value" lines. Deeper lines carry a value on: each joins the one before, and a blank line parts paragraphs.
std::vector<Statement> read_statements(std::string_view text, std::vector<std::string>& comments) {
  std::vector<Statement> statements;
  std::size_t depth = 0;
  bool parted = false;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    const std::string_view content = trim(line);
    if (content.empty()) {
      parted = true;
      continue;
    }
    const auto indent = static_cast<std::size_t>(content.data() - line.data());
    const std::string_view open = statements.empty() ? std::string_view() : statements.back().key;
    if (indent > depth && takes_lines(open)) {
      std::string& value = statements.back().value;
      const bool heading = content.starts_with("# ") || value.substr(value.rfind('\n') + 1).starts_with("# ");
      if (!value.empty()) value += parted || heading || open != "instructions" ? "\n" : " ";
      value += content;
    } else if (content.starts_with('#')) {
      comments.emplace_back(content);
    } else {
      const std::size_t colon = content.find_first_of(":=");
      if (colon == std::string_view::npos) {
        throw Error({"", number},
                    fmt::format("\"{}\" should look like \"key: value\", as in \"puzzle: monday.puz\"", content));
      }
      const std::string key = replace_all(ascii_lower(trim(content.substr(0, colon))), " ", "_");
      statements.push_back({number, key, std::string(trim(content.substr(colon + 1)))});
      depth = indent;
    }
    parted = false;
  }
  return statements;
}

/// As a file manager's "copy as path" gives it, or as typed on Windows.
std::string resolve(std::string_view typed, const std::string& book_path) {
  if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"')) typed = typed.substr(1, typed.size() - 2);
  const std::filesystem::path folder = std::filesystem::path(book_path).parent_path();
  std::error_code error;
  const bool exists = std::filesystem::exists(folder / typed, error);
  const std::string path = folder / (exists ? std::string(typed) : replace_all(typed, "\\", "/"));
  return path == "-" ? "./-" : path;
}

/// In inches if it is a whole number of thousandths of one, or else in millimetres.
std::string lengths_text(const std::vector<double>& lengths) {
  const bool in_inches = std::ranges::all_of(
      lengths, [](double length) { return std::abs(std::remainder(length / layout::kInch, 0.001)) < 1e-9; });
  std::vector<std::string> numbers;
  numbers.reserve(lengths.size());
  for (const double length : lengths)
    numbers.push_back(fmt::format("{:.6g}", length / (in_inches ? layout::kInch : layout::kMillimetre)));
  return join(numbers, "x") + (in_inches ? "in" : "mm");
}

std::string statement_text(const std::string& key, const std::string& value) {
  const bool is_long = takes_lines(key) && value.find_first_of("\r\n") != std::string::npos;
  if (!is_long) return std::string(trim(key + ": " + collapse_space(value))) + "\n";
  std::string text = key + ":";
  for (const std::string_view line : split_lines(value)) {
    if (!trim(line).empty()) text += fmt::format("\n  {}{}", trim(line), key == "instructions" ? "\n" : "");
  }
  return text.ends_with('\n') ? text : text + "\n";
}

/// From the book's folder, so that the two can move together.
std::string path_text(const std::string& path, const std::string& book_path) {
  namespace fs = std::filesystem;
  std::error_code error;
  std::string text = fs::relative(fs::absolute(path, error), fs::absolute(book_path, error).parent_path(), error);
  if (text.empty()) text = fs::absolute(path, error);
  if (text.find_first_of("\r\n") != std::string::npos || !is_valid_utf8(text))
    throw Error({path}, "a book file can't hold this name; give the file a plainer one");
  return trim(text) != text || text.starts_with('"') ? "\"" + text + "\"" : text;
}

}  // namespace

std::optional<std::string> book_option(const BookSettings& settings, std::string_view key) {
  BookSettings copy = settings;
  if (const std::string* text = find_field(kTexts, copy, key)) return *text;
  if (const bool* flag = find_field(kFlags, copy, key)) return *flag ? "yes" : "no";
  if (const std::string* words = find_field(kWords, copy.words, key)) return *words;
  if (key == "instructions") return settings.instructions;
  if (key == "trim") return lengths_text({settings.trim.width, settings.trim.height});
  if (key == "margin") return lengths_text({settings.margin});
  if (key == "gutter") return settings.gutter ? std::optional(lengths_text({*settings.gutter})) : std::nullopt;
  if (key == "language") return settings.language ? std::optional(settings.language->tag) : std::nullopt;
  if (key != "solutions_per_page") refuse_key(key);
  return settings.solutions_per_page ? std::optional(std::to_string(*settings.solutions_per_page)) : std::nullopt;
}

std::string write_book_file(const BookRecipe& recipe, const std::string& path) {
  std::string text;
  for (const std::string& comment : recipe.comments) text.append(comment) += '\n';
  for (const std::string& key : option_keys()) {
    const std::optional<std::string> value = book_option(recipe.settings, key);
    if (value && value != book_option({}, key)) text += statement_text(key, *value);
  }
  for (const std::string& assignment : recipe.assignments) text += statement_text("set", assignment);
  for (const BookInput& input : recipe.inputs) {
    const bool starts_section = !trim(input.section).empty();
    if (!text.empty() && (starts_section || &input == recipe.inputs.data())) text += '\n';
    if (starts_section) text += statement_text("section", input.section);
    std::error_code ignored;
    text += fmt::format("{}: {}\n", std::filesystem::is_directory(input.path, ignored) ? "puzzles" : "puzzle",
                        path_text(input.path, path));
  }
  return text;
}

void set_book_option(BookSettings& settings, std::string_view key, std::string_view value) {
  if (std::string* text = find_field(kTexts, settings, key)) {
    *text = value;
  } else if (bool* flag = find_field(kFlags, settings, key)) {
    *flag = std::get<bool>(parse_setting({.key = std::string(key), .type = SettingType::Flag}, value));
  } else if (std::string* words = find_field(kWords, settings.words, key)) {
    if (key == "words.untitled") layout::expand_fields(value, {{"number", ""}}, key);
    if (key.starts_with("words.to_")) layout::expand_fields(value, {{"page", ""}}, key);
    *words = value;
  } else if (key == "instructions") {
    settings.instructions = trim(value);
  } else if (key == "trim") {
    settings.trim = layout::parse_paper(value, key);
  } else if (key == "margin") {
    settings.margin = parse_margin(key, value);
  } else if (key == "gutter") {
    settings.gutter = parse_margin(key, value);
  } else if (key == "solutions_per_page") {
    settings.solutions_per_page = parse_solutions_per_page(value);
  } else if (key == "language") {
    Document scratch;
    apply_assignment(scratch, "language=" + std::string(value));
    settings.language = scratch.puzzle.language;
  } else {
    refuse_key(key);
  }
}

void read_book_file(std::string bytes, const std::string& path, BookRecipe& recipe) {
  std::optional<Statement> section;  // one that has no puzzle yet
  bool named = false;
  Location place{path};
  const auto check_section = [&] {
    if (section) throw Error({path, section->line}, fmt::format("the section \"{}\" has no puzzles", section->value));
  };
  try {
    for (const Statement& statement : read_statements(decode_text(std::move(bytes)), recipe.comments)) {
      const auto& [line, key, value] = statement;
      place.line = line;
      const bool is_input = key == "puzzle" || key == "puzzles";
      if ((is_input || key == "section") && value.empty()) throw Error(fmt::format("{} needs a name after it", key));
      if (is_input) {
        recipe.inputs.push_back({resolve(value, path), section ? section->value : "", named, place});
        section.reset();
      } else if (key == "section") {
        check_section();
        section = statement;
        named = true;
      } else if (key == "set") {
        if (value.starts_with(kRetiredSetting)) continue;
        Document scratch;
        apply_assignment(scratch, value);
        recipe.assignments.push_back(value);
      } else {
        set_book_option(recipe.settings, key, value);
      }
    }
    check_section();
  } catch (const Error& error) {
    throw Error({path, error.location().line > 0 ? error.location().line : place.line}, error.message());
  }
}

}  // namespace gridwright
