#pragma once

#include <span>

#include "formats/format.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"

// What the xd reader and writer share.
namespace gridwright::formats::xd {

inline constexpr char kName[] = "xd";
/// Unknown header lines, clue lines, sections and style properties are Extras named by one of these and their key.
inline constexpr std::string_view kHeader = "header/", kClueData = "clue/", kSection = "section/", kStyle = "style/";
/// On a puzzle that came with voids, which most programs refuse.
inline constexpr char kVoidsExtra[] = ".voids";
/// A cell without an answer. The format's own '.' is taken for a block by most programs.
inline constexpr char kUnknown[] = "?";

inline constexpr std::pair<const char*, std::string Metadata::*> kHeaders[] = {
    {"Title", &Metadata::title},         {"Author", &Metadata::author},       {"Editor", &Metadata::editor},
    {"Copyright", &Metadata::copyright}, {"Publisher", &Metadata::publisher}, {"Date", &Metadata::date}};

/// Reads {/italic/}, {*bold*} and the like. Links, images and colours give just their text.
Markup parse_markup(std::string_view text);
/// There are no escapes, so text that looks like markup won't be read back as it was.
std::string to_markup(const RichText& text);

/// Puzzmo's "## Design": a style sheet, then a grid of its selectors.
void read_design(std::span<const Line> lines, Grid<Cell>& grid);
/// Empty if no cell needs one. Circles are left out unless `with_circles`.
std::string write_design(const Grid<Cell>& grid, bool with_circles);

/// The lines of each part of a file.
struct Sections {
  Lines metadata, grid, clues, notes, design, start;
};
bool recognises(std::string_view bytes);
/// Sections that we don't know go to `extras`.
Sections split_sections(const Lines& lines, Extras& extras);
/// The length of the "A12" that a line starts with, or 0.
std::size_t clue_name_length(std::string_view line);

Loaded read(std::string_view bytes, const ReadOptions& options);
Written write(const Document& document);

}  // namespace gridwright::formats::xd
