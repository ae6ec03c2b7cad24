import { Alphabet, isLetterOrDigit } from "./alphabet";
import type { EntryData, Kind, PuzzleData, WordName } from "./data";

export type Axis = "across" | "down";
export const BLOCK = "#";

/** What the cursor runs along: a clue's whole answer, or an entry that has no clue. */
export interface Light {
  squares: number[];
  /** The way that it runs at each of its squares; nothing where that is diagonal. */
  axes: (Axis | undefined)[];
  entries: EntryData[];
  clue?: number;
}

/** A place that Tab stops at. A clue that is tied to no squares has no light. */
export interface Stop {
  light?: Light;
  clue?: number;
}

function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key) ?? [];
  if (group.at(-1) !== item) group.push(item);
  groups.set(key, group);
}

/** A sudoku's symbols. Files often name no alphabet, or one that their squares don't use. */
function symbolsOf(puzzle: Puzzle, known: string[]): string[] {
  const digits = Array.from({ length: puzzle.width }, (_, place) => String(place + 1));
  const { letters } = puzzle.data.language;
  const fits = (symbols: string[]): boolean => known.every((symbol) => symbols.includes(symbol));
  if (letters.length === puzzle.width && fits(letters)) return letters;
  return fits(digits) ? digits : known.length === puzzle.width ? known.sort() : [...new Set([...letters, ...known])];
}

/** All that does not change while a puzzle is solved. */
export class Puzzle {
  readonly kind: Kind;
  readonly width: number;
  readonly all: number[];
  readonly letterSquares: number[];
  /** For judging. Typing also keeps the answers' characters that it lacks. */
  readonly alphabet: Alphabet;
  readonly typing: Alphabet;
  /** What the solver can put in a square with one key. */
  readonly keys: string[];
  readonly stops: Stop[] = [];
  private readonly lightsBySquare = new Map<number, Light[]>();
  private readonly squaresByLabel = new Map<string, number[]>();
  private readonly givens = new Map<number, string>();

  constructor(readonly data: PuzzleData) {
    this.kind = data.kind;
    this.width = data.width;
    this.all = data.answers.map((_, square) => square);
    this.letterSquares = this.all.filter((square) => this.isLetter(square));
    this.alphabet = new Alphabet(data.language);
    this.keys = FULL_SOLVER && this.kind === "sudoku" ? symbolsOf(this, this.knownAnswers()) : this.letterKeys();
    this.typing = new Alphabet(data.language, this.kind === "sudoku" ? this.keys : data.language.extras);
    for (const square of this.letterSquares) {
      const label = data.labels[square];
      if (label && (this.kind === "coded" || this.kind === "acrostic")) addTo(this.squaresByLabel, label, square);
    }
    for (const square of this.letterSquares) {
      if (data.squares[square] === "g")
        for (const twin of this.twins(square)) this.givens.set(twin, this.answer(square));
    }
    this.findLights();
  }

  /** One of the solver's own words, with {1} and {2} filled in. */
  say(name: WordName, ...values: (string | number)[]): string {
    return this.data.words[name].replace(/\{(\d)\}/g, (_, place: string) => String(values[Number(place) - 1]));
  }

  /** Where finding the entries is the puzzle, nothing may lead to them. */
  get hidesEntries(): boolean {
    return this.kind === "diagramless" || this.kind === "wordsearch";
  }

  row(square: number): number {
    return Math.floor(square / this.width);
  }

  column(square: number): number {
    return square % this.width;
  }

  isLetter(square: number | undefined): square is number {
    return square !== undefined && /[.g]/.test(this.data.squares.charAt(square));
  }

  answer(square: number): string {
    return this.data.answers[square] ?? "";
  }

  given(square: number): string | undefined {
    return this.givens.get(square);
  }

  /** Nothing past the grid's edge. */
  step(square: number, rows: number, columns: number): number | undefined {
    const [row, column] = [this.row(square) + rows, this.column(square) + columns];
    const inside = row >= 0 && row < this.data.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : undefined;
  }

  along(square: number, axis: Axis, by: number): number | undefined {
    return axis === "across" ? this.step(square, 0, by) : this.step(square, by, 0);
  }

  /** The squares that must hold the same letter, itself included. */
  twins(square: number): number[] {
    return this.squaresByLabel.get(this.data.labels[square] ?? "") ?? [square];
  }

  squaresLabelled(label: string): number[] {
    return this.squaresByLabel.get(label) ?? [];
  }

  lightsAt(square: number): Light[] {
    return this.lightsBySquare.get(square) ?? [];
  }

  /** The first square of what a clue names, which for "See 4" is part of the way along a light. */
  placeOfClue(clue: number): [Light, number] | undefined {
    const entry = this.data.entries[this.data.clues[clue]?.entries[0] ?? -1];
    const square = entry?.squares[0] ?? -1;
    const lights = this.lightsAt(square).filter((light) => entry && light.entries.includes(entry));
    const light = lights.find((other) => other.clue === clue) ?? lights[0];
    return light && [light, square];
  }

  accepts(letter: string): boolean {
    return this.keys.includes(letter) || (this.kind !== "sudoku" && isLetterOrDigit(letter));
  }

  private knownAnswers(): string[] {
    return [...new Set(this.data.answers)].filter((answer) => answer && answer !== BLOCK);
  }

  private letterKeys(): string[] {
    const { letters, extras } = this.data.language;
    // Files that name no language are read as English, whatever their script.
    const foreign =
      extras.length > 0 && !this.data.seal && this.knownAnswers().every((answer) => !/[A-Z]/i.test(answer));
    return foreign && letters.includes("A") ? extras : [...letters, ...extras];
  }

  private axisAt(squares: number[], place: number): Axis | undefined {
    const [from = 0, to = 0] = place + 1 < squares.length ? squares.slice(place) : squares.slice(-2);
    if (this.row(from) === this.row(to)) return "across";
    return this.column(from) === this.column(to) ? "down" : undefined;
  }

  private addLight(entries: EntryData[], clue?: number): void {
    const light: Light = { squares: [], axes: [], entries, clue };
    for (const { squares } of entries) {
      squares.forEach((square, place) => {
        if (!this.isLetter(square)) return;
        light.squares.push(square);
        light.axes.push(this.axisAt(squares, place));
        addTo(this.lightsBySquare, square, light);
      });
    }
    if (light.squares.length > 0) this.stops.push({ light, clue });
    else if (clue !== undefined) this.stops.push({ clue });
  }

  private findLights(): void {
    const shown = (entry: EntryData | undefined): entry is EntryData => !!entry && !entry.hidden && !this.hidesEntries;
    const clued = new Set<EntryData>();
    this.data.clues.forEach((clue, place) => {
      const entries = clue.entries.map((entry) => this.data.entries[entry]).filter(shown);
      if (clue.stub && entries.length > 0) return;
      for (const entry of entries) clued.add(entry);
      this.addLight(entries, place);
    });
    const unclued = this.data.entries.filter((entry) => shown(entry) && !entry.keyword && !clued.has(entry));
    const isDown = (entry: EntryData): number => Number(this.axisAt(entry.squares, 0) === "down");
    for (const entry of unclued.sort((a, b) => isDown(a) - isDown(b))) this.addLight([entry]);
  }
}
