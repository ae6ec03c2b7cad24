#include "words/editable_list.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/interruption.hpp"

namespace gridwright {
namespace {

bool comes_before(WordView a, WordView b) { return std::ranges::lexicographical_compare(a, b); }

/// The first ten letters, in a number that sorts as they do.
std::uint64_t sort_key(WordView word) {
  std::uint64_t key = 0;
  for (std::size_t at = 0; at < 10; ++at) key = key << 6 | (at < word.size() ? word[at] % kMaxLetters : 0);
  return key;
}

/// Of the words whose letters fit, whatever their marks.
std::vector<WordHit> search_letters(const ListFile& file, WordQuery query) {
  const WordQuery any = WordQuery::everything();
  query.min_score = any.min_score;
  query.max_score = any.max_score;
  query.ratings = any.ratings;
  query.statuses = any.statuses;
  ListStack stack;
  stack.push(file);
  return search(stack, query);
}

}  // namespace

/// The file's words have their ids by length, and then in its own order.
struct EditableList::Base {
  explicit Base(ListFile list) : file(std::move(list)) {
    for (std::size_t length = 1; length <= kMaxWordLength; ++length)
      starts[length + 1] = starts[length] + static_cast<WordId>(file.group(length).size());
    // Each length is in order already, so they need only be merged.
    std::vector<std::pair<std::uint64_t, WordId>> keys;
    keys.reserve(size());
    for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
      const WordGroup& group = file.group(length);
      for (WordId index = 0; index < group.size(); ++index)
        keys.emplace_back(sort_key(group.letters(index)), starts[length] + index);
    }
    const auto before = [&](const auto& a, const auto& b) {
      return a.first != b.first ? a.first < b.first : comes_before(letters(a.second), letters(b.second));
    };
    for (std::size_t step = 1; step < kMaxWordLength; step *= 2) {
      for (std::size_t length = 1; length + step <= kMaxWordLength; length += 2 * step) {
        interruption_point();
        std::inplace_merge(keys.begin() + starts[length], keys.begin() + starts[length + step],
                           keys.begin() + starts[std::min(length + 2 * step, starts.size() - 1)], before);
      }
    }
    alphabetical.reserve(size());
    for (const auto& key : keys) alphabetical.push_back(key.second);
  }

  WordId size() const { return starts.back(); }
  std::size_t length(WordId id) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts, id) - starts.begin() - 1);
  }
  WordView letters(WordId id) const {
    const std::size_t size = length(id);
    return file.group(size).letters(id - starts[size]);
  }

  ListFile file;
  std::array<WordId, kMaxWordLength + 2> starts{};
  std::vector<WordId> alphabetical;
};

struct EditableList::Added {
  Letters letters;
  ListedWord word;
};

/// Copies each page the first time that one edit writes to it.
class EditableList::Writer {
 public:
  explicit Writer(EditableList& list) : list_(list) {}

  void put(WordId id, const WordMarks& marks, bool present = true) {
    const std::size_t page = id / kPageSize;
    if (page >= own_.size()) own_.resize(page + 1);
    if (page >= list_.pages_.size()) list_.pages_.resize(page + 1);
    if (!own_[page]) {
      const auto copy = list_.pages_[page] ? std::make_shared<Page>(*list_.pages_[page]) : std::make_shared<Page>();
      own_[page] = copy.get();
      list_.pages_[page] = copy;
    }
    State& state = (*own_[page])[id % kPageSize];
    list_.size_ = list_.size_ + present - state.present;
    state = {std::clamp(marks.score, -kMaxScore, kMaxScore),
             static_cast<std::uint8_t>(std::clamp(marks.rating, 1, kRatings)), marks.status, present};
  }

 private:
  EditableList& list_;
  std::vector<Page*> own_;
};

EditableList::EditableList(const ListFile& file)
    : info_(std::make_shared<ListInfo>(file.info())), base_(std::make_shared<Base>(file)) {
  Writer writer(*this);
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    const WordGroup& group = file.group(length);
    for (WordId index = 0; index < group.size(); ++index) writer.put(base_->starts[length] + index, group.marks(index));
  }
}

bool EditableList::needs_refolding(const ListInfo& info) const {
  return info.language != info_->language || info.separators != info_->separators;
}

void EditableList::set_info(const ListInfo& info) {
  if (needs_refolding(info)) {
    *this = EditableList(ListFile(gather(info).bytes(), base_->file.name()));
  } else {
    info_ = std::make_shared<ListInfo>(info);
  }
}

WordMarks EditableList::marks(WordId id) const {
  const State& known = state(id);
  return {known.score, known.rating, known.status};
}

WordView EditableList::letters(WordId id) const {
  return id < base_->size() ? base_->letters(id) : added_[id - base_->size()]->letters;
}

ListedWord EditableList::word(WordId id) const {
  const std::size_t length = letters(id).size();
  ListedWord word =
      id < base_->size() ? base_->file.word(length, id - base_->starts[length]) : added_[id - base_->size()]->word;
  word.marks = marks(id);
  return word;
}

std::optional<WordId> EditableList::find_in_base(WordView letters) const {
  const std::optional<std::size_t> index = base_->file.group(letters.size()).find(letters);
  if (!index) return std::nullopt;
  const WordId id = base_->starts[letters.size()] + static_cast<WordId>(*index);
  return state(id).present ? std::optional(id) : std::nullopt;
}

std::optional<WordId> EditableList::find(std::string_view text) const {
  const Folded folded = alphabet_of(info()).fold(text);
  if (!folded.outsider.empty()) return std::nullopt;
  for (WordId index = 0; index < added_.size(); ++index) {
    if (state(base_->size() + index).present && added_[index]->letters == folded.letters) return base_->size() + index;
  }
  return find_in_base(folded.letters);
}

std::vector<WordId> EditableList::matches(const WordQuery& query) const {
  unsigned ratings = 0, statuses = 0;
  for (const int rating : query.ratings) ratings |= 1U << rating;
  if (query.ratings.empty()) ratings = (2U << info().level) - 1;
  for (const WordStatus status : query.statuses) statuses |= 1U << static_cast<int>(status);
  const auto is_wanted = [&](WordId id) {
    const State& known = state(id);
    return known.present && known.score >= query.min_score && known.score <= query.max_score &&
           (ratings >> known.rating & 1) && (statuses >> static_cast<int>(known.status) & 1);
  };

  std::vector<bool> wanted(base_->size());
  for (const WordHit& hit : search_letters(base_->file, query)) {
    const WordId id = base_->starts[hit.length] + hit.index;
    wanted[id] = is_wanted(id);
  }
  std::vector<WordId> old_ids;
  std::ranges::copy_if(base_->alphabetical, std::back_inserter(old_ids), [&](WordId id) { return wanted[id]; });

  ListBuilder fresh(info());
  std::map<Letters, WordId> fresh_ids;
  for (WordId id = base_->size(); id < base_->size() + added_.size(); ++id) {
    if (!is_wanted(id)) continue;
    const Added& added = *added_[id - base_->size()];
    fresh.add(added.word.spelling, {});
    fresh_ids[added.letters] = id;
  }
  if (fresh_ids.empty()) return old_ids;
  const ListFile file(fresh.bytes(), {});
  std::map<Letters, WordId> found;
  for (const WordHit& hit : search_letters(file, query)) {
    const WordView word = file.group(hit.length).letters(hit.index);
    found.insert(fresh_ids.extract({word.begin(), word.end()}));
  }

  std::vector<WordId> ids;
  ids.reserve(old_ids.size() + found.size());
  auto next = old_ids.begin();
  for (const auto& [word, id] : found) {
    const auto place = std::partition_point(
        next, old_ids.end(), [&, &sought = word](WordId old) { return comes_before(letters(old), sought); });
    ids.insert(ids.end(), std::exchange(next, place), place);
    ids.push_back(id);
  }
  ids.insert(ids.end(), next, old_ids.end());
  return ids;
}

std::vector<WordId> EditableList::search(const WordQuery& query, WordColumn order, bool falling) const {
  std::vector<WordId> ids = matches(query);
  if (order == WordColumn::Word) {
    if (falling) std::ranges::reverse(ids);
    return ids;
  }
  // Each key is a score at most, so counting them beats comparing.
  std::vector<int> keys;
  keys.reserve(ids.size());
  for (const WordId id : ids) {
    const int key = order == WordColumn::Length   ? static_cast<int>(letters(id).size())
                    : order == WordColumn::Score  ? state(id).score
                    : order == WordColumn::Rating ? state(id).rating
                                                  : static_cast<int>(state(id).status);
    keys.push_back(falling ? -key : key);
  }
  if (keys.empty()) return ids;
  interruption_point();
  const auto [lowest, highest] = std::ranges::minmax(keys);
  std::vector<WordId> starts(static_cast<std::size_t>(highest - lowest) + 2), sorted(ids.size());
  for (const int key : keys) ++starts[static_cast<std::size_t>(key - lowest) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (std::size_t at = 0; at < ids.size(); ++at)
    sorted[starts[static_cast<std::size_t>(keys[at] - lowest)]++] = ids[at];
  return sorted;
}

void EditableList::add(ListBuilder words) {
  const ListFile file(words.bytes(), {});
  std::map<Letters, WordId> earlier;
  for (WordId index = 0; index < added_.size(); ++index) {
    if (state(base_->size() + index).present) earlier[added_[index]->letters] = base_->size() + index;
  }
  // The first word with a digit has added letters, which come last.
  info_ = std::make_shared<ListInfo>(words.info());
  Writer writer(*this);
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    for (std::size_t index = 0; index < file.group(length).size(); ++index) {
      const WordView view = file.group(length).letters(index);
      Added added{{view.begin(), view.end()}, file.word(length, index)};
      const auto again = earlier.find(added.letters);
      const std::optional<WordId> old = again != earlier.end() ? again->second : find_in_base(view);
      const bool spelt_alike = old && word(*old).spelling == added.word.spelling;
      if (old) writer.put(*old, added.word.marks, spelt_alike);
      if (spelt_alike) continue;
      writer.put(base_->size() + static_cast<WordId>(added_.size()), added.word.marks);
      added_.push_back(std::make_shared<Added>(std::move(added)));
    }
  }
}

void EditableList::change(std::span<const WordId> ids, const NamedMarks& named, int rise) {
  Writer writer(*this);
  for (const WordId id : ids) {
    WordMarks changed = named.over(marks(id));
    changed.score += rise;
    writer.put(id, changed, state(id).present);
  }
}

void EditableList::remove(std::span<const WordId> ids) {
  Writer writer(*this);
  for (const WordId id : ids) writer.put(id, marks(id), false);
}

ListBuilder EditableList::gather() const { return gather(info()); }

ListBuilder EditableList::gather(const ListInfo& info) const {
  ListBuilder list(info);
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    for (WordId id = base_->starts[length]; id < base_->starts[length + 1]; ++id) {
      if (state(id).present)
        add_or_throw(list, {}, base_->file.spelling(length, id - base_->starts[length]), marks(id));
    }
  }
  for (WordId id = base_->size(); id < base_->size() + added_.size(); ++id) {
    if (state(id).present) add_or_throw(list, {}, added_[id - base_->size()]->word.spelling, marks(id));
  }
  return list;
}

}  // namespace gridwright
