#include "words/hunspell.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <unordered_set>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/folders.hpp"
#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "words/list_text.hpp"

// The library itself only judges words; it can't list them. The format is that of the manual page hunspell(5).
namespace gridwright {
namespace {

using Flags = std::u32string;

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  while (!(line = trim(line)).empty()) {
    fields.push_back(line.substr(0, line.find_first_of(" \t")));
    line.remove_prefix(fields.back().size());
  }
  return fields;
}

bool has(const Flags& flags, char32_t flag) { return flag != 0 && flags.find(flag) != Flags::npos; }

struct Affix {
  struct Place {
    std::u32string letters;
    bool negated = false;
  };
  bool is_prefix = false, crosses = false;
  std::string strip, add;
  Flags next;  // what may be added after it
  std::vector<Place> condition;

  void read_condition(std::string_view text) {
    const std::u32string all = code_points(text);
    for (std::size_t at = 0; at < all.size(); ++at) {
      if (all[at] != U'[') {
        condition.push_back(all[at] == U'.' ? Place{{}, true} : Place{{all[at]}});
        continue;
      }
      const std::size_t end = std::min(all.find(U']', at), all.size());
      const bool negated = all[at + 1] == U'^';
      condition.push_back({all.substr(at + 1 + negated, end - at - 1 - negated), negated});
      at = end;
    }
  }

  std::optional<std::string> applied_to(const std::string& word, const std::u32string& letters) const {
    if (letters.size() < condition.size() || word.size() < strip.size()) return std::nullopt;
    if (is_prefix ? !word.starts_with(strip) : !word.ends_with(strip)) return std::nullopt;
    const std::size_t start = is_prefix ? 0 : letters.size() - condition.size();
    for (std::size_t at = 0; at < condition.size(); ++at) {
      if (has(condition[at].letters, letters[start + at]) == condition[at].negated) return std::nullopt;
    }
    return is_prefix ? add + word.substr(strip.size()) : word.substr(0, word.size() - strip.size()) + add;
  }
};

class Expander {
 public:
  Expander(std::string_view affixes, const std::string& name) {
    int number = 0;
    for (const std::string_view line : split_lines(affixes)) {
      ++number;
      const std::vector<std::string_view> fields = fields_of(line);
      if (fields.size() < 2) continue;
      if (fields[0] != "PFX" && fields[0] != "SFX") {
        read_option(fields[0], fields[1]);
      } else if (!read_affix(fields)) {
        throw Error({name, number}, fmt::format("this {} rule lacks a field", fields[0]));
      }
    }
  }

  void expand(std::string_view line) {
    line = line.substr(0, line.find('\t'));
    // Morphological fields, as in "drink po:verb", follow a space.
    if (const std::size_t colon = line.find(':');
        colon != std::string_view::npos && colon > 3 && line[colon - 3] == ' ') {
      line = line.substr(0, colon - 3);
    }
    std::size_t slash = line.find('/');
    while (slash != std::string_view::npos && slash > 0 && line[slash - 1] == '\\') slash = line.find('/', slash + 1);
    const std::string word = replace_all(trim(line.substr(0, slash)), "\\/", "/");
    const std::string_view rest = slash == std::string_view::npos ? "" : line.substr(slash + 1);
    const Flags flags = read_flags(rest.substr(0, rest.find(' ')));
    if (word.empty() || word.starts_with('#')) return;
    if (has(flags, forbidden_)) forbidden_words_.insert(word);
    if (has(flags, forbidden_) || has(flags, compound_only_) || has(flags, never_suggested_)) return;
    if (!has(flags, needs_affix_)) keep(word);
    add_suffixes(word, flags, flags, 1);
    for_each_form(word, flags, true, [&](const Affix& prefix, const std::string& form) {
      if (stands_alone(prefix)) keep(form);
      if (!has(prefix.next, circumfix_)) add_suffixes(form, prefix.next, {}, 2);
    });
  }

  void forget_affixes() { classes_.clear(); }

  std::vector<std::string> words() && {
    std::erase_if(words_, [&](const std::string& word) { return forbidden_words_.contains(word); });
    std::ranges::stable_partition(words_, [](const std::string& word) { return to_lower(word) == word; });
    return std::move(words_);
  }

 private:
  void read_option(std::string_view option, std::string_view value) {
    const auto flag = [&] { return parse_flags(value)[0]; };
    if (option == "FLAG") flag_kind_ = value;
    if (option == "NEEDAFFIX" || option == "PSEUDOROOT") needs_affix_ = flag();
    if (option == "FORBIDDENWORD") forbidden_ = flag();
    if (option == "ONLYINCOMPOUND") compound_only_ = flag();
    if (option == "NOSUGGEST") never_suggested_ = flag();
    if (option == "CIRCUMFIX") circumfix_ = flag();
    // The first AF line is their count, which takes the place of alias 0.
    if (option == "AF") aliases_.push_back(parse_flags(value));
  }

  bool read_affix(const std::vector<std::string_view>& fields) {
    const Flags flag = parse_flags(fields[1]);
    if (fields.size() < 4 || flag.empty()) return false;
    Class& owner = classes_[{fields[0] == "PFX", flag[0]}];
    if (owner.expected <= 0) {
      owner.crosses = fields[2] == "Y";
      owner.expected = parse_integer(fields[3]).value_or(0);
      return true;
    }
    --owner.expected;
    const std::vector<std::string_view> added = split(fields[3], '/');
    const auto text = [](std::string_view field) { return std::string(field == "0" ? "" : field); };
    Affix affix{fields[0] == "PFX", owner.crosses, text(fields[2]), text(added[0])};
    if (added.size() > 1) affix.next = read_flags(added[1]);
    if (fields.size() > 4) affix.read_condition(fields[4]);
    owner.affixes.push_back(std::move(affix));
    return true;
  }

  Flags parse_flags(std::string_view text) const {
    Flags flags;
    if (flag_kind_ == "num") {
      for (const std::string_view number : split(text, ',')) {
        flags += static_cast<char32_t>(parse_integer(number).value_or(-1) + 1);
      }
      return flags;
    }
    std::u32string all = code_points(text);
    if (flag_kind_ != "long") return all;
    for (std::size_t at = 0; at + 1 < all.size(); at += 2) flags += all[at] << 16 | all[at + 1];
    return flags;
  }

  Flags read_flags(std::string_view text) const {
    if (aliases_.empty()) return parse_flags(text);
    const std::int64_t alias = parse_integer(text).value_or(0);
    return alias > 0 && alias < std::ssize(aliases_) ? aliases_[static_cast<std::size_t>(alias)] : Flags();
  }

  template <typename Visit>
  void for_each_form(const std::string& word, const Flags& flags, bool prefixes, const Visit& visit) const {
    const std::u32string letters = flags.empty() ? U"" : code_points(word);
    for (const char32_t flag : flags) {
      const auto found = classes_.find({prefixes, flag});
      if (found == classes_.end()) continue;
      for (const Affix& affix : found->second.affixes) {
        if (has(affix.next, compound_only_) || has(affix.next, forbidden_)) continue;
        if (const std::optional<std::string> form = affix.applied_to(word, letters)) visit(affix, *form);
      }
    }
  }

  bool stands_alone(const Affix& affix) const { return !has(affix.next, needs_affix_) && !has(affix.next, circumfix_); }

  /// A word takes two suffixes at most, and one prefix.
  void add_suffixes(const std::string& word, const Flags& flags, const Flags& root_flags, int depth) {
    for_each_form(word, flags, false, [&](const Affix& suffix, const std::string& form) {
      if (stands_alone(suffix)) keep(form);
      if (depth == 1) add_suffixes(form, suffix.next, suffix.crosses ? root_flags : Flags(), 2);
      if (!suffix.crosses) return;
      for_each_form(form, root_flags + suffix.next, true, [&](const Affix& prefix, const std::string& both) {
        if (prefix.crosses && has(prefix.next, circumfix_) == has(suffix.next, circumfix_)) keep(both);
      });
    });
  }

  void keep(const std::string& word) {
    // Possessives and elisions (dog's, l'eau) are spellings, but no entries.
    if (word.find('\'') != std::string::npos || word.find("’") != std::string::npos) return;
    // Nor are the halves of compounds.
    if (word.starts_with('-') || word.ends_with('-')) return;
    if ((bytes_ += word.size() + 1) > kMaxFileBytes) {
      throw Error({},
                  fmt::format("the dictionary's forms come to more than the limit of {} MB; import it as stems",
                              kMaxFileBytes >> 20),
                  {}, "as");
    }
    words_.push_back(word);
  }

  struct Class {
    bool crosses = false;
    std::int64_t expected = 0;
    std::vector<Affix> affixes;
  };
  std::map<std::pair<bool, char32_t>, Class> classes_;  // by whether it is of prefixes, and its flag
  std::string flag_kind_;
  std::vector<Flags> aliases_;
  char32_t needs_affix_ = 0, forbidden_ = 0, compound_only_ = 0, never_suggested_ = 0, circumfix_ = 0;
  std::vector<std::string> words_;
  std::unordered_set<std::string> forbidden_words_;
  std::size_t bytes_ = 0;
};

std::string encoding_of(std::string_view affixes) {
  for (const std::string_view line : split_lines(affixes)) {
    const std::vector<std::string_view> fields = fields_of(line);
    if (fields.size() > 1 && (fields[0] == "SET" || fields[0] == "\uFEFFSET")) {
      return replace_all(fields[1], "microsoft-", "");
    }
  }
  return "ISO8859-1";
}

}  // namespace

std::vector<std::string> expand_hunspell(const Bytes& dictionary, const Bytes& affixes, const std::string& affix_name,
                                         HunspellForms forms) try {
  const std::string encoding = encoding_of(affixes);
  // Real files have comments in other encodings than the one that they name.
  Bytes rules;
  for (const std::string_view line : split_lines(affixes)) rules.append(line.starts_with('#') ? "" : line) += '\n';
  Expander expander(decode_text(std::move(rules), encoding), affix_name);
  if (forms == HunspellForms::Stems) expander.forget_affixes();
  const std::string text =
      decode_list(dictionary, std::filesystem::path(affix_name).replace_extension(".dic"), {.encoding = encoding});
  const std::vector<std::string_view> lines = split_lines(text);
  // The first line is the number of words.
  for (std::size_t line = 1; line < lines.size(); ++line) {
    interruption_point();
    expander.expand(lines[line]);
  }
  return std::move(expander).words();
} catch (const Error& error) {
  throw error.in_file(affix_name);
}

std::string find_system_dictionary(std::string_view name) {
  for (const std::string& folder : dictionary_folders()) {
    for (const std::string_view extension : {".dic", ""}) {
      const std::string path = fmt::format("{}/{}{}", folder, name, extension);
      if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) return path;
    }
  }
  return {};
}

}  // namespace gridwright
