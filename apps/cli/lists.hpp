#pragma once

#include "cli/command.hpp"
#include "clues/clue_finder.hpp"
#include "clues/lists.hpp"

// Word lists and clue pools, as every command names and opens them. Warnings go to standard error.
namespace gridwright::cli {

/// Stacks list files, scored text, pools, "builtin" and "starter". With no paths it gives the built-in list.
ListStack open_stack(const std::vector<std::string>& paths, const TextOptions& options);

/// --level and --unvalidated.
Options policy_options();
WordPolicy read_policy(const Arguments& arguments, const ListInfo& info);
/// Throws, naming the option and the choices, unless it is a rating.
int read_rating(const std::string& option, const std::string& value, const ListInfo& info);

/// What those lists offer a fill, under policy_options. `paths` must not be empty.
WordList load_fill_words(const std::vector<std::string>& paths, const TextOptions& options, const Arguments& arguments);

/// --pool, --category, --max-clue-length, --no-starter and --no-drafts.
Options finder_options();
ClueWishes read_clue_wishes(const Arguments& arguments);
/// With no --pool, the one that the document links to.
std::vector<Pool> chosen_pools(const Arguments& arguments, const Document& document);
ClueFinder make_finder(const Arguments& arguments, const Document& document);

}  // namespace gridwright::cli
