import type { ClueData, Found } from "./data";
import type { Verdict } from "./judge";
import type { Progress } from "./progress";
import type { Puzzle } from "./puzzle";
import { digest } from "./seal";

/** The rules of a word search. A locked one has no entries, and its words are known by their spelling or digests. */
export class WordSearch {
  /** The first square of the word that is being marked. */
  anchor?: number;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly progress: Progress,
  ) {}

  cancel(): void {
    this.anchor = undefined;
  }

  /** Takes the square as one end of a word, and returns what there is to report. */
  markEnd(square: number): string {
    const { anchor, puzzle } = this;
    this.anchor = anchor === undefined ? square : undefined;
    if (anchor === undefined) return puzzle.say("choose_end");
    if (anchor === square) return "";
    const squares = this.line(anchor, square);
    const [isWord, marked] = [this.isWord(squares), this.marked(squares)];
    const { found } = this.progress.filling;
    if (isWord === false) return puzzle.say("not_found");
    if (marked && !isWord) {
      // A line that nothing vouches for is only the solver's guess, so marking it again takes it back.
      this.setFound(found.filter((other) => other !== marked));
      return "";
    }
    if (!marked) this.setFound([...found, { squares }]);
    return puzzle.say("found", this.spelling(squares));
  }

  /** Every word, or else one: the chosen clue's if that is still to be found. */
  reveal(all: boolean, chosen: number | undefined): void {
    const { clues } = this.puzzle.data;
    const missing = clues.filter((clue) => !this.isFound(clue));
    const shown = all ? missing : [...missing.filter((clue) => clue === clues[chosen ?? -1]), ...missing].slice(0, 1);
    this.setFound([...this.progress.filling.found, ...shown.flatMap((clue) => this.entriesOf(clue))]);
  }

  /** The word with these ends, or else the straight line that comes nearest to the second. */
  line(from: number, to: number): number[] {
    const { puzzle } = this;
    const hasEnds = ({ squares }: Found, first: number, last: number): boolean =>
      squares[0] === first && squares.at(-1) === last;
    const entry = puzzle.data.entries.find((other) => hasEnds(other, from, to) || hasEnds(other, to, from));
    if (entry) return entry.squares;
    const [rows, columns] = [puzzle.row(to) - puzzle.row(from), puzzle.column(to) - puzzle.column(from)];
    const length = Math.max(Math.abs(rows), Math.abs(columns));
    const heading = (distance: number): number => (Math.abs(distance) * 2 > length ? Math.sign(distance) : 0);
    const line: number[] = [];
    let at: number | undefined = from;
    for (; puzzle.isLetter(at) && line.length <= length; at = puzzle.step(at, heading(rows), heading(columns))) {
      line.push(at);
    }
    return line;
  }

  /** Nothing where the page has no way to tell. */
  private isWord(squares: number[]): boolean | undefined {
    const { seal, entries, clues } = this.puzzle.data;
    const path = this.pathOf(squares);
    if (seal?.paths) return seal.paths.includes(digest(this.puzzle, "word", [path]));
    if (entries.some((entry) => this.pathOf(entry.squares) === path)) return true;
    if (clues.some((clue) => this.spells(squares, clue))) return true;
    return seal && clues.some((clue) => !clue.answer) ? undefined : false;
  }

  private marked(squares: number[]): Found | undefined {
    return this.progress.filling.found.find((found) => this.pathOf(found.squares) === this.pathOf(squares));
  }

  isFound(clue: ClueData): boolean {
    if (this.progress.filling.found.some((found) => this.spells(found.squares, clue))) return true;
    return clue.entries.length > 0 && this.entriesOf(clue).every((entry) => this.marked(entry.squares));
  }

  private entriesOf(clue: ClueData): Found[] {
    return clue.entries.map((entry) => ({ squares: this.puzzle.data.entries[entry]?.squares ?? [] }));
  }

  verdict(): Verdict {
    const { seal, clues } = this.puzzle.data;
    const { found } = this.progress.filling;
    if (clues.length > 0 && clues.every((clue) => this.isFound(clue))) return "right";
    if (!seal || found.length < Math.max(clues.length, 1)) return "unfinished";
    if (!seal.grid) return "unknown";
    const paths = found.map(({ squares }) => this.pathOf(squares)).sort();
    return digest(this.puzzle, "grid", paths) === seal.grid ? "right" : "wrong";
  }

  private spelling(squares: number[]): string {
    return squares.map((square) => this.puzzle.alphabet.form(this.puzzle.answer(square))).join("");
  }

  private setFound(found: Found[]): void {
    this.progress.filling = { ...this.progress.filling, found };
  }

  private spells(squares: number[], clue: ClueData): boolean {
    const wanted = this.puzzle.alphabet.form(clue.answer ?? clue.text ?? "");
    return this.spelling(squares) === wanted || this.spelling([...squares].reverse()) === wanted;
  }

  /** The same from either end. */
  private pathOf(squares: number[]): string {
    const ordered = (squares.at(-1) ?? 0) < (squares[0] ?? 0) ? [...squares].reverse() : squares;
    return ordered.map((square) => [this.puzzle.row(square), this.puzzle.column(square)].join()).join(" ");
  }
}
