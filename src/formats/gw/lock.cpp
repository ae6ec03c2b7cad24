#include "formats/gw/lock.hpp"

#include <algorithm>

#include "formats/gw/check.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/solver_copy.hpp"
#include "formats/gw/spoilers.hpp"
#include "model/numbering.hpp"
#include "model/variables.hpp"

namespace gridwright {
namespace {

/// Whether a solver could read the letters off their numbers, as when A is 1 and B is 2.
bool has_obvious_codes(const Puzzle& original, const Puzzle& copy) {
  if (original.numbering.scheme != NumberingScheme::Coded) return false;
  const std::vector<std::string>& letters = copy.language.letters;
  const Grid<std::string> labels = cell_labels(original);
  for (const Pos pos : original.grid.positions()) {
    const auto letter = std::ranges::find(letters, original.grid[pos].solution);
    if (letter != letters.end() && labels[pos] != std::to_string(letter - letters.begin() + 1)) return false;
  }
  return true;
}

}  // namespace

void check_lockable(const Document& original) {
  if (is_distributable(original)) throw Error("this puzzle is locked already");
}

void check_unlockable(const Document& locked) {
  if (!is_distributable(locked)) throw Error("this is not a puzzle that Gridwright has locked");
  gw::check_vault(locked.seal->vault);
}

Locked lock_document(const Document& original, std::string_view password, const LockOptions& options) {
  check_lockable(original);
  if (password.empty()) throw Error("the password is empty");
  Written saved = gw::write_document(original);
  // Better to fail now than when the setter comes back for the answers.
  gw::read_document(saved.bytes);

  Seal seal = make_checks(original.puzzle, options.checking);
  Diagnostics warnings = std::move(saved.losses);
  if (seal.checking != options.checking) {
    warnings.push_back({{}, "solvers will not be able to check anything, because the puzzle lacks answers"});
  }
  seal.answer_list = options.answer_list;
  seal.vault = gw::encrypt(saved.bytes, password, options.cost);
  Document copy = gw::solver_copy(original, std::move(seal));

  const bool keeps_spoilers = options.spoilers || choice_of(original.settings.web.variables, "spoilers") == true;
  if (!options.answer_list && !keeps_spoilers) {
    gw::remove_spoilers(copy, original.puzzle, warnings);
  }
  if (has_obvious_codes(original.puzzle, copy.puzzle)) {
    warnings.push_back({{}, "the code numbers follow the alphabet, which gives every letter away; set codes"});
  }
  return {std::move(copy), std::move(warnings)};
}

Document unlock_document(const Document& locked, std::string_view password) {
  check_unlockable(locked);
  Document original = gw::read_document(gw::decrypt(locked.seal->vault, password)).document;
  original.home = locked.home;
  return original;
}

}  // namespace gridwright
