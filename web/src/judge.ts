import type { EntryData } from "./data";
import type { Progress } from "./progress";
import { BLOCK, type Puzzle } from "./puzzle";
import { digest } from "./seal";
import { keepsToRules } from "./sudoku";

/** "unknown" is for a full grid that there is nothing to check against. */
export type Verdict = "right" | "wrong" | "unfinished" | "unknown";

/** Compares the squares with the answers, or in a locked puzzle, with their digests. */
export class Judge {
  readonly hasAnswers: boolean;
  readonly checksEntries: boolean;
  readonly checksGrid: boolean;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly progress: Progress,
  ) {
    const { data } = puzzle;
    const isAnswered = (square: number): boolean => puzzle.given(square) === undefined && !!puzzle.answer(square);
    this.hasAnswers = !data.seal && puzzle.letterSquares.some(isAnswered);
    this.checksEntries = this.hasAnswers || puzzle.stops.some(({ light }) => light?.entries[0]?.digest);
    this.checksGrid = this.hasAnswers || !!data.seal?.grid || puzzle.kind === "sudoku";
  }

  isWrong(square: number, text = this.progress.text(square)): boolean {
    const { alphabet } = this.puzzle;
    const answer = this.puzzle.answer(square);
    return !!answer && !!text && alphabet.form(text) !== alphabet.form(answer);
  }

  /** A diagramless puzzle's blocks need not be drawn. */
  isFull(squares: number[]): boolean {
    return squares.every((square) => this.progress.text(square) || this.puzzle.answer(square) === BLOCK);
  }

  grid(): Verdict {
    const { puzzle } = this;
    const { seal } = puzzle.data;
    const full = this.isFull(puzzle.letterSquares);
    // Nobody but the digest knows which of a locked diagramless puzzle's squares stay empty.
    if (FULL_SOLVER && seal?.grid && (full || puzzle.kind === "diagramless")) {
      if (digest(puzzle, "grid", this.lines(puzzle.all)) === seal.grid) return "right";
      if (full) return "wrong";
    }
    if (!full) return "unfinished";
    if (puzzle.letterSquares.some((square) => this.isWrong(square))) return "wrong";
    if (puzzle.letterSquares.every((square) => puzzle.answer(square))) return "right";
    if (!FULL_SOLVER || puzzle.kind !== "sudoku") return "unknown";
    return keepsToRules(puzzle, (square) => this.progress.text(square)) ? "right" : "wrong";
  }

  lockedEntries(entries: EntryData[]): Verdict {
    if (entries.length === 0 || !entries.every((entry) => this.isFull(entry.squares))) return "unfinished";
    const matches = (entry: EntryData): boolean =>
      FULL_SOLVER && digest(this.puzzle, `entry ${String(entry.id)}`, this.lines(entry.squares)) === entry.digest;
    return entries.every(matches) ? "right" : "wrong";
  }

  private lines(squares: number[]): string[] {
    return squares.map((square) =>
      this.progress.isBlock(square) ? "" : this.puzzle.alphabet.form(this.progress.text(square)),
    );
  }
}
