import type { Puzzle } from "./puzzle";
import { sha256 } from "./sha256";

/** As src/formats/gw/check.cpp makes them. */
export function digest(puzzle: Puzzle, subject: string, lines: string[]): string {
  return sha256(`${puzzle.data.seal?.salt ?? ""}\n${subject}\n${lines.map((line) => line + "\n").join("")}`);
}
