#pragma once

#include "clues/pool.hpp"
#include "model/document.hpp"
#include "words/list_stack.hpp"

// Opening word lists and clue pools by the names that people give them. A pool's answers can serve as a list.
namespace gridwright {

/// A pool's file, or kStarterName for that language's starter pool.
Pool open_pool(const std::string& path, const Language& language = english());
std::vector<Pool> open_pools(const std::vector<std::string>& paths, const Language& language = english());

/// Stacks list files, scored text, pools, kBuiltinName and kStarterName. With no paths it gives the built-in list.
ListStack open_stack(const std::vector<std::string>& paths, const TextOptions& options, Diagnostics& warnings);

/// Whether the list is scored text with no ratings or statuses.
bool is_plain_text_list(const std::string& path);

/// The words of such lists, read straight in, which is quicker than stacking them. Later lists override earlier ones.
WordList load_plain_text_lists(const std::vector<std::string>& paths, const TextOptions& options,
                               Diagnostics& warnings);

/// Whether it prints as a worksheet.
bool is_for_class(const Document& document);
/// The level for its words and clues: the one that was asked for, or else the children's if it is for a class.
std::optional<int> level_for(const Document& document, std::optional<int> asked = {});

/// The lists for a puzzle when none is named: the one that it links to, if that is there, or else `usual`.
std::vector<std::string> lists_for(const Document& document, const std::vector<std::string>& usual = {});
/// The same for clue pools.
std::vector<std::string> pools_for(const Document& document, const std::vector<std::string>& usual = {});

/// Gives the words that have been entered since `before` their spellings in the list that the document links to.
void spell_from_linked_list(Document& document, const Puzzle& before);

}  // namespace gridwright
