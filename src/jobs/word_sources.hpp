#pragma once

#include "clues/clue_finder.hpp"
#include "clues/lists.hpp"
#include "formats/sources.hpp"
#include "jobs/inputs.hpp"

// Word lists and clue pools, as every job chooses and opens them.
namespace gridwright::jobs {

/// A parameter whose lists are stacked.
constexpr Parameter word_lists(std::string_view key, std::string_view help) {
  return input(key, "LIST", help).repeatable(kMaxStackedLists);
}
constexpr Parameter rating(std::string_view key, std::string_view help) {
  return text(key, "RATING", help).such_as("children|general|adult|offensive");
}
/// Throws, naming the choices, unless it is a rating.
int read_rating(std::string_view key, const std::string& value, const ListInfo& info);

/// "language", "alphabet" and "encoding", for text that names none.
Parameters text_parameters();
TextOptions text_options(const Call& call);
/// The same, for the puzzles among a job's sources.
ReadOptions reading_options(const Call& call);

/// Stacks list files, scored text, pools, "builtin" and "starter". With no paths it gives the built-in list.
ListStack open_stack(const Call& call, const std::vector<std::string>& paths, const TextOptions& options);
/// Those of "words", or else the one that the document links to. Empty where the built-in list should serve.
std::vector<std::string> chosen_lists(const Call& call, const Document& document);

/// Reading lists may run this far past a deadline, so that a job with ordinary ones still gets to say how far it got.
inline auto with_grace(std::optional<Interruptible::Clock::time_point> deadline) {
  return deadline ? *deadline + std::chrono::milliseconds(100) : deadline;
}

/// "level" and "unvalidated".
Parameters policy_parameters();
WordPolicy read_policy(const Call& call, const ListInfo& info);

/// Which of a list's words are taken. The user has picked those that are Chosen, so a level keeps out only those that
/// we know to be unfit for it.
enum class Take { AsRequested, Chosen, All };
/// What the lists offer a fill. `paths` must not be empty. `usual_level` holds if the request names none.
WordList load_words(const Call& call, const std::vector<std::string>& paths, const Language& language,
                    Take take = Take::AsRequested, Spellings spellings = Spellings::Drop,
                    std::optional<int> usual_level = {});

/// "pool", "category", "difficulty", "max-clue-length", "no-starter" and "no-drafts".
Parameters finder_parameters();
ClueCriteria read_clue_criteria(const Call& call);
/// Those of "pool", or else the one that the document links to.
std::vector<Pool> chosen_pools(const Call& call, const Document& document);
ClueFinder make_finder(const Call& call, const Document& document);

}  // namespace gridwright::jobs
