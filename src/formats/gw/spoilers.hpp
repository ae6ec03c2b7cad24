#pragma once

#include "base/error.hpp"
#include "model/document.hpp"

// Answers that stand in the texts that solvers can read. Each function says in `notes` what it took out.
namespace gridwright::gw {

/// Empties the notes of `copy` if they hold one of the original's answers.
void remove_spoiling_notes(Puzzle& copy, const Puzzle& original, Diagnostics& notes);

/// The same for each hint, and for each clue that is just its own answer. An answer in the title, the instructions or
/// a running head is only reported: setters put one there on purpose, and a puzzle may make no sense without them.
void remove_spoilers(Document& copy, const Puzzle& original, Diagnostics& notes);

}  // namespace gridwright::gw
