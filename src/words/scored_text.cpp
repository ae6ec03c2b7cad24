#include "words/scored_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

constexpr std::size_t kSkipsToList = 5;
constexpr auto kNowhere = std::string_view::npos;

struct Fields {
  std::string_view word, score;
  char separator = 0;
};

std::string_view unquote(std::string_view field) {
  for (const std::string_view blank : {"\u00A0", "\uFEFF"}) {
    while ((field = trim(field)).starts_with(blank)) field.remove_prefix(blank.size());
    while ((field = trim(field)).ends_with(blank)) field.remove_suffix(blank.size());
  }
  const bool quoted = field.size() >= 2 && field.front() == '"' && field.back() == '"';
  return quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

/// Spreadsheets may write 50 as 50.0 or 50,0.
std::optional<double> parse_score(std::string_view field) {
  return parse_number(replace_all(replace_all(unquote(field), ",", "."), "−", "-"));
}

std::string_view up_to(std::string_view text, std::string_view separators) {
  return text.substr(0, text.find_first_of(separators));
}

/// A phrase may itself hold commas and spaces, so those part fields only before a number.
Fields split_fields(std::string_view line) {
  const std::size_t word_end = line.starts_with('"') ? std::min(line.find('"', 1), line.size()) : 0;
  const std::size_t firm = line.find_first_of(";\t", word_end);
  for (std::size_t comma = line.find(',', word_end); comma < firm; comma = line.find(',', comma + 1)) {
    const std::string_view rest = line.substr(comma + 1);
    if (firm != kNowhere && line[firm] == ';' && parse_score(up_to(line.substr(firm + 1), ";"))) break;
    const std::string_view score = up_to(rest, rest.starts_with('"') ? ";\t" : ",;\t");
    if (parse_score(score)) return {line.substr(0, comma), score, ','};
    if (parse_score(up_to(rest, ","))) return {line.substr(0, comma), up_to(rest, ","), ','};
  }
  if (firm != kNowhere) return {line.substr(0, firm), up_to(trim(line.substr(firm + 1)), ";\t"), line[firm]};
  const std::size_t space = line.rfind(' ');
  if (space != kNowhere && parse_score(line.substr(space))) return {line.substr(0, space), line.substr(space), ' '};
  return {line};
}

/// What most lines have between word and score, or 0 if they have no score; nothing if the lines disagree.
std::optional<char> usual_separator(std::string_view text) {
  std::array<std::size_t, 128> counts{};
  std::size_t lines = 0;
  for (const std::string_view line : split_lines(text.substr(0, 2048))) {
    if (trim(line).empty() || line.starts_with('#')) continue;
    ++counts[static_cast<std::size_t>(split_fields(trim(line)).separator)];
    ++lines;
  }
  const auto most = std::ranges::max_element(counts);
  if (*most * 3 < lines * 2) return std::nullopt;
  return static_cast<char>(most - counts.begin());
}

class Reader {
 public:
  Reader(std::string_view text, const std::string& name, const Alphabet& alphabet)
      : text_(text), name_(name), alphabet_(alphabet), usual_separator_(usual_separator(text)) {}

  LoadedWords read() && {
    for (std::size_t at = 0; at < text_.size();) {
      ++line_;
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
      if (letter < Alphabet::kNoSquare) {
        letters[length++] = letter;
      } else if (letter != Alphabet::kNoSquare || (*next != ' ' && *next != '-' && *next != '\'' && *next != '.')) {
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
    if (line.starts_with('#')) return;
    Fields fields = split_fields(line);
    // In a list without scores, "Catch 22" is a phrase.
    if (fields.separator == ' ' && usual_separator_ == '\0') fields = {line};
    // And in one of WORD,SCORE, "word,score" is a heading.
    if (const std::size_t comma = line.rfind(',');
        fields.separator == 0 && usual_separator_ == ',' && comma != kNowhere && line.substr(comma, 2) != ", ") {
      fields = {line.substr(0, comma), line.substr(comma + 1), ','};
    }

    const std::string_view written = unquote(fields.word);
    const std::optional<double> score = unquote(fields.score).empty() ? kDefaultScore : parse_score(fields.score);
    if (!score) return skip(line, "its score is not a number");
    if (std::abs(*score) > kMaxScore) return skip(line, fmt::format("its score is beyond the limit of {}", kMaxScore));
    const std::string too_long = fmt::format("it is longer than the limit of {} letters", kMaxWordLength);
    if (written.size() > std::size_t{kMaxWordLength} * 32) return skip(line, too_long);
    const Folded folded = alphabet_.fold(written);
    if (!folded.outsider.empty()) {
      ++outsiders_;
      return skip(line, fmt::format("\"{}\" is not in the {} alphabet", folded.outsider, alphabet_.name()));
    }
    if (folded.letters.size() > kMaxWordLength) return skip(line, too_long);
    if (folded.letters.empty()) {
      if (!unquote(fields.score).empty()) skip(line, "it has no word");
      return;
    }
    const bool plain = is_ascii(written) && written.size() == folded.letters.size();
    loaded_.words.add(folded.letters, static_cast<int>(std::lround(*score)), plain ? std::string_view() : written);
  }

  void skip(std::string_view line, std::string_view cause) {
    if (++skipped_ > kSkipsToList) return;
    std::string shown;
    for (int room = 40; room > 0 && !line.empty(); --room) shown += to_utf8(take_code_point(line));
    loaded_.warnings.push_back(
        {{name_, line_}, fmt::format("skipped \"{}{}\": {}", shown, line.empty() ? "" : "…", cause)});
  }

  void finish() {
    const std::string hint = outsiders_ > loaded_.words.size() ? "; does it need --language or --alphabet?" : "";
    if (loaded_.words.size() == 0) {
      if (skipped_ == 0) throw Error({name_}, "the word list is empty");
      const Diagnostic& first = loaded_.warnings.front();
      throw Error(first.location, fmt::format("the list has no usable word: {}{}", first.message, hint));
    }
    if (skipped_ > kSkipsToList) {
      loaded_.warnings.push_back({{name_}, fmt::format("skipped {} in all{}", counted(skipped_, "line"), hint)});
    }
    if (const std::size_t conflicts = loaded_.words.drop_repeats(); conflicts > 0) {
      loaded_.warnings.push_back({{name_},
                                  fmt::format("skipped {} of a word with another score; the first score stands",
                                              counted(conflicts, "repeat"))});
    }
  }

  std::string_view text_;
  const std::string& name_;
  const Alphabet& alphabet_;
  std::optional<char> usual_separator_;
  LoadedWords loaded_;
  int line_ = 0;
  std::size_t skipped_ = 0, outsiders_ = 0;
};

}  // namespace

LoadedWords read_scored_text(std::string_view text, const std::string& name, const Alphabet& alphabet) {
  return Reader(text, name, alphabet).read();
}

LoadedWords load_word_list(const std::string& path, const Language& language, std::string_view encoding) {
  const std::string text = decode_text(read_file(path), encoding, language.legacy_encoding);
  if (text.find('\0') != std::string::npos) {
    throw Error({display_name(path)}, "this is not a text file; save the list as text, one WORD;SCORE a line");
  }
  return read_scored_text(text, display_name(path), Alphabet(language));
}

}  // namespace gridwright
