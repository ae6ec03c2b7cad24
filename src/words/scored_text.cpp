#include "words/scored_text.hpp"

#include <algorithm>

#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "words/list_text.hpp"
#include "words/scored_lines.hpp"

namespace gridwright {
namespace {

class Reader {
 public:
  Reader(std::string_view text, const std::string& name, const Alphabet& alphabet)
      : text_(text), name_(name), alphabet_(alphabet), lines_(text, name) {}

  LoadedWords read() && {
    for (std::size_t at = 0; at < text_.size();) {
      if (++line_ % 4096 == 0) interruption_point();
      if (read_plain_line(at)) continue;
      const std::size_t end = std::min(text_.find_first_of("\r\n", at), text_.size());
      read_line(trim(text_.substr(at, end - at)));
      at = end + (text_.substr(end, 2) == "\r\n" ? 2 : 1);
    }
    finish();
    return std::move(loaded_);
  }

 private:
  /// Nearly every line of a large list is ASCII, then ;SCORE or nothing, and start-up is mostly this loop.
  bool read_plain_line(std::size_t& at) {
    constexpr std::size_t kLookahead = kMaxWordLength + 16;
    if (text_.size() - at < kLookahead) return false;
    const std::array<std::uint8_t, 256>& table = alphabet_.byte_table();
    const char* const start = text_.data() + at;
    const char* next = start;
    LetterId letters[kMaxWordLength];
    std::size_t length = 0;
    for (; next < start + kMaxWordLength; ++next) {
      const std::uint8_t letter = table[static_cast<unsigned char>(*next)];
      if (letter < Alphabet::kNoCell) {
        letters[length++] = letter;
      } else if (letter != Alphabet::kNoCell || (*next != ' ' && *next != '-' && *next != '\'' && *next != '.')) {
        break;
      }
    }
    const std::string_view written(start, next);
    int score = kDefaultScore;
    if (*next == ';' && is_digit(next[1])) {
      score = 0;
      for (const char* const last = ++next + 6; next < last && is_digit(*next); ++next)
        score = score * 10 + *next - '0';
    } else if (written.size() != length) {
      return false;
    }
    next += *next == '\r';
    if (*next != '\n' || length == 0) return false;
    loaded_.words.add({letters, length}, score, written.size() == length ? std::string_view() : trim(written));
    at = static_cast<std::size_t>(next + 1 - text_.data());
    return true;
  }

  void read_line(std::string_view line) {
    const std::optional<ScoredLine> read = lines_.read(line, line_);
    if (!read) return;
    const std::string_view written = read->written;
    const auto skip = [&](std::string_view cause) { lines_.skip(line, line_, cause); };
    if (written.size() > kMaxSpellingBytes) return skip(too_long_cause());
    const Folded folded = alphabet_.fold(written);
    if (!folded.outsider.empty()) return lines_.skip(line, line_, outsider_cause(folded.outsider, alphabet_), true);
    if (folded.letters.size() > kMaxWordLength) return skip(too_long_cause());
    if (folded.letters.empty()) {
      if (read->score) skip("it has no word");
      return;
    }
    const bool plain = is_ascii(written) && written.size() == folded.letters.size();
    loaded_.words.add(folded.letters, read->score.value_or(kDefaultScore), plain ? std::string_view() : written);
  }

  void finish() {
    loaded_.warnings = std::move(lines_).finish(loaded_.words.size());
    if (const std::size_t conflicts = loaded_.words.drop_repeats(); conflicts > 0) {
      loaded_.warnings.push_back(repeats_warning(name_, conflicts));
    }
  }

  std::string_view text_;
  const std::string& name_;
  const Alphabet& alphabet_;
  ScoredLines lines_;
  LoadedWords loaded_;
  int line_ = 0;
};

}  // namespace

LoadedWords read_scored_text(std::string_view text, const std::string& name, const Alphabet& alphabet) {
  return Reader(text, name, alphabet).read();
}

LoadedWords load_word_list(const std::string& path, const Language& language, std::string_view encoding) {
  const std::string text = decode_list(read_file(path), display_name(path), {language, std::string(encoding)});
  return read_scored_text(text, display_name(path), Alphabet(language));
}

}  // namespace gridwright
