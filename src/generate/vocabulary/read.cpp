#include <fmt/core.h>

#include <algorithm>

#include "base/codes.hpp"
#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/office/docx.hpp"
#include "formats/workbook.hpp"
#include "generate/vocabulary/steps.hpp"
#include "generate/vocabulary/vocabulary.hpp"

namespace gridwright {
namespace {

constexpr std::size_t kMostListColumns = 64;

std::string tidy_cell(std::string_view text) {
  if (is_ascii(text) && text.find('\x1A') == text.npos) return collapse_space(text);
  std::string clean(text);
  for (const std::string_view invisible : {"\uFEFF", "\u200B", "\x1A"}) clean = replace_all(clean, invisible, "");
  return collapse_space(to_nfc(replace_all(clean, "\u00A0", " ")));
}

ListTable table_of_sheet(Worksheet sheet, const ListOptions& options) {
  ListTable table;
  if (std::ranges::all_of(sheet.rows, [](const TableRow& row) { return row.cells.size() == 1; })) {
    // Typed lines may have been pasted into the first column.
    std::string text;
    int lines = 0;
    for (const TableRow& row : sheet.rows) {
      while (++lines < row.line) text += '\n';
      text += collapse_space(row.cells[0]) + '\n';
    }
    table = vocabulary::split_text(text, options);
  } else {
    table.rows = std::move(sheet.rows);
  }
  table.sheet = std::move(sheet.name);
  table.other_sheets = std::move(sheet.others);
  return table;
}

ListTable table_of_file(std::string_view bytes, const ListOptions& options) {
  if (is_workbook(bytes)) return table_of_sheet(read_workbook(bytes, options.sheet), options);
  if (!options.sheet.empty()) throw Error({}, "is for a workbook, and this is none", Code::BadValue, "sheet");
  if (is_docx(bytes)) return vocabulary::split_text(docx_text(bytes, DocxMarks::Markdown), options);
  const auto refuse = [](std::string_view start, std::initializer_list<std::string_view> signs) {
    if (std::ranges::any_of(signs, [&](std::string_view sign) { return start.starts_with(sign); }))
      throw Error("this kind of document can't be read; save the list as .xlsx, .docx, CSV or plain text");
  };
  refuse(bytes, {"PK\3\4", "\xD0\xCF\x11\xE0", "%PDF", "{\\rtf"});
  const std::string text = decode_text(Bytes(bytes), options.encoding);
  refuse(replace_all(ascii_lower(collapse_space(text.substr(0, 200))), " ", ""),
         {"{\"", "[{", "[\"", "[[\"", "<?xml", "<!doctype", "<html"});
  return vocabulary::split_text(text, options);
}

void make_rectangular(ListTable& table) {
  std::size_t width = 0;
  for (TableRow& row : table.rows) {
    row.cells.resize(std::min(row.cells.size(), kMostListColumns));
    std::ranges::transform(row.cells, row.cells.begin(), tidy_cell);
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    width = std::max(width, row.cells.size());
  }
  std::erase_if(table.rows, [](const TableRow& row) { return row.cells.empty(); });
  if (table.rows.size() > vocabulary::kMostRows)
    throw Error(fmt::format("the list is over the limit of {} lines", vocabulary::kMostRows));
  for (TableRow& row : table.rows) row.cells.resize(width);
  table.columns.resize(width);
}

std::vector<std::size_t> columns_with(const ListTable& table, ColumnRole role) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    if (table.columns[index].role == role) found.push_back(index);
  }
  return found;
}

/// The first few, and how many more there are.
std::string some_of(std::vector<std::string> items) {
  constexpr std::size_t kShown = 5;
  if (items.size() <= kShown + 1) return join(items, ", ");
  return fmt::format("{} and {} more", join(std::span(items).first(kShown), ", "), items.size() - kShown);
}

std::string in_quotes(std::string_view text) {
  std::string start;
  for (int room = 30; room > 0 && !text.empty(); --room) start += to_utf8(take_code_point(text));
  return "\"" + start + (text.empty() ? "\"" : "…\"");
}

std::string what_was_taken(const ListTable& table, const WordsAndClues& list,
                           const std::vector<std::string>& shortened) {
  const auto name_of = [&](std::size_t index) {
    const ListColumn& column = table.columns[index];
    if (!column.heading.empty()) return "column " + in_quotes(column.heading);
    const bool explains = column.role == ColumnRole::None && !column.holds.empty();
    return fmt::format("column {}{}", index + 1, explains ? " (" + column.holds + ")" : "");
  };
  const auto names_of = [&](ColumnRole role) {
    std::vector<std::string> names;
    for (const std::size_t index : columns_with(table, role)) {
      if (role != ColumnRole::None || table.columns[index].holds != "nothing") names.push_back(name_of(index));
    }
    return names;
  };
  const auto clued = std::ranges::find_if(list.words, [](const WrittenWord& word) { return !word.clue.text.empty(); });
  const Clue& first = (clued == list.words.end() ? list.words[0] : *clued).clue;
  const std::vector<std::string> clues = names_of(ColumnRole::Clue);
  std::string line = "took ";
  if (!table.other_sheets.empty()) line += "sheet " + in_quotes(table.sheet) + ", ";
  if (!list.title.empty()) line += "the title " + in_quotes(list.title) + ", ";
  line += counted(list.words.size(), "answer");
  if (table.columns.size() > 1) line += " from " + some_of(names_of(ColumnRole::Answer));
  line += fmt::format(" ({}) and ", in_quotes(first.answer));
  line += clues.empty() ? "no clues" : fmt::format("clues from {} ({})", some_of(clues), in_quotes(first.text.plain()));
  std::vector<std::string> passed = names_of(ColumnRole::None);
  for (const TableRow& row : table.passed_over) {
    const std::string text = collapse_space(join(row.cells, " "));
    passed.push_back(fmt::format("line {} ({})", row.line, in_quotes(text.substr(text.starts_with("# ") ? 2 : 0))));
  }
  for (const std::string& sheet : table.other_sheets) passed.push_back("sheet " + in_quotes(sheet));
  if (!passed.empty()) line += "; passed over " + some_of(passed);
  if (!shortened.empty()) line += "; shortened " + some_of(shortened);
  return line;
}

}  // namespace

ListTable read_list_table(std::string_view bytes, const std::string& name, const ListOptions& options) try {
  ListTable table = table_of_file(bytes, options);
  make_rectangular(table);
  vocabulary::take_headings(table);
  vocabulary::give_roles(table, options);
  if (table.doubt) table.doubt->location.file = name;
  return table;
} catch (const Error& error) {
  throw error.in_file(name);
}

WordsAndClues read_vocabulary(std::string_view bytes, const std::string& name, const ListOptions& options) {
  const ListTable table = read_list_table(bytes, name, options);
  if (const auto& doubt = table.doubt) throw Error(doubt->location, doubt->message, doubt->code, doubt->parameter);
  WordsAndClues list{.title = table.title};
  const std::vector<std::size_t> answers = columns_with(table, ColumnRole::Answer),
                                 clues = columns_with(table, ColumnRole::Clue);
  std::vector<std::string> cleaned, shortened;
  for (const TableRow& row : table.rows) {
    const std::size_t before = cleaned.size();
    for (std::size_t pair = 0; pair < answers.size(); ++pair) {
      const std::string written(vocabulary::without_marker(row.cells[answers[pair]]));
      if (written.empty()) continue;
      const std::string clue = pair < clues.size() ? vocabulary::clean_clue(row.cells[clues[pair]]) : "";
      list.words.push_back({{.text = RichText(clue)}, row.line});
      cleaned.push_back(vocabulary::clean_answer(written));
      if (cleaned.back() != written) shortened.push_back(in_quotes(written) + " to " + in_quotes(cleaned.back()));
    }
    if (cleaned.size() == before)
      list.warnings.push_back({{name, row.line}, "this line has no answer, and is passed over"});
  }
  if (list.words.empty()) throw Error({name}, "there are no words in it");
  if (options.drop_articles) vocabulary::drop_articles(cleaned);
  for (std::size_t index = 0; index < cleaned.size(); ++index)
    list.words[index].clue.answer = std::move(cleaned[index]);
  const auto prose = std::ranges::find_if(list.words, [](const WrittenWord& word) {
    return vocabulary::count_words(word.clue.answer) > 10 || word.clue.answer.ends_with("。");
  });
  if (prose != list.words.end())
    list.warnings.push_back(
        {{name, prose->line},
         in_quotes(prose->clue.answer) + " is taken as an answer, but reads like a clue or an example"});
  list.summary = what_was_taken(table, list, shortened);
  return list;
}

}  // namespace gridwright
