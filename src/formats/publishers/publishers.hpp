#pragma once

#include <initializer_list>

#include "base/json.hpp"
#include "formats/format.hpp"
#include "formats/support/assembler.hpp"

// What the readers of publishers' JSON share.
namespace gridwright::formats::publishers {

using Keys = std::initializer_list<std::string_view>;

/// Whether the bytes look like JSON that has all these keys somewhere, and is not ipuz.
bool mentions_keys(std::string_view bytes, Keys keys);
/// The outermost object that has all these keys. Sites and their archivists wrap a puzzle in others of their own.
const Json& object_with(const Json& root, Keys keys);
Json parse(std::string_view bytes, const ReadOptions& options);

RichText html_of(const Json& value);
/// The same as one plain line.
std::string line_of(const Json& value);
/// "2024-03-01" for a time in milliseconds; empty if there is none.
std::string date_of(const Json& milliseconds);

/// A grid of unlabelled letter cells. Throws unless both are numbers within the limits.
Grid<Cell> grid_of(const Json& width, const Json& height);
/// The cell with this `x` and `y`, which count from 0. Throws, naming `what`, if there is none.
Pos cell_at(const Grid<Cell>& grid, const Json& x, const Json& y, std::string_view what);
/// `length` cells in a line. Throws, naming `what`, if they leave the grid.
Path straight_run(const Grid<Cell>& grid, Pos start, Axis axis, const Json& length, std::string_view what);
/// A cell that is written "IN/OUT" takes either word too.
void set_solution(Cell& cell, std::string_view text);
/// The list for clues under this heading, added if it is new.
ClueList& list_titled(Puzzle& puzzle, const std::string& title);

}  // namespace gridwright::formats::publishers
