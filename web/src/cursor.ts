import type { Progress } from "./progress";
import type { Axis, Light, Puzzle, Stop } from "./puzzle";
import { settings } from "./settings";

export interface Position {
  square: number;
  axis: Axis;
  light?: Light;
  /** How far along the light, which may cross itself. */
  place: number;
  clue?: number;
}

export class Cursor {
  /** Replaced, never changed in place. */
  at: Position;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly progress: Progress,
  ) {
    this.at = { square: puzzle.letterSquares[0] ?? 0, axis: "across", place: 0 };
    this.select(this.at.square);
    const [first] = puzzle.stops;
    if (first && puzzle.kind !== "wordsearch") this.goToStop(first);
  }

  /** The current light's squares, or where there is none, the run through the cursor. */
  squares(): number[] {
    const { square, light } = this.at;
    if (light) return light.squares;
    const run = [square];
    for (let at = this.neighbour(square, -1); at !== undefined; at = this.neighbour(at, -1)) run.unshift(at);
    for (let at = this.neighbour(square, 1); at !== undefined; at = this.neighbour(at, 1)) run.push(at);
    return run;
  }

  crossing(): Light | undefined {
    const lights = this.puzzle.lightsAt(this.at.square);
    const next = lights[(lights.findIndex((light) => light === this.at.light) + 1) % lights.length];
    return next === this.at.light ? undefined : next;
  }

  /** Keeps to the current light if it can, unless an axis is asked for. */
  select(square: number, axis?: Axis): void {
    const { light, clue } = this.at;
    const lights = this.puzzle.lightsAt(square);
    const runs = (other: Light): boolean => other.axes[other.squares.indexOf(square)] === (axis ?? this.at.axis);
    const stays = light && lights.includes(light) && (!axis || runs(light));
    const chosen = stays ? light : (lights.find(runs) ?? lights[0]);
    if (chosen) this.enter(chosen, chosen.squares.indexOf(square));
    else this.at = { square, axis: axis ?? this.at.axis, place: 0, clue: light ? undefined : clue };
  }

  turn(): void {
    const { square, axis, light } = this.at;
    const crossing = this.crossing();
    if (crossing) this.enter(crossing, crossing.squares.indexOf(square));
    else if (!light) this.at = { ...this.at, axis: axis === "across" ? "down" : "across" };
  }

  /** An arrow key, which jumps blocks. */
  move(axis: Axis, by: number): void {
    if (settings.get("arrows_turn") && axis !== this.at.axis && this.hasDirections()) {
      this.select(this.at.square, axis);
      if (this.at.axis === axis) return;
    }
    let square = this.puzzle.along(this.at.square, axis, by);
    while (square !== undefined && !this.puzzle.isLetter(square)) square = this.puzzle.along(square, axis, by);
    this.select(square ?? this.at.square, axis);
  }

  /** One square along the light or the run. Returns whether it moved. */
  shift(by: number): boolean {
    const { light, place, square } = this.at;
    const next = light ? light.squares[place + by] : this.neighbour(square, by);
    if (next === undefined) return false;
    if (light) this.enter(light, place + by);
    else this.at = { ...this.at, square: next };
    return true;
  }

  /** After a letter. */
  advance(): void {
    const from = this.at;
    let moved = this.shift(1);
    while (moved && settings.get("skip_filled") && this.progress.text(this.at.square)) moved = this.shift(1);
    if (moved) return;
    this.at = from;
    if (from.light && settings.get("move_on")) this.nextStop(1);
    else this.shift(1);
  }

  toEnd(by: number): void {
    if (this.hasDirections()) while (this.shift(by));
    else this.select(this.at.square - this.puzzle.column(this.at.square) + (by > 0 ? this.puzzle.width - 1 : 0));
  }

  nextStop(by: number): void {
    const { stops } = this.puzzle;
    const { light, clue } = this.at;
    const found = stops.findIndex((stop) => stop.light === light && stop.clue === clue);
    const from = found < 0 && by < 0 ? 0 : found;
    const inTurn = stops.map((_, count) => stops.at((from + by * (count + 1)) % stops.length));
    const isOpen = (stop: Stop | undefined): boolean => !stop?.light || this.firstEmpty(stop.light, 0) >= 0;
    const next = (settings.get("skip_done") ? inTurn.find(isOpen) : undefined) ?? inTurn[0];
    if (next) this.goToStop(next);
  }

  goToClue(clue: number): void {
    const [light, square] = this.puzzle.placeOfClue(clue) ?? [];
    this.goToStop({ light, clue }, light?.squares.indexOf(square ?? -1));
  }

  hasDirections(): boolean {
    return this.puzzle.kind !== "sudoku" && this.puzzle.kind !== "wordsearch";
  }

  private goToStop({ light, clue }: Stop, from = 0): void {
    if (light) this.enter(light, Math.max(from, this.firstEmpty(light, from)));
    else this.at = { square: this.at.square, axis: this.at.axis, place: 0, clue };
  }

  private firstEmpty(light: Light, from: number): number {
    return light.squares.findIndex((square, place) => place >= from && !this.progress.text(square));
  }

  private enter(light: Light, place: number): void {
    const square = light.squares[place] ?? this.at.square;
    this.at = { square, axis: light.axes[place] ?? this.at.axis, light, place, clue: light.clue };
  }

  private neighbour(square: number, by: number): number | undefined {
    const next = this.puzzle.along(square, this.at.axis, by);
    return this.hasDirections() && this.puzzle.isLetter(next) && !this.progress.isBlock(next) ? next : undefined;
  }
}
