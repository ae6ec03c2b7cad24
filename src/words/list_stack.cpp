#include "words/list_stack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <ranges>

#include "base/codes.hpp"
#include "base/interruption.hpp"
#include "base/language_data.hpp"
#include "base/mapped_file.hpp"
#include "words/builtin.hpp"
#include "words/list_text.hpp"
#include "words/scored_lines.hpp"

namespace gridwright {
namespace {

namespace fs = std::filesystem;

class Opener {
 public:
  Opener(const TextOptions& options, Diagnostics& warnings) : options_(options), warnings_(warnings) {}

  void open(const std::string& path, ListStack& stack) {
    if (path == kBuiltinName) {
      const ListStack builtin = builtin_stack(options_.language);
      for (const ListFile& layer : builtin.layers()) stack.push(layer);
      return;
    }
    const ListFile list = open_list(path, options_, warnings_);
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(path, ignored);
    if (std::ranges::count(above_, real) > 0) throw Error({list.name()}, "this list lies over itself");
    above_.push_back(real);
    for (const std::string& base : list.info().bases) {
      const std::string found = base == kBuiltinName ? base : (real.parent_path() / base).lexically_normal().string();
      if (base != kBuiltinName && !fs::exists(found, ignored)) {
        throw Error({list.name()},
                    fmt::format("the list that it lies over is missing: {}; set it to lie over another", found),
                    Code::MissingFile, "over");
      }
      // A layer lies over the built-in list of its own language, or of a variety of that.
      const bool is_foreign =
          base == kBuiltinName && main_language(list.info().language.tag) != main_language(options_.language.tag);
      is_foreign ? stack.push(builtin_list(list.info().language)) : open(found, stack);
    }
    above_.pop_back();
    stack.push(list);
  }

 private:
  const TextOptions& options_;
  Diagnostics& warnings_;
  std::vector<fs::path> above_;
};

}  // namespace

LetterMap::LetterMap(const Alphabet& from, const Alphabet& to) : letters_(256) {
  for (int id = 0; id < from.size(); ++id) {
    Folded folded = to.fold(from.letter(static_cast<LetterId>(id)));
    if (!folded.outsider.empty()) {
      keeps_ids_ &= id >= to.size();
      continue;
    }
    keeps_ids_ &= folded.letters == Letters{static_cast<LetterId>(id)};
    letters_[static_cast<std::size_t>(id)] = std::move(folded.letters);
  }
  // Letters that are new to `to` may claim pairs of the others, as IJ does, or accents that were folded away.
  for (int id = from.size(); id < to.size(); ++id) {
    keeps_ids_ &= !from.fold(to.letter(static_cast<LetterId>(id))).outsider.empty();
  }
}

bool LetterMap::translate(WordView word, Letters& result) const {
  result.clear();
  for (const LetterId letter : word) {
    if (!letters_[letter]) return false;
    result.insert(result.end(), letters_[letter]->begin(), letters_[letter]->end());
  }
  return !result.empty() && result.size() <= kMaxWordLength;
}

void ListStack::push(ListFile list) {
  if (layers_.size() == kMaxStackedLists) {
    throw Error({list.name()}, fmt::format("more than the limit of {} lists are stacked", kMaxStackedLists));
  }
  std::vector<LetterMap>& maps = maps_.emplace_back();
  for (const ListFile& below : layers_) maps.emplace_back(below.alphabet(), list.alphabet());
  ListInfo info = list.info();
  if (!layers_.empty()) {
    info.level = std::min(info.level, info_.level);
    info.use_unvalidated |= info_.use_unvalidated;
  }
  info_ = std::move(info);
  layers_.push_back(std::move(list));
}

std::optional<ListedWord> ListStack::find(std::string_view text) const {
  for (const ListFile& list : layers_ | std::views::reverse) {
    if (std::optional<ListedWord> word = list.find(text)) return word;
  }
  return std::nullopt;
}

bool ListStack::is_covered(std::size_t layer, WordView word) const {
  Letters translated;
  for (std::size_t above = layer + 1; above < layers_.size(); ++above) {
    const LetterMap& map = maps_[above][layer];
    if (!map.keeps_ids() && !map.translate(word, translated)) continue;
    const WordView sought = map.keeps_ids() ? word : translated;
    if (layers_[above].group(sought.size()).find(sought)) return true;
  }
  return false;
}

std::vector<bool> ListStack::covered(std::size_t layer, std::size_t length) const {
  const WordGroup& group = layers_[layer].group(length);
  std::vector<bool> flags;
  const auto cover = [&](std::size_t index) {
    flags.resize(group.size());
    flags[index] = true;
  };
  for (std::size_t above = layer + 1; above < layers_.size(); ++above) {
    // A personal layer is small, so its words are looked up below, and not the other way round.
    const WordGroup& over = layers_[above].group(length);
    const bool alike = maps_[above][layer].keeps_ids();
    for (std::size_t index = 0; index < (alike ? over : group).size(); ++index) {
      interruption_point();
      if (!alike && is_covered(layer, group.letters(index))) cover(index);
      if (const auto found = alike ? group.find(over.letters(index)) : std::nullopt) cover(*found);
    }
  }
  return flags;
}

void ListStack::for_each(const std::function<void(ListedWord)>& visit) const {
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
      const WordGroup& group = layers_[layer].group(length);
      const std::vector<bool> hidden = covered(layer, length);
      for (std::size_t index = 0; index < group.size(); ++index) {
        interruption_point();
        if (hidden.empty() || !hidden[index]) visit(layers_[layer].word(length, index));
      }
    }
  }
}

ListFile open_list(const std::string& path, const TextOptions& options, Diagnostics& warnings) {
  if (path == kBuiltinName) return builtin_list(options.language);
  if (is_list_file(file_head(path))) return ListFile::open(path);
  const std::string name = display_name(path);
  Bytes bytes = read_file(path);
  if (is_list_file(bytes)) return {std::move(bytes), name};
  ListBuilder list({.language = options.language});
  for (Diagnostic& warning : add_scored_text(list, decode_list(std::move(bytes), name, options), name)) {
    warnings.push_back(std::move(warning));
  }
  if (const std::size_t conflicts = list.drop_repeats(Repeats::First))
    warnings.push_back(repeats_warning(name, conflicts));
  return {list.bytes(), name};
}

ListStack open_lists(const std::vector<std::string>& paths, const TextOptions& options, Diagnostics& warnings) {
  ListStack stack;
  Opener opener(options, warnings);
  for (const std::string& path : paths) opener.open(path, stack);
  if (paths.empty()) opener.open(std::string(kBuiltinName), stack);
  return stack;
}

}  // namespace gridwright
