#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/codes.hpp"
#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/puz/puz.hpp"
#include "formats/puz/puz_file.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/features.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::puz {
namespace {

class Reader {
 public:
  Reader(std::string_view bytes, const ReadOptions& options)
      : loaded_(start_loading(options)),
        file_(parse(bytes, loaded_.warnings)),
        encoding_(options.encoding.empty() ? kLegacyEncoding : options.encoding) {
    if (is_locked() && !options.key.empty()) unlock(file_, options.key);
    // Some programs put UTF-8 in a version 1 file, and text in a legacy encoding is hardly ever valid as that.
    Bytes text = join(file_.clues, "\n");
    for (const Bytes* field : {&file_.title, &file_.author, &file_.copyright, &file_.notes}) text += "\n" + *field;
    is_utf8_ = file_.version >= "2" || (options.encoding.empty() && !is_ascii(text) && is_valid_utf8(text));
    if (!is_utf8_ && is_one_of(file_.version, {"1.2", "1.2c", "1.4"})) keep(kVersionExtra, file_.version);
    if (const std::string all = decode(text); all != with_plain_punctuation(all) && file_.version < "2")
      keep(kCurlyExtra, "");
  }

  Loaded read() {
    puzzle_.rules = Crossword{.diagramless = file_.type == kDiagramless};
    puzzle_.metadata = {.title = read_markup(decode(file_.title)).plain(),
                        .author = read_markup(decode(file_.author)).plain(),
                        .copyright = read_markup(decode(file_.copyright)).plain(),
                        .notes = RichText(flattened(read_markup(decode(file_.notes))))};
    read_grid();
    read_clues();
    if (is_locked()) keep_locked_answers();
    if (has_answers()) read_rebuses();
    read_guesses();
    read_flags();
    read_timer();
    for (const Section& section : file_.sections) {
      keep(std::string(kSectionExtra) + section.name, encode_base64(section.data));
    }
    Grid<Guess>& guesses = loaded_.document.progress.guesses;
    if (std::ranges::all_of(guesses, [](const Guess& guess) { return guess == Guess{}; })) guesses = {};
    return std::move(loaded_);
  }

 private:
  bool is_locked() const { return file_.state & kLocked; }
  bool has_answers() const { return !(file_.state & (kLocked | kNoSolution)); }
  std::size_t index(Pos pos) const { return static_cast<std::size_t>(pos.row * file_.width + pos.col); }
  void keep(std::string name, std::string value) {
    puzzle_.extras.push_back({kName, std::move(name), std::move(value)});
  }
  void warn(std::string message) { loaded_.warnings.push_back({{}, std::move(message)}); }

  std::string decode(std::string_view bytes) const {
    const bool as_is = is_ascii(bytes) || (is_utf8_ && is_valid_utf8(bytes));
    std::string text = as_is ? std::string(bytes) : from_encoding(bytes, encoding_);
    if (contains(text, "\r")) text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    return std::string(trim(text));
  }

  std::string cell(char byte) const {
    return byte == kEmpty || static_cast<unsigned char>(byte) <= ' ' ? "" : decode({&byte, 1});
  }

  /// Removes the section, so that those left over are the unknown ones.
  std::optional<Bytes> take_section(std::string_view name) {
    const auto found = std::ranges::find(file_.sections, name, &Section::name);
    if (found == file_.sections.end()) return std::nullopt;
    Bytes data = std::move(found->data);
    std::erase_if(file_.sections, [&](const Section& section) { return section.name == name; });
    return data;
  }

  /// A byte a cell; zeros if the section is absent.
  Bytes take_grid_section(std::string_view name) {
    const std::size_t cells = file_.solution.size();
    Bytes data = take_section(name).value_or(Bytes(cells, '\0'));
    if (data.size() == cells) return data;
    throw Error(fmt::format("the {} section has {}, but the grid has {}", name, counted(data.size(), "byte"),
                            counted(cells, "square")));
  }

  void read_grid() {
    puzzle_.grid = new_grid(file_.width, file_.height);
    const bool colon_is_void = file_.type != kDiagramless;
    for (const Pos pos : puzzle_.grid.positions()) {
      const char byte = file_.solution[index(pos)];
      if (is_block(byte)) {
        puzzle_.grid[pos].kind = byte == ':' && colon_is_void ? CellKind::Void : CellKind::Block;
      } else if (has_answers()) {
        puzzle_.grid[pos].solution = cell(byte);
      }
    }
    if (colon_is_void && contains(file_.solution, ":")) keep(kVoidsExtra, "");
  }

  void read_clues() {
    Assembler assembler(puzzle_);
    if (assembler.runs().size() != file_.clues.size()) {
      throw Error(fmt::format("the file has {}, but its grid has {}", counted(file_.clues.size(), "clue"),
                              counted(assembler.runs().size(), "entry", "entries")));
    }
    puzzle_.clue_lists = {{.role = ListRole::Across}, {.role = ListRole::Down}};
    for (std::size_t i = 0; const Path& run : assembler.runs()) {
      const std::string source = decode(file_.clues[i++]);
      Clue clue{.text = read_markup(source)};
      if (clue.text != RichText(source) && source != escape_html(clue.text.plain()))
        clue.extras.push_back({kName, kSourceExtra, source});
      assembler.add_clue(list_for(puzzle_, role_of(*axis_of(run))), std::move(clue), {run});
    }
    assembler.finish();
  }

  void keep_locked_answers() {
    keep(kLockedExtra, fmt::format("{} {}", file_.lock_checksum, encode_base64(file_.solution)));
    loaded_.warnings.push_back(
        {{}, "the answers are locked, so the puzzle opens without them; its key unlocks it", Code::Locked, "key"});
  }

  void read_rebuses() {
    std::map<std::int64_t, std::string> table;
    const Bytes items = take_section("RTBL").value_or("");
    for (const std::string_view item : split(items, ';')) {
      const std::size_t colon = item.find(':');
      const auto key = colon == std::string_view::npos ? std::nullopt : parse_integer(item.substr(0, colon));
      if (key) table[*key] = to_nfc(decode(item.substr(colon + 1)));
    }
    const Bytes keys = take_grid_section("GRBS");
    for (const Pos pos : puzzle_.grid.positions()) {
      const int key = (keys[index(pos)] & 0xFF) - 1;
      if (key < 0 || !is_letter(puzzle_.grid, pos)) continue;
      if (const auto found = table.find(key); found != table.end()) {
        puzzle_.grid[pos].solution = found->second;
      } else {
        warn(fmt::format("{} names rebus {}, which the file lacks, so it keeps its one letter", to_string(pos), key));
      }
    }
  }

  void read_guesses() {
    Grid<Guess>& guesses = loaded_.document.progress.guesses = {file_.width, file_.height};
    const Bytes section = take_section("RUSR").value_or("");
    const std::vector<std::string_view> rebuses = split(section, '\0');
    for (const Pos pos : puzzle_.grid.positions()) {
      if (!is_letter(puzzle_.grid, pos)) continue;
      const std::size_t at = index(pos);
      // In a diagramless the solver may have put a block where a letter belongs.
      if (!is_block(file_.guesses[at]) || file_.type == kDiagramless) guesses[pos].text = cell(file_.guesses[at]);
      if (at < rebuses.size() && !rebuses[at].empty()) guesses[pos].text = decode(rebuses[at]);
    }
  }

  void read_flags() {
    const Bytes flags = take_grid_section("GEXT");
    for (const Pos pos : puzzle_.grid.positions()) {
      const int set = flags[index(pos)];
      Guess& guess = loaded_.document.progress.guesses[pos];
      if (set & kCircled) puzzle_.grid[pos].style.shape = Shape::Circle;
      if (set & kRevealed) guess.status = GuessStatus::Revealed;
      guess.marked_wrong = set & kWrongNow;
      guess.was_wrong = set & kWrongEarlier;
    }
  }

  void read_timer() {
    const std::optional<Bytes> timer = take_section("LTIM");
    if (!timer) return;
    const std::vector<std::string_view> fields = split(*timer, ',');
    const std::int64_t seconds = fields.size() == 2 ? parse_integer(fields[0]).value_or(-1) : -1;
    if (seconds < 0 || seconds > INT32_MAX) return warn("the timer can't be read, so it starts again");
    loaded_.document.progress.elapsed = std::chrono::seconds(seconds);
    loaded_.document.progress.timer_running = trim(fields[1]) == "0";
  }

  Loaded loaded_;
  Puzzle& puzzle_ = loaded_.document.puzzle;
  File file_;
  std::string encoding_;
  bool is_utf8_ = false;
};

}  // namespace

RichText read_markup(const std::string& text) {
  // Such a text may well be about tags.
  if (std::ranges::count(text, '<') > kMaxNesting) return RichText(text);
  const Markup markup = parse_html(text);
  const bool is_marked_up = contains(text, "</") || contains(ascii_lower(text), "<br") || !markup.text.has_styles();
  return markup.complete && is_marked_up ? markup.text : RichText(text);
}

std::string with_plain_punctuation(std::string text) {
  constexpr std::pair<std::string_view, std::string_view> kPlain[] = {
      {"“", "\""}, {"”", "\""}, {"„", "\""},  {"‘", "'"}, {"’", "'"},    {"‚", "'"},  {"‹", "'"}, {"›", "'"},
      {"—", "--"}, {"–", "-"},  {"…", "..."}, {"•", "·"}, {"™", "(TM)"}, {"œ", "oe"}, {"Œ", "OE"}};
  if (is_ascii(text)) return text;
  for (const auto& [curly, plain] : kPlain) text = replace_all(text, curly, plain);
  return text;
}

Loaded read(std::string_view bytes, const ReadOptions& options) { return Reader(bytes, options).read(); }

}  // namespace gridwright::formats::puz

namespace gridwright::formats {

Format puz_format() { return {puz::kName, "Across Lite binary", {".puz"}, puz::has_header, puz::read, puz::write}; }

}  // namespace gridwright::formats
