import type { Found, Guess, SavedProgress } from "./data";
import { BLOCK, type Puzzle } from "./puzzle";
import { items, load, member, save } from "./storage";

export const EMPTY: Guess = { text: "" };

/** Never changed in place, so that history can keep it and views can compare it. */
export interface Filling {
  guesses: readonly Guess[];
  found: readonly Found[];
}

function readGuess(stored: unknown): Guess {
  const text = member(stored, "text");
  if (typeof text !== "string") return EMPTY;
  const flag = (name: string): true | undefined => member(stored, name) === true || undefined;
  const marks = items(member(stored, "marks")).map(String);
  return {
    text,
    pencil: flag("pencil"),
    revealed: flag("revealed"),
    wrong: flag("wrong"),
    marks: marks.length > 0 ? marks : undefined,
  };
}

/** What the solver has done, and its keeping. */
export class Progress {
  readonly key: string;
  filling: Filling = { guesses: [], found: [] };
  seconds = 0;

  constructor(private readonly puzzle: Puzzle) {
    this.key = `gridwright:1:${puzzle.data.id}`;
    this.reload();
  }

  guess(square: number): Guess {
    return this.filling.guesses[square] ?? EMPTY;
  }

  /** What the square shows: its given letter, or the solver's. */
  text(square: number): string {
    return this.puzzle.given(square) ?? this.guess(square).text;
  }

  isBlock(square: number): boolean {
    return this.puzzle.kind === "diagramless" && this.text(square) === BLOCK;
  }

  reload(): void {
    const { puzzle } = this;
    const stored = load(this.key) ?? puzzle.data.progress;
    const isSquare = (square: unknown): square is number => typeof square === "number" && puzzle.isLetter(square);
    this.filling = {
      guesses: puzzle.all.map((square) =>
        puzzle.isLetter(square) ? readGuess(member(member(stored, "guesses"), square)) : EMPTY,
      ),
      found: items(member(stored, "found"))
        .map((found) => ({ squares: items(member(found, "squares")).filter(isSquare) }))
        .filter((found) => found.squares.length > 0),
    };
    this.seconds = Math.max(Number(member(stored, "seconds")) || 0, 0);
  }

  /** Returns whether it was saved. */
  save(): boolean {
    const saved: SavedProgress = { guesses: {}, found: [...this.filling.found], seconds: this.seconds };
    this.filling.guesses.forEach((guess, square) => {
      if (guess !== EMPTY) saved.guesses[square] = guess;
    });
    return save(this.key, saved);
  }
}
