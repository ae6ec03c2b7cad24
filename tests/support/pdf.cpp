#include "support/pdf.hpp"

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "layout/segmentation.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

std::string output_of(const std::vector<std::string>& command, std::string_view pdf) {
  const Finished finished = run_program(command, pdf);
  if (finished.status != 0 || !finished.err.empty()) throw Error(command[0] + " complained: " + finished.err);
  return finished.out;
}

}  // namespace

std::vector<std::string> pdf_pages(std::string_view pdf) {
  const std::string text = output_of({"pdftotext", "-", "-"}, pdf);
  std::vector<std::string> pages;
  for (const std::string_view page : split(text, '\f')) pages.push_back(collapse_space(page));
  pages.pop_back();
  return pages;
}

std::string pdf_text(std::string_view pdf) { return output_of({"pdftotext", "-raw", "-", "-"}, pdf); }

std::vector<std::string> fonts_not_embedded(std::string_view pdf) {
  const std::string table = output_of({"pdffonts", "-"}, pdf);
  const std::vector<std::string_view> lines = split_lines(table);
  if (lines.size() < 3) throw Error("the PDF has no fonts");
  std::vector<std::string> missing;
  for (std::size_t i = 2; i < lines.size(); ++i) {
    // A long name shifts the columns, so they are counted from the end: emb, sub, uni, object, generation.
    const std::string line = collapse_space(lines[i]);
    const std::vector<std::string_view> columns = split(line, ' ');
    if (columns.size() < 5 || columns[columns.size() - 5] != "yes") missing.push_back(line);
  }
  return missing;
}

std::string squeezed(std::string_view text) {
  std::string kept;
  for (const char32_t c : code_points(to_nfkd(text))) {
    if (c != ' ' && c != '-' && !layout::is_invisible(c)) kept += to_utf8(c);
  }
  return kept;
}

}  // namespace gridwright::testing
