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

/** Files often name no alphabet, or one that their squares don't use. */
export function symbolsOf(puzzle: Puzzle, known: string[]): string[] {
  const digits = Array.from({ length: puzzle.width }, (_, place) => String(place + 1));
  const { letters } = puzzle.data.language;
  const fits = (symbols: string[]): boolean => known.every((symbol) => symbols.includes(symbol));
  if (letters.length === puzzle.width && fits(letters)) return letters;
  return fits(digits) ? digits : known.length === puzzle.width ? known.sort() : [...new Set([...letters, ...known])];
}

export function keepsToRules(puzzle: Puzzle, textAt: (square: number) => string): boolean {
  const isSound = (unit: number[]): boolean => new Set(unit.map(textAt)).size === unit.length;
  return puzzle.letterSquares.every((square) => unitsOf(puzzle, square).every(isSound));
}
