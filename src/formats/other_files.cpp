#include "formats/other_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "formats/archive.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExport = "export it from the program that made it as .puz, ipuz or JPZ, and open that";
constexpr std::string_view kOtherDownload = "look for a .puz, ipuz or JPZ download of it";
constexpr std::string_view kNoCells = "it shows a puzzle at most, so open the file that it was made from";
constexpr std::string_view kList = "if it is a list of words, make a puzzle from it";

struct Known {
  std::string_view start;
  /// Anywhere in the file.
  std::string_view mark;
  std::string_view what, advice;
};

// The first that fits is taken.
constexpr Known kKnown[] = {
    {"", "Arctan Computer Ventures", "a WordPuzzle Pro file, whose layout was never published"},
    {"", "WordPuzzle Pro", "a WordPuzzle Pro file, whose layout was never published"},
    {"", "The Crossword Companion", "a WordPuzzle Pro file, whose layout was never published"},
    {"%PDF", "", "a PDF", kNoCells},
    {"%!PS", "", "a PostScript file", kNoCells},
    {"\x89PNG", "", "a PNG picture", kNoCells},
    {"\xFF\xD8\xFF", "", "a JPEG picture", kNoCells},
    {"GIF8", "\0"sv, "a GIF picture", kNoCells},
    {"RIFF", "WEBP", "a WebP picture", kNoCells},
    {"PK\3\4", "word/document.xml", "a Word document", kList},
    {"PK\3\4", "xl/workbook.xml", "an Excel workbook", kList},
    {"PK\3\4", "ppt/presentation.xml", "a PowerPoint presentation", kNoCells},
    {"PK\3\4", "application/vnd.oasis.opendocument", "an OpenDocument file", "save a list of words as CSV"},
    {"PK\3\4", "application/epub+zip", "an e-book", kNoCells},
    {"\xD0\xCF\x11\xE0", "", "an old Word or Excel file", "save a list of words as .docx, .xlsx or CSV"},
    {"{\\rtf", "", "a document in RTF", "save a list of words as plain text"},
    {"\x1F\x8B", "", "a gzip archive", "unpack it first"},
    {"7z\xBC\xAF", "", "a 7-Zip archive", "unpack it first"},
    {"Rar!\x1A", "", "a RAR archive", "unpack it first"},
    {"SQLite format 3", "", "a database, such as a clue pool", "it holds no puzzle"},
    {"", "EclipseCrossword", "an EclipseCrossword file or page"},
    {"<", "<hotpot-jcross-file", "a Hot Potatoes JCross file"},
    {"<", "<krossword", "a KrossWordPuzzle file"},
    {"<", "<AllAnswer", "a crossword in Universal Uclick's XML", kOtherDownload},
    {"<", "<gridkey", "an acrostic in the APZ format", kOtherDownload},
    {"{", "\"AllAnswer\"", "a crossword in Universal Uclick's JSON", kOtherDownload},
    {"{", "\"gridsize\"", "a puzzle in the JSON of the Wall Street Journal or The Times", kOtherDownload},
    {"{", "\"puzzle_data\"", "an acrostic or an older form of the New York Times's JSON", kOtherDownload},
    {"{", "\"vBars\"", "a puzzle in Crosshare's JSON", kOtherDownload},
    {"", "\"rawc\"", "an Amuse Labs page or its data, in which the puzzle is scrambled", kOtherDownload},
    {"", "window.rawc", "an Amuse Labs page or its data, in which the puzzle is scrambled", kOtherDownload},
    {"", "\nblooms:", "a Rows Garden", kOtherDownload},
    {"<", "<html", "a web page with no Exolve or Crossword Compiler puzzle in it", kOtherDownload},
    {"<", "<svg", "an SVG picture", kNoCells},
};

constexpr std::pair<std::string_view, std::string_view> kByExtension[] = {{".ecw", "an EclipseCrossword file"},
                                                                          {".sym", "a Sympathy file"},
                                                                          {".rg", "a Rows Garden"},
                                                                          {".rgz", "a Rows Garden"}};

}  // namespace

std::string describe_other_file(std::string_view bytes, const std::string& name) {
  const std::string head = text_head(bytes), lower_name = ascii_lower(name);
  if (trim(head).empty() && bytes.size() < 4096) return "the file is empty";
  if (lower_name.ends_with(".ccw") || (contains(bytes, "\0"sv) && contains(head, "Crossword Compiler"))) {
    return "this looks like Crossword Compiler's own .ccw, whose layout is not public; export it from that program as "
           "Crossword Compiler XML, and open that";
  }
  for (const auto& [start, mark, what, advice] : kKnown) {
    if (head.starts_with(start) && contains(bytes, mark))
      return fmt::format("this is {}; {}", what, advice.empty() ? kExport : advice);
  }
  for (const auto& [extension, what] : kByExtension) {
    if (lower_name.ends_with(extension)) return fmt::format("this looks like {}, which is not read; {}", what, kExport);
  }
  return {};
}

bool is_document_archive(std::string_view bytes) {
  const auto is_telling = [](const std::string& name) {
    return is_one_of(name, {"[Content_Types].xml", "mimetype", "xl/workbook.xml", "word/document.xml"});
  };
  return std::ranges::any_of(zip_member_names(bytes), is_telling);
}

}  // namespace gridwright::formats
