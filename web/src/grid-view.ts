import type { WordName } from "./data";
import { find, findAll, Highlight, make, setAttributes } from "./dom";
import type { Game } from "./game";
import { drawFound, numbersByBlocks, ownHighlights, pencilMarks } from "./kind-views";
import type { Filling } from "./progress";
import type { Puzzle } from "./puzzle";
import { settings } from "./settings";

/** Keeps the current square from ever being empty, or a phone's Backspace would do nothing there. */
export const SPARE_CHARACTER = "\u00a0";

const EDITING = { tabindex: "0", contenteditable: "true", "aria-selected": "true" };

/** Brings the page's table to life: letters, highlights, names and focus. */
export class GridView {
  readonly table: HTMLElement;
  readonly cells: HTMLElement[];
  private readonly puzzle: Puzzle;
  private readonly highlights = {
    current: new Highlight("gw-current"),
    lit: new Highlight("gw-lit"),
    ends: new Highlight("gw-end"),
    related: new Highlight("gw-related"),
  };
  private shown?: Filling;
  private current?: number;
  /** A diagramless puzzle's numbers, which follow from the solver's blocks. */
  private numbers = new Map<number, string>();

  constructor(
    root: HTMLElement,
    private readonly game: Game,
    private readonly clueSquareName: (square: number) => string,
  ) {
    this.puzzle = game.puzzle;
    this.table = find(root, ".gw-grid");
    this.cells = findAll(this.table, "td");
    setAttributes(this.table, { role: "grid", spellcheck: "false", autocorrect: "off", autocapitalize: "characters" });
    for (const row of findAll(this.table, "tr")) row.setAttribute("role", "row");
    for (const cell of this.cells) cell.setAttribute("role", "gridcell");
  }

  markUnclued(squares: number[]): void {
    for (const square of squares) this.cells[square]?.classList.add("gw-unclued");
  }

  /** Nothing is highlighted until the solver has `started`. */
  update(started: boolean, referenced: number[]): void {
    const { progress, cursor } = this.game;
    const hadFocus = this.table.contains(document.activeElement);
    const [previous, shown] = [this.current, this.shown];
    const renumbered = this.puzzle.kind === "diagramless" && shown !== progress.filling;
    const oldNumbers = this.numbers;
    if (FULL_SOLVER && renumbered) this.numbers = numbersByBlocks(this.game);
    this.current = cursor.at.square;
    this.shown = progress.filling;
    for (const square of this.puzzle.all) {
      const changed = shown?.guesses[square] !== progress.guess(square);
      const touched = square === previous || square === this.current;
      if (changed || touched || (renumbered && oldNumbers.get(square) !== this.numbers.get(square))) this.draw(square);
    }
    if (FULL_SOLVER && this.game.search && shown?.found !== progress.filling.found) drawFound(this.game, this.table);
    this.moveFocus(previous, hadFocus);
    if (started) this.highlight(referenced);
  }

  focus(): void {
    const cell = this.cells[this.game.cursor.at.square];
    cell?.focus({ preventScroll: true });
    if (cell?.isContentEditable) getSelection()?.collapse(cell, cell.childNodes.length);
  }

  private moveFocus(previous: number | undefined, hadFocus: boolean): void {
    const cell = this.cells[this.game.cursor.at.square];
    if (!cell) return;
    // Being editable is what lets the focused square itself take composed text and a phone's keyboard.
    const inputmode = settings.get("system_keyboard") ? "text" : "none";
    setAttributes(cell, { ...EDITING, inputmode, contenteditable: String(!this.game.search) });
    if (hadFocus) this.focus();
    if (previous === undefined || previous === this.current) return;
    for (const name of Object.keys(EDITING)) this.cells[previous]?.removeAttribute(name);
  }

  private highlight(referenced: number[]): void {
    const { puzzle, game } = this;
    const { square, light } = game.cursor.at;
    const cells = (squares: (number | undefined)[]): (Element | undefined)[] =>
      squares.map((at) => this.cells[at ?? -1]);
    const own = FULL_SOLVER ? ownHighlights(game) : undefined;
    const [lit, related] = own ?? [light?.squares ?? [], [...referenced, ...puzzle.twins(square)]];
    const beyond = (place: number, by: number): number | undefined => {
      const [end, axis] = [light?.squares.at(place), light?.axes.at(place)];
      return end === undefined || !axis ? undefined : puzzle.along(end, axis, by);
    };
    this.highlights.current.set(cells([square]));
    this.highlights.lit.set(cells(lit));
    this.highlights.related.set(cells(related));
    this.highlights.ends.set(cells([beyond(0, -1), beyond(-1, 1)]));
  }

  private draw(square: number): void {
    const { progress } = this.game;
    const cell = this.cells[square];
    if (!cell) return;
    cell.setAttribute("aria-label", this.nameOf(square, cell));
    if (!this.puzzle.isLetter(square)) return;
    const guess = this.puzzle.given(square) === undefined ? progress.guess(square) : { text: "" };
    const blocked = progress.isBlock(square);
    for (const state of ["pencil", "revealed", "wrong"] as const) cell.classList.toggle(`gw-${state}`, !!guess[state]);
    cell.classList.toggle("gw-blocked", blocked);
    const number = this.numbers.get(square);
    cell.replaceChildren(
      ...(number ? [make("small", { contenteditable: "false" }, number)] : []),
      FULL_SOLVER && guess.marks
        ? pencilMarks(this.puzzle.keys, guess.marks)
        : this.letterOf(blocked ? "" : progress.text(square)),
      square === this.current && !this.game.search ? SPARE_CHARACTER : "",
    );
  }

  private letterOf(text: string): HTMLElement {
    const letter = make("span", { contenteditable: "false" }, text);
    if (text.length > 1) letter.style.setProperty("--gw-length", String(text.match(/\P{M}/gu)?.length));
    return letter;
  }

  private nameOf(square: number, cell: HTMLElement): string {
    const { puzzle } = this;
    const { progress, cursor } = this.game;
    const place = puzzle.say("place", puzzle.row(square) + 1, puzzle.column(square) + 1);
    if (!puzzle.isLetter(square) || progress.isBlock(square)) {
      return `${this.clueSquareName(square) || puzzle.say("block")}, ${place}`;
    }
    const guess = progress.guess(square);
    const { light, place: along } = cursor.at;
    const label = puzzle.data.labels[square] ?? this.numbers.get(square);
    const states: [WordName, boolean | undefined][] = [
      ["given", !this.game.search && puzzle.given(square) !== undefined],
      ["pencil", guess.pencil ?? !!guess.marks],
      ["wrong", guess.wrong],
      ["revealed", guess.revealed],
      ["circled", cell.classList.contains("gw-circled")],
      ["shaded", cell.classList.contains("gw-shaded")],
    ];
    return [
      progress.text(square) || (guess.marks?.join(" ") ?? puzzle.say("blank")),
      ...states.map(([name, holds]) => holds && puzzle.say(name)),
      square === this.current && light && puzzle.say("position", along + 1, light.squares.length),
      label && puzzle.say("number", label),
      place,
    ]
      .filter(Boolean)
      .join(", ");
  }
}
