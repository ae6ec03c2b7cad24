#pragma once

#include "base/json.hpp"
#include "formats/support/fitted.hpp"
#include "model/entries.hpp"

// What the ipuz reader and writer share.
namespace gridwright::formats::ipuz {

inline constexpr char kName[] = "ipuz";
/// Unknown members are Extras named by one of these and their key.
inline constexpr char kOwn[] = "/", kStyle[] = "style/", kMark[] = "mark/";
/// On a list whose key was "DIRECTION:Title".
inline constexpr char kDirectionExtra[] = ".direction";
inline constexpr char kOriginExtra[] = ".origin";
/// Extensions, named as the format asks. The second gives a clue's place among those of its cell.
inline constexpr char kLanguageKey[] = "org.gridwright:language", kSlotKey[] = "org.gridwright:slot";
/// The titles of the Across and Down lists, since some programs refuse the format's own "Across:Title".
inline constexpr char kTitlesKey[] = "org.gridwright:titles";
/// Marks an item that is only there so that every entry has one.
inline constexpr char kFillerKey[] = "org.gridwright:filler";
inline constexpr char kLocaleKey[] = "org.libipuz:locale";

struct TextField {
  const char* key;
  std::string Metadata::* member;
  bool is_html;
};
inline constexpr TextField kTextFields[] = {{"title", &Metadata::title, true},
                                            {"author", &Metadata::author, true},
                                            {"editor", &Metadata::editor, true},
                                            {"copyright", &Metadata::copyright, true},
                                            {"publisher", &Metadata::publisher, true},
                                            {"difficulty", &Metadata::difficulty, true},
                                            {"url", &Metadata::url, false},
                                            {"uniqueid", &Metadata::identifier, false}};
inline constexpr std::pair<const char*, RichText Metadata::*> kRichFields[] = {
    {"intro", &Metadata::instructions}, {"notes", &Metadata::notes}, {"explanation", &Metadata::explanation}};
inline constexpr std::pair<const char*, std::optional<Color> CellStyle::*> kColors[] = {
    {"color", &CellStyle::fill},
    {"colortext", &CellStyle::ink},
    {"colorborder", &CellStyle::border},
    {"colorbar", &CellStyle::bar}};
/// In the order of Side.
inline constexpr std::string_view kSides = "TRBL";

/// The boxes that a sudoku of this size has unless it lists its zones: as cell as can be, and wider than high.
Sudoku usual_boxes(int size);
/// A file lists clues and not entries. These are the runs without a clue that count as entries all the same.
std::vector<Path> implied_entries(const Puzzle& puzzle, const std::vector<Path>& runs);
/// The format has no arrows, so an answer that doesn't run straight on from its clue cell is given one.
Grid<std::vector<Arrow>> implied_arrows(const Puzzle& puzzle);

/// Markup that styled text has no room for is kept in `extras`, and written again while it says the same.
RichText read_html(const Json& value, std::string_view key, Extras& extras);
std::string write_html(const RichText& text, std::string_view key, const Extras& extras);

/// Keeps each member that was not taken, as an Extra named `prefix` + its key.
void keep_unknown(const Json& object, std::string_view prefix, Extras& extras);
/// Puts back what keep_unknown kept, except members that are set already.
void restore_unknown(Json& object, std::string_view prefix, const Extras& extras);

void read_grid(const Json& root, Loaded& loaded);
void read_clues(const Json& root, Loaded& loaded);
Loaded read(std::string_view bytes, const ReadOptions& options);

/// 12, but "012" and "12a".
Json number_or_text(const std::string& text);
void write_grid(Fitted& fitted, Json& root);
void write_clues(Fitted& fitted, Json& root);
Written write(const Document& document);

}  // namespace gridwright::formats::ipuz
