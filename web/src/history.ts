import type { Position } from "./cursor";
import type { Found, Guess } from "./data";
import type { Filling } from "./progress";

/** What one move changed. Undo takes back only that, since another tab may have changed the rest meanwhile. */
export interface Step {
  guesses: [square: number, before: Guess, after: Guess][];
  found: readonly Found[];
  lost: readonly Found[];
  /** What it did to the clock. */
  seconds: number;
  /** Where the cursor was. */
  at: Position;
}

const nameOf = ({ text, pencil, revealed, marks }: Guess): string => [text, !pencil, !revealed, marks].join();

function without(words: readonly Found[], others: readonly Found[]): Found[] {
  const names = new Set(others.map(({ squares }) => squares.join()));
  return words.filter(({ squares }) => !names.has(squares.join()));
}

export function difference(before: Filling, after: Filling): Pick<Step, "guesses" | "found" | "lost"> {
  const guesses: Step["guesses"] = [];
  before.guesses.forEach((old, square) => {
    const guess = after.guesses[square] ?? old;
    if (guess !== old) guesses.push([square, old, guess]);
  });
  return { guesses, found: without(after.found, before.found), lost: without(before.found, after.found) };
}

/** A square that has been written in since the step stays as it is. */
export function takenBack(step: Step, filling: Filling): Filling {
  const guesses = [...filling.guesses];
  for (const [square, before, after] of step.guesses) {
    if (nameOf(guesses[square] ?? after) === nameOf(after)) guesses[square] = before;
  }
  return { guesses, found: [...without(filling.found, [...step.found, ...step.lost]), ...step.lost] };
}
