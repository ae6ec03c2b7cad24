#include "clues/pool_history.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"

namespace gridwright {

void PoolHistory::record(Step step) {
  steps_.resize(done_++);
  steps_.push_back(std::move(step));
}

void PoolHistory::perform(Step step) {
  pool_.change([&] { step.take(pool_, true); });
  record(std::move(step));
}

std::int64_t PoolHistory::add(const PoolClue& clue) {
  std::optional<PoolClue> before;
  PoolClue after;
  pool_.change([&] {
    std::vector<PoolClue> others = clue.answer.empty() ? std::vector<PoolClue>() : pool_.find({.answer = clue.answer});
    after = pool_.get(pool_.add(clue).id);
    const auto twin = std::ranges::find(others, after.id, &PoolClue::id);
    if (twin != others.end()) before = std::move(*twin);
  });
  if (before == after) return after.id;
  const auto take = [before, after](Pool& pool, bool forwards) {
    if (before) return pool.update(forwards ? after : *before);
    forwards ? pool.restore(after) : pool.remove(after.id);
  };
  record({"Add clue", take, before ? after.id : 0, after.id});
  return after.id;
}

void PoolHistory::update(const PoolClue& clue) {
  const PoolClue before = pool_.get(clue.id);
  if (before == clue) return;
  const auto take = [before, clue](Pool& pool, bool forwards) { pool.update(forwards ? clue : before); };
  perform({"Change clue", take, clue.id, clue.id});
}

void PoolHistory::remove(std::span<const std::int64_t> ids) {
  if (ids.empty()) return;
  std::vector<PoolClue> clues;
  clues.reserve(ids.size());
  for (const std::int64_t id : ids) clues.push_back(pool_.get(id));
  // The search index takes changes many times faster in the order of their ids.
  std::ranges::sort(clues, {}, &PoolClue::id);
  auto take = [gone = std::move(clues)](Pool& pool, bool forwards) {
    for (const PoolClue& clue : gone) forwards ? pool.remove(clue.id) : pool.restore(clue);
  };
  perform({ids.size() == 1 ? "Delete clue" : "Delete " + counted(ids.size(), "clue"), std::move(take), ids[0]});
}

void PoolHistory::set_info(const PoolInfo& info) {
  const PoolInfo before = pool_.info();
  if (std::tie(before.title, before.author, before.notes) == std::tie(info.title, info.author, info.notes)) return;
  perform({"Change details", [before, info](Pool& pool, bool forwards) { pool.set_info(forwards ? info : before); }});
}

void PoolHistory::add_category(const std::string& name) {
  const std::vector<std::string> before = pool_.declared_categories();
  std::vector<std::string> after = before;
  after.push_back(one_category(name));
  perform({"Add category",
           [before, after](Pool& pool, bool forwards) { pool.declare_categories(forwards ? after : before); }});
}

void PoolHistory::rename_category(const std::string& name, const std::string& new_name) {
  const std::string to = new_name.empty() ? "" : one_category(new_name);
  if (to == name || name.empty()) return;
  const auto is_old = [&](const std::string& other) { return ascii_lower(other) == ascii_lower(name); };
  const std::vector<std::string> before = pool_.declared_categories();
  std::vector<std::string> after = before;
  std::erase_if(after, is_old);
  if (!to.empty()) after.push_back(to);

  std::vector<std::int64_t> members = pool_.ids({.category = name}), joining;
  if (!to.empty()) {
    std::vector<std::int64_t> there = is_old(to) ? std::vector<std::int64_t>() : pool_.ids({.category = to});
    std::ranges::sort(members);
    std::ranges::sort(there);
    std::ranges::set_difference(members, there, std::back_inserter(joining));
  }
  const auto take = [=](Pool& pool, bool forwards) {
    pool.categorise(forwards ? members : joining, forwards ? name : to, false);
    pool.categorise(forwards ? joining : members, forwards ? to : name, true);
    pool.declare_categories(forwards ? after : before);
  };
  perform({to.empty() ? "Delete category" : "Rename category", take});
}

std::int64_t PoolHistory::undo() {
  if (done_ == 0) return 0;
  pool_.change([&] { steps_[done_ - 1].take(pool_, false); });
  return steps_[--done_].clue_before;
}

std::int64_t PoolHistory::redo() {
  if (done_ == steps_.size()) return 0;
  pool_.change([&] { steps_[done_].take(pool_, true); });
  return steps_[done_++].clue_after;
}

}  // namespace gridwright
