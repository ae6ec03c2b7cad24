#include "web/escape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdint>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright::web {
namespace {

struct Replacement {
  char32_t character;
  std::string_view text;
};

constexpr Replacement kHtml[] = {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}};

// Brackets would end an optional argument, and a blank line would end the paragraph.
constexpr Replacement kLatex[] = {{'\\', "\\textbackslash{}"},
                                  {'{', "\\{"},
                                  {'}', "\\}"},
                                  {'$', "\\$"},
                                  {'&', "\\&"},
                                  {'#', "\\#"},
                                  {'%', "\\%"},
                                  {'_', "\\_"},
                                  {'^', "\\textasciicircum{}"},
                                  {'~', "\\textasciitilde{}"},
                                  {'<', "\\textless{}"},
                                  {'>', "\\textgreater{}"},
                                  {'|', "\\textbar{}"},
                                  {'`', "\\textasciigrave{}"},
                                  {'[', "{[}"},
                                  {']', "{]}"},
                                  {'\n', " "},
                                  {0xA0, "~"}};

constexpr Replacement kJson[] = {{'"', "\\\""},       {'\\', "\\\\"},     {'\n', "\\n"},    {'\t', "\\t"},
                                 {'<', "\\u003c"},    {'\'', "\\u0027"},  {'&', "\\u0026"}, {'>', "\\u003e"},
                                 {0x2028, "\\u2028"}, {0x2029, "\\u2029"}};

bool is_control(char32_t c) { return (c < ' ' && c != '\n' && c != '\t') || (c >= 0x7F && c < 0xA0); }

std::string replaced(std::string_view text, std::span<const Replacement> replacements) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    const auto found = std::ranges::find(replacements, c, &Replacement::character);
    if (found != replacements.end()) {
      result += found->text;
    } else if (!is_control(c)) {
      result += to_utf8(c);
    }
  }
  return result;
}

std::string csv_field(std::string_view text) {
  // A spreadsheet would run it as a formula.
  const bool formula = !text.empty() && std::string_view("=+-@\t").find(text[0]) != std::string_view::npos;
  const std::string field = (formula ? "'" : "") + replace_all(replaced(text, {}), "\"", "\"\"");
  return field.find_first_of(",;\"\n\t") == std::string::npos ? field : "\"" + field + "\"";
}

struct StyleNames {
  bool TextStyle::* flag;
  std::string_view element, command;
};

constexpr StyleNames kStyles[] = {{&TextStyle::bold, "b", "textbf"},
                                  {&TextStyle::italic, "i", "textit"},
                                  {&TextStyle::underline, "u", "underline"},
                                  {&TextStyle::strike, "s", "sout"},
                                  {&TextStyle::subscript, "sub", "textsubscript"},
                                  {&TextStyle::superscript, "sup", "textsuperscript"}};

std::string styled_run(const TextRun& run, Target target) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(run.text, '\n')) lines.push_back(escape(line, target));
  std::string text = join(lines, target == Target::Html ? "<br>" : "\\mbox{}\\newline{}");
  for (const StyleNames& style : kStyles) {
    if (!(run.style.*style.flag)) continue;
    text = target == Target::Html ? fmt::format("<{0}>{1}</{0}>", style.element, text)
                                  : fmt::format("\\{}{{{}}}", style.command, text);
  }
  return text;
}

bool is_ascii_word(char32_t c) {
  return c < 0x80 && (std::isalnum(static_cast<int>(c)) || c == '-' || c == '_' || c == '.');
}

}  // namespace

std::optional<Target> target_for(std::string_view file_name) {
  using enum Target;
  constexpr std::pair<std::string_view, Target> kExtensions[] = {
      {".html", Html}, {".htm", Html}, {".xhtml", Html}, {".xml", Html}, {".svg", Html},  {".tex", Latex},
      {".json", Json}, {".js", Json},  {".csv", Csv},    {".tsv", Csv},  {".txt", Plain}, {".md", Html}};
  std::string name = ascii_lower(file_name);
  if (name.ends_with(".mustache")) name.erase(name.rfind('.'));
  for (const auto& [extension, target] : kExtensions) {
    if (name.ends_with(extension)) return target;
  }
  return std::nullopt;
}

std::string escape(std::string_view text, Target target) {
  switch (target) {
    case Target::Html:
      return replaced(text, kHtml);
    case Target::Latex:
      return replaced(text, kLatex);
    case Target::Json:
      return replaced(text, kJson);
    case Target::Csv:
      return csv_field(text);
    case Target::Plain:
      break;
  }
  return replaced(text, {});
}

std::string escape(const RichText& text, Target target) {
  if (target != Target::Html && target != Target::Latex) return escape(text.plain(), target);
  std::string result;
  for (const TextRun& run : text.runs()) result += styled_run(run, target);
  return result;
}

std::string css_string(std::string_view text) {
  std::string result = "'";
  for (const char32_t c : code_points(text)) {
    const bool plain = is_ascii_word(c) || c == ' ' || c >= 0xA0;
    result += plain ? to_utf8(c) : fmt::format("\\{:06x}", static_cast<std::uint32_t>(c));
    // An escape swallows one space after it.
    if (!plain) result += ' ';
  }
  return result + "'";
}

std::string url_segment(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    result += is_ascii_word(byte) ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return result;
}

std::string decimal(double number, int decimals) {
  std::string text = fmt::format("{:.{}f}", number, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

// FNV-1a.
std::string fingerprint(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return fmt::format("{:012x}", (hash ^ (hash >> 48)) & 0xFFFFFFFFFFFF);
}

}  // namespace gridwright::web
