import type { Puzzle } from "./puzzle";

/** The square's row, column and box. */
export function unitsOf(puzzle: Puzzle, square: number): number[][] {
  const [boxWidth, boxHeight] = puzzle.data.box ?? [1, 1];
  const box = (at: number): number =>
    Math.floor(puzzle.row(at) / boxHeight) * puzzle.width + Math.floor(puzzle.column(at) / boxWidth);
  return [(at: number) => puzzle.row(at), (at: number) => puzzle.column(at), box].map((unit) =>
    puzzle.letterSquares.filter((other) => unit(other) === unit(square)),
  );
}

export function keepsToRules(puzzle: Puzzle, textAt: (square: number) => string): boolean {
  const isSound = (unit: number[]): boolean => new Set(unit.map(textAt)).size === unit.length;
  return puzzle.letterSquares.every((square) => unitsOf(puzzle, square).every(isSound));
}
