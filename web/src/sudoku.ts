import type { Puzzle } from "./puzzle";

/** The cell's row, column and box. */
export function unitsOf(puzzle: Puzzle, cell: number): number[][] {
  const [boxWidth, boxHeight] = puzzle.data.box ?? [1, 1];
  const box = (at: number): number =>
    Math.floor(puzzle.row(at) / boxHeight) * puzzle.width + Math.floor(puzzle.column(at) / boxWidth);
  return [(at: number) => puzzle.row(at), (at: number) => puzzle.column(at), box].map((unit) =>
    puzzle.letterCells.filter((other) => unit(other) === unit(cell)),
  );
}

export function keepsToRules(puzzle: Puzzle, textAt: (cell: number) => string): boolean {
  const isSound = (unit: number[]): boolean => new Set(unit.map(textAt)).size === unit.length;
  return puzzle.letterCells.every((cell) => unitsOf(puzzle, cell).every(isSound));
}
