#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "model/clue_index.hpp"
#include "model/references.hpp"

namespace gridwright {
namespace {

/// The format of the extra in which a text keeps, for each "?" in turn, the id of the clue that it waits for.
constexpr std::string_view kAwaited = "references";

struct Replacement {
  std::size_t at = 0, size = 0;
  std::string text;
};

/// The replacements are in order. Each takes the style of its first character.
RichText replaced(const RichText& text, const std::vector<Replacement>& replacements) {
  RichText result;
  auto next = replacements.begin();
  std::size_t start = 0, done = 0;
  for (const TextRun& run : text.runs()) {
    const std::size_t end = start + run.text.size();
    for (; next != replacements.end() && next->at < end; ++next) {
      result.append(run.text.substr(done - start, next->at - done) + next->text, run.style);
      done = next->at + next->size;
    }
    if (done < end) result.append(run.text.substr(done - start), run.style);
    done = std::max(done, start = end);
  }
  return result;
}

class Follower {
 public:
  Follower(const Puzzle& puzzle, const Puzzle& before) : puzzle_(puzzle), before_(before), now_(puzzle), then_(before) {
    for (const Entry& entry : before.entries) by_label_.emplace(then_.label(entry), &entry);
  }

  void follow(Clue& clue) {
    const Clue* old = then_.clue(clue.id);
    if (!old) return;
    const Entry* own = old->entries.empty() ? nullptr : then_.entry(old->entries[0]);
    own_axis_ = own ? axis_of(own->cells) : std::nullopt;
    british_ = !then_.shown_enumeration(*old).empty();
    follow(clue.text, old->text, clue.extras, "text");
    follow(clue.alternative, old->alternative, clue.extras, "alternative");
    follow(clue.hint, old->hint, clue.extras, "hint");
    follow(clue.explanation, old->explanation, clue.extras, "explanation");
    if (clue.label && clue.label == old->label) clue.label = renumbered(*clue.label, *old);
  }

  void follow(Metadata& about, Extras& extras) {
    own_axis_.reset();
    british_ = before_.automatic_enumerations;
    follow(about.instructions, before_.metadata.instructions, extras, "instructions");
    follow(about.notes, before_.metadata.notes, extras, "notes");
    follow(about.explanation, before_.metadata.explanation, extras, "explanation");
  }

 private:
  const Entry* named_before(const Reference& reference) const {
    const Entry* found = nullptr;
    for (auto [it, end] = by_label_.equal_range(reference.number); it != end; ++it) {
      const std::optional<Axis> axis = axis_of(it->second->cells);
      if (axis == (reference.axis ? reference.axis : own_axis_)) return it->second;
      if (!found && (!reference.axis || !axis)) found = it->second;
    }
    return found;
  }

  /// Where its clue now is; or else the same entry, or the one that it was cut or lengthened to.
  const Entry* successor(const Entry& old) const {
    const Clue* was = then_.clue_of(old.id);
    const Clue* clue = was ? now_.clue(was->id) : nullptr;
    if (clue && clue->entries.size() == was->entries.size() && std::ranges::count(clue->entries, old.id) == 0) {
      return now_.entry(clue->entries[std::ranges::find(was->entries, old.id) - was->entries.begin()]);
    }
    if (const Entry* same = now_.entry(old.id)) return same;
    const Pos start = old.cells[0];
    if (!puzzle_.grid.contains(start) || puzzle_.grid[start].solution != before_.grid[start].solution) return nullptr;
    const auto found = std::ranges::find_if(puzzle_.entries, [&](const Entry& entry) {
      return !then_.entry(entry.id) && !entry.cells.empty() && entry.cells[0] == start &&
             axis_of(entry.cells) == axis_of(old.cells);
    });
    return found == puzzle_.entries.end() ? nullptr : &*found;
  }

  /// A label that a file spelled out, as "4, 19", has its parts' numbers in it.
  std::string renumbered(const std::string& label, const Clue& old) const {
    std::vector<Replacement> changes;
    std::size_t end = 0;
    for (const EntryId id : old.entries) {
      const std::size_t at = label.find_first_of("0123456789", end);
      const Entry* part = then_.entry(id);
      if (at == std::string::npos || !part) break;
      end = std::min(label.find_first_not_of("0123456789", at), label.size());
      const Entry* now = label.substr(at, end - at) == then_.label(*part) ? successor(*part) : nullptr;
      if (!now) return label;
      changes.push_back({at, end - at, now_.label(*now)});
    }
    return replaced(RichText(label), changes).plain();
  }

  /// In the manner of `model`: "Down", "down", "DOWN", "dn" or "D".
  std::string direction_like(const std::string& model, Axis axis) const {
    const Language& language = puzzle_.language;
    std::string word = axis == Axis::Across ? language.across : language.down;
    if (model.size() <= 2 && is_ascii(model)) word = std::string(axis == Axis::Across ? "Ac" : "Dn", model.size());
    if (model == to_lower(model, language.tag)) return to_lower(word, language.tag);
    return model == to_upper(model, language.tag) ? to_upper(word, language.tag) : word;
  }

  void follow(RichText& text, const RichText& old, Extras& extras, const std::string& field) const {
    const std::string plain = text.plain();
    const std::vector<Reference> references = find_references(plain, before_.language);
    const std::string* kept = find_extra(extras, kAwaited, field);
    std::vector<std::string> awaited, still_awaited;
    for (const std::string_view id : split(kept ? std::string_view(*kept) : "", ' ')) awaited.emplace_back(id);
    if (text != old && std::ranges::count(references, "?", &Reference::number) > 0) return;
    std::erase_if(extras, [&](const Extra& extra) { return extra.format == kAwaited && extra.name == field; });
    if (text != old) return;

    std::vector<Reference> wanted = references;
    std::size_t lost = 0;
    bool turns = false;
    for (Reference& reference : wanted) {
      const Entry* target = nullptr;
      const Clue* clue = nullptr;
      if (reference.number == "?") {
        const std::int64_t id = lost < awaited.size() ? parse_integer(awaited[lost++]).value_or(-1) : -1;
        clue = now_.clue(static_cast<ClueId>(id));
        if (clue && !clue->entries.empty()) target = now_.entry(clue->entries[0]);
      } else {
        // British setters write "10 down". Elsewhere that is as likely to be prose, unless a sure one is beside it.
        const bool meant = british_ || std::ranges::any_of(references, &Reference::certain);
        const Entry* named = meant ? named_before(reference) : nullptr;
        if (!named) continue;
        target = successor(*named);
        clue = then_.clue_of(named->id);
        if (target && now_.label(*target).empty()) continue;
      }
      reference.number = target ? now_.label(*target) : "?";
      if (!target) still_awaited.push_back(clue ? std::to_string(static_cast<int>(clue->id)) : "none");
      const std::optional<Axis> axis = target && reference.axis ? axis_of(target->cells) : std::nullopt;
      turns |= axis && axis != reference.axis;
      if (axis) reference.axis = axis;
    }
    if (!still_awaited.empty()) extras.push_back({std::string(kAwaited), field, join(still_awaited, " ")});
    text = replaced(text, changes_for(plain, references, wanted, turns));
  }

  /// If any reference `turns` to the other direction, none can go on sharing a word for it.
  std::vector<Replacement> changes_for(const std::string& plain, const std::vector<Reference>& references,
                                       const std::vector<Reference>& wanted, bool turns) const {
    std::vector<Replacement> changes;
    for (std::size_t i = 0; i < references.size(); ++i) {
      const Reference &from = references[i], &to = wanted[i];
      changes.push_back({from.at, from.number.size(), to.number});
      if (!turns || !to.axis) continue;
      if (!from.word.empty()) {
        if (to.axis != from.axis)
          changes.push_back({from.word_at, from.word.size(), direction_like(from.word, *to.axis)});
        continue;
      }
      const bool hyphenated = plain[from.at + from.number.size()] == '-';
      changes.back().size += hyphenated;
      changes.back().text += (hyphenated ? "-" : " ") + direction_like("Word", *to.axis);
    }
    return changes;
  }

  const Puzzle &puzzle_, &before_;
  const ClueIndex now_, then_;
  std::multimap<std::string, const Entry*> by_label_;
  // Of the text in hand.
  std::optional<Axis> own_axis_;
  bool british_ = false;
};

}  // namespace

void follow_references(Puzzle& puzzle, const Puzzle& before) {
  if (before.clue_lists.empty() && before.metadata == Metadata{}) return;
  Follower follower(puzzle, before);
  for (ClueList& list : puzzle.clue_lists) {
    for (Clue& clue : list.clues) follower.follow(clue);
  }
  follower.follow(puzzle.metadata, puzzle.extras);
}

}  // namespace gridwright
