#pragma once

#include "generate/design/designer.hpp"

namespace gridwright::design {

/// How many entries a grid may have.
struct EntryRange {
  int fewest = 0, most = 0;
};

/// 38 in a 15x15.
constexpr int usual_american_blocks(int cells) { return cells * 17 / 100; }

/// Every cell checked and no entry under three letters. Entries of `theme_length` or more look like theme entries.
Style american_style(int cells, EntryRange entries, int theme_length);
/// Half of each entry checked, with no two unchecked cells together. It starts from lay_lattice.
Style lattice_style(EntryRange entries);
/// Few blocks, above all in the first row and column, and short entries and unchecked cells where they help. There
/// are at most `most_twos` entries of two letters.
Style french_style(int cells, EntryRange entries, int most_twos);
/// Bars, and no more unchecked cells in an entry than is usual for its length.
Style barred_style(EntryRange entries);

/// Fixes a block in every second cell of every second row, beginning at `first`, as far as the symmetry allows.
void lay_lattice(Pattern& pattern, const Orbits& orbits, Pos first);

/// Of every four cells that meet at a corner: 1 if three are blocks, and 4 if all are.
int count_clumps(const Pattern& pattern);

}  // namespace gridwright::design
