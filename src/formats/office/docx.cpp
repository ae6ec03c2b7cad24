#include "formats/office/docx.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "formats/archive.hpp"
#include "formats/support/xml.hpp"

namespace gridwright {
namespace {

using namespace formats;

constexpr std::string_view kDocumentPart = "word/document.xml";

std::string shown_text(XmlNode parent) {
  std::string text;
  for (const XmlNode node : parent.children()) {
    const std::string_view name = local_name(node);
    if (name == "t") {
      text += raw_text(node);
    } else if (name == "tab" || name == "br" || name == "cr" || name == "noBreakHyphen") {
      text += name == "tab" ? '\t' : name == "noBreakHyphen" ? '-' : '\n';
    } else if (name != "pPr" && name != "del" && name != "moveFrom" && name != "rt" && name != "Fallback") {
      text += shown_text(node) + (name == "p" ? "\n" : "");
    }
  }
  return text;
}

std::string paragraph_line(XmlNode paragraph) {
  const std::string text = shown_text(paragraph);
  if (trim(text).empty()) return "\n";
  const XmlNode properties = child_named(paragraph, "pPr");
  const std::string_view style = child_named(properties, "pStyle").first_attribute().value();
  if (style.starts_with("TOC")) return "\n";
  const bool is_heading = style == "Title" || style.starts_with("Heading");
  return (is_heading ? "# " : child_named(properties, "numPr") ? "- " : "") + text + "\n";
}

void add_blocks(XmlNode parent, DocxMarks marks, std::string& text) {
  for (const XmlNode node : parent.children()) {
    const std::string_view name = local_name(node);
    if (name == "p") {
      text += marks == DocxMarks::None ? shown_text(node) + "\n" : paragraph_line(node);
    } else if (name != "tr" || children_named(node, "tc").size() < 2) {
      // A table of one column is only a frame.
      add_blocks(node, marks, text);
    } else if (marks == DocxMarks::None) {
      std::vector<std::string> cells;
      for (const XmlNode cell : children_named(node, "tc")) cells.push_back(collapse_space(shown_text(cell)));
      text += join(cells, "\t") + "\n";
    } else {
      for (const XmlNode cell : children_named(node, "tc"))
        text += "| " + replace_all(collapse_space(shown_text(cell)), "|", "\\|") + " ";
      text += "|\n";
    }
  }
}

}  // namespace

bool is_docx(std::string_view bytes) {
  return is_zip(bytes) && std::ranges::count(zip_member_names(bytes), kDocumentPart) > 0;
}

std::string docx_text(std::string_view bytes, DocxMarks marks) {
  const std::vector<ArchiveMember> members = read_zip(bytes);
  const auto part = std::ranges::find(members, kDocumentPart, &ArchiveMember::name);
  if (part == members.end()) throw Error("this document is damaged: it has no text");
  const XmlFile file(decode_text(part->bytes));
  std::string text;
  add_blocks(child_named(file.root(), "body"), marks, text);
  return text;
}

}  // namespace gridwright
