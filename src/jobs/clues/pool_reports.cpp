#include "jobs/clues/pool_reports.hpp"

#include <fmt/core.h>

#include "clues/dates.hpp"
#include "clues/lists.hpp"
#include "jobs/text.hpp"

namespace gridwright::jobs {

Json clue_report(const PoolClue& clue) {
  Json::Array uses;
  for (const ClueUse& use : clue.uses) uses.emplace_back(Json::Object{{"date", use.date}, {"source", use.source}});
  return Json::Object{{"id", clue.id},
                      {"answer", clue.answer},
                      {"clue", clue.text},
                      {"enumeration", clue.enumeration},
                      {"alternative", clue.alternative},
                      {"hint", clue.hint},
                      {"explanation", clue.explanation},
                      {"parts", clue.parts},
                      {"categories", array_of(clue.categories)},
                      {"uses", std::move(uses)}};
}

std::string clue_line(const PoolClue& clue) {
  std::string used;
  if (!clue.uses.empty()) used = trim(clue.uses.back().date + " " + clue.uses.back().source);
  if (clue.uses.size() > 1) used += fmt::format(", and {} before", clue.uses.size() - 1);
  const std::string text = clue.enumeration.empty() ? clue.text : fmt::format("{} ({})", clue.text, clue.enumeration);
  const std::string line = fmt::format("{}\t{}\t{}\t{}\t{}", clue.id, one_line(clue.answer), one_line(text),
                                       one_line(join(clue.categories, ", ")), one_line(used));
  return std::string(trim(line)) + "\n";
}

Status describe_pool(const std::string& path, const Call& call) {
  const Pool pool = open_pool(path);
  const PoolInfo info = pool.info();
  const PoolCounts counts = pool.counts();
  Json::Object categories_report;
  std::vector<std::string> categories;
  for (const auto& [name, count] : counts.categories) {
    categories_report.emplace_back(name, count);
    categories.push_back(fmt::format("{} {}", count, name));
  }
  call.answer(Json::Object{{"kind", "clue pool"},
                           {"title", info.title},
                           {"author", info.author},
                           {"notes", info.notes},
                           {"writer", pool.writer()},
                           {"language", info.language},
                           {"clues", counts.clues},
                           {"answers", counts.answers},
                           {"uses", counts.uses},
                           {"categories", categories_report}},
              info_line("Title", info.title) + info_line("Author", info.author) + info_line("Notes", info.notes) +
                  info_line("Kind", "clue pool, " + pool.alphabet().name()) + info_line("Writer", pool.writer()) +
                  info_line("Clues", std::to_string(counts.clues)) +
                  info_line("Answers", std::to_string(counts.answers)) +
                  info_line("Uses", std::to_string(counts.uses)) + info_line("Categories", join(categories, ", ")));
  return Status::Done;
}

std::optional<std::string> read_date(const Call& call) {
  const std::optional<std::string> text = call.text("date");
  if (!text) return std::nullopt;
  if (*text == "today") return today();
  // Only the form that means the same to everyone.
  if (std::optional<std::string> date = parse_date(*text, DateOrder::DayFirst); date == text) return date;
  refuse_value("date", "YYYY-MM-DD or today", *text);
}

}  // namespace gridwright::jobs
