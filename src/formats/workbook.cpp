#include "formats/workbook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "formats/archive.hpp"
#include "formats/support/xml.hpp"

namespace gridwright {
namespace {

using namespace formats;

constexpr std::string_view kWorkbook = "xl/workbook.xml";
constexpr std::size_t kMostColumns = 64;
constexpr int kSheetRows = 1 << 20;

/// Its runs, without the phonetic guides that may stand beside them.
std::string text_of(XmlNode item) {
  std::string text = raw_text(child_named(item, "t"));
  for (const XmlNode run : children_named(item, "r")) text += raw_text(child_named(run, "t"));
  return replace_all(text, "_x000D_", "");
}

/// From "C7"; `otherwise` if the cell does not say.
std::size_t column_of(std::string_view reference, std::size_t otherwise) {
  std::size_t column = 0;
  for (const char c : reference.substr(0, 4)) {
    if (c >= 'A' && c <= 'Z') column = column * 26 + (c - 'A' + 1);
  }
  return column > 0 ? column - 1 : otherwise;
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) : members_(read_zip(bytes)) {
    if (!has("xl/sharedStrings.xml")) return;
    const XmlFile strings = open("xl/sharedStrings.xml");
    for (const XmlNode item : children_named(strings.root(), "si")) shared_.push_back(text_of(item));
  }

  std::vector<std::string> sheet_paths() const {
    const XmlFile relations = open("xl/_rels/workbook.xml.rels"), book = open(kWorkbook);
    std::map<std::string, std::string> targets;
    for (const XmlNode relation : children_named(relations.root(), "Relationship"))
      targets[relation.attribute("Id").value()] = relation.attribute("Target").value();
    std::vector<std::string> paths;
    std::set<std::string> seen;
    for (const XmlNode sheet : children_named(child_named(book.root(), "sheets"), "sheet")) {
      if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
      for (const pugi::xml_attribute attribute : sheet.attributes()) {
        if (!std::string_view(attribute.name()).ends_with(":id")) continue;
        const std::string& target = targets[attribute.value()];
        std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        // A sheet that is named many times is still read once.
        if (seen.insert(path).second) paths.push_back(std::move(path));
      }
    }
    return paths;
  }

  std::vector<TableRow> rows(const std::string& path) const {
    const XmlFile sheet = open(path);
    std::vector<TableRow> rows;
    int line = 0;
    std::size_t size = 0;
    for (const XmlNode node : children_named(child_named(sheet.root(), "sheetData"), "row")) {
      TableRow row{line = std::clamp(node.attribute("r").as_int(line + 1), 1, kSheetRows)};
      std::size_t next = 0;
      for (const XmlNode cell : children_named(node, "c")) {
        const std::size_t column = column_of(cell.attribute("r").value(), next);
        next = column + 1;
        std::string text = value_of(cell);
        // Any number of cells may share one long text.
        if ((size += text.size()) > kMaxFileBytes) {
          throw Error(fmt::format("the sheet has more text than the limit of {} MB", kMaxFileBytes >> 20));
        }
        if (column >= kMostColumns || trim(text).empty()) continue;
        row.cells.resize(std::max(row.cells.size(), next));
        row.cells[column] = std::move(text);
      }
      if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    return rows;
  }

 private:
  bool has(std::string_view name) const { return std::ranges::count(members_, name, &ArchiveMember::name) > 0; }

  XmlFile open(std::string_view name) const {
    if (!has(name)) throw Error("this workbook is damaged: it has no " + std::string(name));
    return XmlFile(decode_text(std::ranges::find(members_, name, &ArchiveMember::name)->bytes));
  }

  std::string value_of(XmlNode cell) const {
    const std::string_view type = cell.attribute("t").value();
    std::string value = child_text(cell, "v");
    if (type == "inlineStr") return text_of(child_named(cell, "is"));
    // A spreadsheet takes the words "true" and "false" for values.
    if (type == "b") return value == "1" ? "true" : "false";
    if (type == "e") return {};
    if (type != "s" || value.empty()) return value;
    const std::int64_t index = parse_integer(value).value_or(-1);
    if (index < 0 || index >= std::ssize(shared_)) throw Error("this workbook is damaged: a cell's text is missing");
    return shared_[index];
  }

  std::vector<ArchiveMember> members_;
  std::vector<std::string> shared_;
};

}  // namespace

bool is_workbook(std::string_view bytes) {
  return is_zip(bytes) && std::ranges::count(zip_member_names(bytes), kWorkbook) > 0;
}

std::vector<TableRow> read_workbook(std::string_view bytes) {
  const Workbook workbook(bytes);
  for (const std::string& path : workbook.sheet_paths()) {
    if (std::vector<TableRow> rows = workbook.rows(path); !rows.empty()) return rows;
  }
  return {};
}

std::string workbook_text(std::string_view bytes) {
  std::string text;
  int lines = 0;
  for (const TableRow& row : read_workbook(bytes)) {
    while (++lines < row.line) text += '\n';
    text += to_row(row.cells, '\t');
  }
  return text;
}

}  // namespace gridwright
