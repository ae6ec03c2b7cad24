#pragma once

#include "clues/database.hpp"
#include "clues/pool.hpp"

// What the files that make up Pool share.
namespace gridwright {

struct Pool::State {
  State(const std::string& path, sql::Opening opening, const PoolInfo& info_if_new);

  std::string meta(std::string_view key);
  void set_meta(std::string_view key, std::string_view value);
  void set_heading(const PoolInfo& info);
  std::int64_t take_id();
  void unindex(std::int64_t id, const std::string& words);
  /// The answer in grid form.
  std::string key_of(std::string_view answer) const;
  void add_categories_and_uses(std::int64_t id, const PoolClue& clue);
  /// Visits those columns of each clue that fits.
  void select(const ClueQuery& query, std::string_view columns, const std::function<void(const sql::Row&)>& visit);

  std::string name;
  sql::Database database;
  const Language* language = nullptr;
  std::optional<Alphabet> alphabet;
  bool changing = false;
  /// Once a change has added a clue.
  std::optional<std::int64_t> highest_id;

 private:
  void create(const PoolInfo& info);
};

}  // namespace gridwright
