#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/puz/puz.hpp"
#include "formats/puz/puz_file.hpp"
#include "formats/support/html.hpp"
#include "formats/support/standard.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::puz {
namespace {

constexpr int kMaxSide = 255;
constexpr std::size_t kMaxRebuses = 254, kMaxCount = 0xFFFF;

Capacity capacity(const Puzzle& puzzle) {
  using enum Feature;
  Capacity capacity{kName,
                    ".puz",
                    {Title, Copyright, Notes, Diagramless, LowerCase, Circles, Clues, ClueStyles, LineBreaks, Guesses,
                     Revealed, WrongMarks, Timer}};
  // Many programs take ':' for a letter, so only a puzzle that came with it gets it back.
  const bool is_plain = traits(puzzle.rules).kind == PuzzleKind::Crossword;
  if (is_plain && find_extra(puzzle.extras, kName, kVoidsExtra)) capacity.features.push_back(Voids);
  return capacity;
}

class Writer {
 public:
  explicit Writer(const Document& document) : fitted_(document, capacity(document.puzzle)) {}

  Written write() {
    const std::vector<StandardEntry> entries = standard_entries(fitted_);
    note_empty_clues(fitted_, entries);
    if (grid_.width() > kMaxSide || grid_.height() > kMaxSide) fitted_.refuse("a grid of over 255 squares a side");
    const Metadata& about = puzzle_.metadata;
    file_ = {.width = grid_.width(),
             .height = grid_.height(),
             .type = traits(puzzle_.rules).hides_pattern ? kDiagramless : kNormal,
             .title = safe(about.title),
             .author = safe(about.author),
             .copyright = safe(about.copyright),
             .notes = replace_all(safe(about.notes.plain()), "\n", "\r\n")};
    write_clues(entries);
    report_cells();
    choose_encoding();
    write_solution();
    write_timer();
    write_flags();
    write_guesses();
    restore_sections();
    for (const Section& section : file_.sections) {
      if (section.data.size() > kMaxCount) fitted_.refuse("this much rebus text");
    }
    return fitted_.written(serialise(file_));
  }

 private:
  static std::string safe(const std::string& text) {
    return read_markup(text) == RichText(text) ? text : escape_html(text);
  }

  /// Across Lite shows tags as they are, so only a clue that came with them gets them back.
  void write_clues(const std::vector<StandardEntry>& entries) {
    std::size_t styled = 0;
    for (const StandardEntry& entry : entries) {
      const std::string* source = entry.clue ? find_extra(entry.clue->extras, kName, kSourceExtra) : nullptr;
      const bool is_kept = source && !contains(*source, {"\0", 1}) && read_markup(*source) == entry.text();
      styled += !is_kept && entry.text().has_styles();
      file_.clues.push_back(is_kept ? *source : safe(flattened(entry.text())));
    }
    fitted_.lose(styled, "clue's formatting", "dropped", "has none", "clues' formatting");
  }

  void report_cells() {
    constexpr std::size_t kLongestTyped = 8;
    std::size_t strange = 0, long_ones = 0;
    for (const Cell& cell : grid_) {
      strange += ascii_upper(cell.solution).find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@#$%&+?") !=
                 std::string::npos;
      long_ones += code_points(cell.solution).size() > kLongestTyped;
    }
    constexpr std::string_view kFate = "written that Across Lite can't take";
    fitted_.note(strange, "square", kFate, "is meant for A to Z, digits and @#$%&+?");
    fitted_.note(long_ones, "rebus square", kFate, "is meant for 8 letters in a square at most");
  }

  // Version 2.0 is the only one with Unicode, but some programs can't open it.
  void choose_encoding() {
    std::vector<Bytes*> texts{&file_.title, &file_.author, &file_.copyright, &file_.notes};
    for (Bytes& clue : file_.clues) texts.push_back(&clue);
    std::string all, cells;
    for (const Bytes* text : texts) all += *text + "\n";
    for (const Pos pos : grid_.positions()) cells += grid_[pos].solution + guesses_[pos].text;
    const bool keeps_curly = find_extra(puzzle_.extras, kName, kCurlyExtra) != nullptr;
    if (!keeps_curly) all = with_plain_punctuation(all);
    const std::optional<Bytes> legacy =
        is_ascii(all) ? all : to_encoding(all, keeps_curly ? kLegacyEncoding : "iso-8859-1");
    const bool looks_like_utf8 = legacy && !is_ascii(*legacy) && is_valid_utf8(*legacy);
    is_utf8_ = !legacy || looks_like_utf8 || (!is_ascii(cells) && !to_encoding(cells, kLegacyEncoding));
    const std::string* version = find_extra(puzzle_.extras, kName, kVersionExtra);
    file_.version = is_utf8_ ? "2.0" : version && is_one_of(*version, {"1.2", "1.2c", "1.4"}) ? *version : "1.3";
    std::size_t changed = 0;
    for (Bytes* text : texts) {
      if (!is_utf8_ && !keeps_curly) changed += static_cast<std::size_t>(reset(*text, with_plain_punctuation(*text)));
      *text = encode(*text);
    }
    fitted_.note(changed, "text", "given plain quotes and dashes", "has no others that every program shows");
  }

  Bytes encode(const std::string& text) const {
    return is_utf8_ || is_ascii(text) ? text : to_encoding(text, kLegacyEncoding).value_or("");
  }

  /// The byte for a cell's text, or 0 if it needs the rebus sections.
  char one_byte(const std::string& text) const {
    const Bytes bytes = encode(text);
    return bytes.size() == 1 && bytes[0] != kEmpty && !is_block(bytes[0]) ? bytes[0] : '\0';
  }

  char block_byte(const Cell& cell) const {
    return cell.kind == CellKind::Void || file_.type == kDiagramless ? ':' : '.';
  }

  void write_solution() {
    const bool unknown = std::ranges::all_of(grid_, [](const Cell& cell) { return cell.solution.empty(); });
    std::map<std::string, std::size_t> keys;
    Bytes rebus_grid, table;
    for (const Cell& cell : grid_) {
      char byte = cell.kind != CellKind::Letter ? block_byte(cell)
                  : unknown                     ? 'X'
                  : cell.solution.empty()       ? kEmpty
                                                : one_byte(cell.solution);
      std::size_t key = 0;
      if (byte == '\0') {
        const auto [item, is_new] = keys.emplace(cell.solution, keys.size() + 1);
        if (contains(cell.solution, ";")) fitted_.refuse("a rebus with a semicolon in it");
        if (keys.size() > kMaxRebuses) fitted_.refuse(fmt::format("more than {} different rebuses", kMaxRebuses));
        if (is_new) table += fmt::format("{:2}:{};", item->second, encode(cell.solution));
        key = item->second + 1;
        byte = stand_in(cell.solution);
      }
      file_.solution += byte;
      rebus_grid += static_cast<char>(key);
    }
    if (unknown) file_.state = kNoSolution;
    if (!keys.empty()) file_.sections = {{"GRBS", rebus_grid}, {"RTBL", table}};
    if (const std::string* locked = find_extra(puzzle_.extras, kName, kLockedExtra)) restore_lock(*locked);
  }

  void restore_lock(std::string_view extra) {
    const std::vector<std::string_view> fields = split(extra, ' ');
    const Bytes scrambled = decode_base64(fields.back()).value_or("");
    if (file_.state != kNoSolution || !std::ranges::equal(scrambled, file_.solution, {}, is_block, is_block)) {
      return fitted_.lose(1, "the locked answers", "dropped", "can't keep them once the grid has changed");
    }
    file_.solution = scrambled;
    file_.state = kLocked;
    file_.lock_checksum = static_cast<std::uint16_t>(parse_integer(fields[0]).value_or(0));
  }

  void write_timer() {
    const Progress& progress = fitted_.document.progress;
    if (progress.elapsed.count() == 0 && !progress.timer_running) return;
    file_.sections.push_back({"LTIM", fmt::format("{},{}", progress.elapsed.count(), progress.timer_running ? 0 : 1)});
  }

  void write_flags() {
    Bytes flags;
    for (const Pos pos : grid_.positions()) {
      const Guess& guess = guesses_[pos];
      flags += static_cast<char>((grid_[pos].style.shape ? kCircled : 0) |
                                 (guess.status == GuessStatus::Revealed ? kRevealed : 0) |
                                 (guess.marked_wrong ? kWrongNow : 0) | (guess.was_wrong ? kWrongEarlier : 0));
    }
    if (flags.find_first_not_of('\0') != Bytes::npos) file_.sections.push_back({"GEXT", flags});
  }

  void write_guesses() {
    Bytes rebuses;
    for (const Pos pos : grid_.positions()) {
      // The nearest thing to a given letter is one that is filled in already.
      const std::string& text = fitted_.original.grid[pos].given ? grid_[pos].solution : guesses_[pos].text;
      char byte = !is_letter(grid_, pos) ? block_byte(grid_[pos]) : text.empty() ? kEmpty : one_byte(text);
      if (file_.type == kDiagramless && is_letter(grid_, pos) && is_one_of(text, {".", ":"})) byte = text[0];
      if (byte == '\0') rebuses += encode(text);
      rebuses += '\0';
      file_.guesses += byte == '\0' ? stand_in(text) : byte;
    }
    if (rebuses.size() > file_.guesses.size()) file_.sections.push_back({"RUSR", rebuses});
  }

  void restore_sections() {
    for (const Extra& extra : puzzle_.extras) {
      if (!extra.name.starts_with(kSectionExtra) || extra.name.size() != kSectionExtra.size() + 4) continue;
      const std::string name = extra.name.substr(kSectionExtra.size());
      // The rebuses of answers that we can't see mean nothing once the grid has answers of its own.
      if (file_.state == 0 && is_one_of(name, {"GRBS", "RTBL"})) continue;
      const Bytes data = decode_base64(extra.value).value_or("");
      if (name != "GRBS" || data.size() == file_.solution.size()) file_.sections.push_back({name, data});
    }
    constexpr std::string_view kOrder[] = {"GRBS", "RTBL", "LTIM", "GEXT", "RUSR"};
    std::ranges::stable_sort(file_.sections, {},
                             [&](const Section& section) { return std::ranges::find(kOrder, section.name); });
  }

  Fitted fitted_;
  const Puzzle& puzzle_ = fitted_.puzzle;
  const Grid<Cell>& grid_ = puzzle_.grid;
  const Grid<Guess>& guesses_ = fitted_.document.progress.guesses;
  File file_;
  bool is_utf8_ = false;
};

}  // namespace

Written write(const Document& document) { return Writer(document).write(); }

}  // namespace gridwright::formats::puz
