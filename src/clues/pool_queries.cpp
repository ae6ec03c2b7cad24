#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "clues/clue_text.hpp"
#include "clues/pool_state.hpp"
#include "words/pattern.hpp"

namespace gridwright {
namespace {

/// The user's words as an FTS5 query, in which nothing that they typed is syntax.
std::string match_expression(std::string_view text) {
  std::string expression;
  const auto add = [&](std::string_view phrase) {
    const std::string words = searchable_words(phrase);
    if (!words.empty()) expression += '"' + words + (trim(phrase).ends_with('*') ? "\"* " : "\" ");
  };
  bool quoted = false;
  for (const std::string_view piece : split(text, '"')) {
    for (const std::string_view phrase : quoted ? std::vector{piece} : split(piece, ' ')) add(phrase);
    quoted = !quoted;
  }
  if (expression.empty()) throw Error("the text to look for has no words");
  return expression;
}

bool answer_fits(std::string_view answer, const Pattern& pattern, const Alphabet& alphabet, Letters& letters) {
  letters.clear();
  for (const char byte : answer) letters.push_back(alphabet.byte_table()[static_cast<unsigned char>(byte)]);
  if (!letters.empty() && std::ranges::max(letters) >= Alphabet::kNoCell) {
    Folded folded = alphabet.fold(answer);
    if (!folded.outsider.empty()) return false;
    letters = std::move(folded.letters);
  }
  return pattern.fits_length(letters.size()) && pattern.matches(letters);
}

PoolClue read_clue(const sql::Row& row, sql::Database& database) {
  const auto text = [&](int column) { return std::string(row.text(column)); };
  PoolClue clue{row.integer(0), text(1), text(2), text(3), text(4), text(5), text(6), text(7)};
  database.run("SELECT name FROM categories WHERE clue = ? ORDER BY name", {clue.id},
               [&](const sql::Row& category) { clue.categories.emplace_back(category.text(0)); });
  database.run("SELECT date, source FROM uses WHERE clue = ? ORDER BY date, source", {clue.id},
               [&](const sql::Row& use) { clue.uses.push_back({std::string(use.text(0)), std::string(use.text(1))}); });
  return clue;
}

/// SQLite ignores case only in ASCII, so this adds the pool's other ways of writing these categories.
std::vector<std::string> spellings_of(sql::Database& database, const std::vector<std::string>& categories) {
  std::vector<std::string> spellings = categories;
  if (std::ranges::all_of(categories, is_ascii)) return spellings;
  database.run("SELECT DISTINCT name FROM categories", {}, [&](const sql::Row& row) {
    const auto is_same = [&](const std::string& category) { return to_lower(category) == to_lower(row.text(0)); };
    if (std::ranges::any_of(categories, is_same)) spellings.emplace_back(row.text(0));
  });
  return spellings;
}

/// The condition, whose values it adds. They point into the names.
std::string names_one_of(const std::vector<std::string>& names, sql::Values& values) {
  for (const std::string& name : names) values.emplace_back(name);
  return "name IN (" + join(std::vector<std::string>(names.size(), "?"), ", ") + ")";
}

}  // namespace

void Pool::State::select(const ClueQuery& query, std::string_view columns,
                         const std::function<void(const sql::Row&)>& visit) {
  std::string tables = "clues", conditions = "1", order = "answer, id";
  sql::Values values;
  const auto require = [&](std::string_view condition, sql::Value value) {
    conditions.append(" AND ").append(condition);
    values.push_back(value);
  };

  const std::string key = key_of(query.answer);
  const std::string words = query.text.empty() ? "" : match_expression(query.text);
  if (query.id) require("id = ?", *query.id);
  if (!query.answer.empty()) require("answer = ?", key);
  if (!words.empty()) {
    // Ranking by relevance would have to visit every match of a common word.
    tables = "search JOIN clues ON id = search.rowid";
    order = "search.rowid DESC";
    require("search MATCH ?", words);
  }
  std::vector<std::string> spellings;
  if (!query.category.empty()) {
    const bool alone = values.empty() && query.pattern.empty();
    spellings = spellings_of(database, {std::string(trim(query.category))});
    conditions += alone ? " AND id IN (SELECT clue FROM categories WHERE "
                        : " AND EXISTS (SELECT 1 FROM categories WHERE clue = id AND ";
    conditions += names_one_of(spellings, values) + ")";
  }
  std::string prefix, beyond_prefix;
  if (!query.pattern.empty()) {
    const Pattern pattern(query.pattern, *alphabet);
    prefix = alphabet->spell(pattern.prefix());
    beyond_prefix = prefix + "\xFF";
    require("answer >= ?", prefix);
    require("answer < ? AND wanted(answer)", beyond_prefix);
    database.set_filter([pattern, this, letters = Letters()](std::string_view answer) mutable {
      return answer_fits(answer, pattern, *alphabet, letters);
    });
  }
  values.emplace_back(query.limit == 0 ? -1 : static_cast<std::int64_t>(query.limit));
  database.run(
      "SELECT " + std::string(columns) + " FROM " + tables + " WHERE " + conditions + " ORDER BY " + order + " LIMIT ?",
      values, visit);
}

void Pool::for_each(const ClueQuery& query, const std::function<void(PoolClue)>& visit) const {
  state_->select(query, "id, spelling, text, alternative, hint, explanation, enumeration, parts",
                 [&](const sql::Row& row) { visit(read_clue(row, state_->database)); });
}

std::vector<std::int64_t> Pool::ids(const ClueQuery& query) const {
  std::vector<std::int64_t> found;
  state_->select(query, "id", [&](const sql::Row& row) { found.push_back(row.integer(0)); });
  return found;
}

std::vector<std::string> Pool::categories() const {
  std::vector<std::string> names;
  // Hopping from name to name in the index reads one row of each, however many clues have it.
  for (bool more = true; more;) {
    const std::string last = names.empty() ? "" : names.back();
    more = false;
    state_->database.run("SELECT name FROM categories WHERE name > ? ORDER BY name LIMIT 1", {last},
                         [&](const sql::Row& row) {
                           more = ascii_lower(row.text(0)) > ascii_lower(last);
                           if (more) names.emplace_back(row.text(0));
                         });
  }
  for (std::string& name : declared_categories()) names.push_back(std::move(name));
  std::ranges::stable_sort(names, {}, ascii_lower);
  names.erase(std::ranges::unique(names, {}, ascii_lower).begin(), names.end());
  return names;
}

std::vector<PoolClue> Pool::find(const ClueQuery& query) const {
  std::vector<PoolClue> clues;
  for_each(query, [&](PoolClue clue) { clues.push_back(std::move(clue)); });
  return clues;
}

void Pool::for_each_answer(const std::vector<std::string>& categories, int max_length,
                           const std::function<void(std::string_view)>& visit) const {
  // Reading the table in its own order, and sorting after, is many times faster than going by the index.
  std::string statement = "SELECT DISTINCT answer FROM clues NOT INDEXED WHERE NOT refers AND length <= ?";
  sql::Values values{std::int64_t{max_length > 0 ? max_length : INT32_MAX}};
  const std::vector<std::string> spellings = spellings_of(state_->database, categories);
  if (!spellings.empty())
    statement += " AND id IN (SELECT clue FROM categories WHERE " + names_one_of(spellings, values) + ")";
  state_->database.run(statement, values, [&](const sql::Row& row) { visit(row.text(0)); });
}

PoolCounts Pool::counts() const {
  sql::Database& database = state_->database;
  PoolCounts counts;
  database.transact(false, [&] {
    counts.clues = database.integer("SELECT count(*) FROM clues");
    counts.answers = database.integer("SELECT count(DISTINCT answer) FROM clues");
    counts.uses = database.integer("SELECT count(*) FROM uses");
    database.run("SELECT name, count(*) FROM categories GROUP BY name", {},
                 [&](const sql::Row& row) { counts.categories.emplace_back(row.text(0), row.integer(1)); });
  });
  return counts;
}

}  // namespace gridwright
