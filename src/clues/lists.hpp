#pragma once

#include "clues/pool.hpp"
#include "model/document.hpp"
#include "words/list_stack.hpp"

// Opening word lists and clue pools by the names that people give them. A pool's answers can serve as a list.
namespace gridwright {

/// A pool's file, or kStarterName.
Pool open_pool(const std::string& path);
std::vector<Pool> open_pools(const std::vector<std::string>& paths);

/// Stacks list files, scored text, pools, kBuiltinName and kStarterName. With no paths it gives the built-in list.
ListStack open_stack(const std::vector<std::string>& paths, const TextOptions& options, Diagnostics& warnings);

/// Whether the list is scored text with no ratings or statuses.
bool is_plain_text_list(const std::string& path);

/// The words of such lists, read straight in, which is quicker than stacking them. Later lists override earlier ones.
WordList load_plain_text_lists(const std::vector<std::string>& paths, const TextOptions& options,
                               Diagnostics& warnings);

/// Whether the built-in list and the starter pool are of any use in this language.
bool is_builtin_language(const Language& language);

/// The lists for a puzzle when none is named: the one that it links to, if that is there, or else `usual`.
std::vector<std::string> lists_for(const Document& document, const std::vector<std::string>& usual = {});
/// The same for clue pools.
std::vector<std::string> pools_for(const Document& document, const std::vector<std::string>& usual = {});

}  // namespace gridwright
