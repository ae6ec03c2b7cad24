import { ClueView } from "./clue-view";
import type { Controller } from "./controller";
import type { Position } from "./cursor";
import type { PuzzleData } from "./data";
import { button, find, make } from "./dom";
import { Game } from "./game";
import { GridView } from "./grid-view";
import type { Verdict } from "./judge";
import { KeyView } from "./key-view";
import { makeKeyboard } from "./keyboard";
import { ListView } from "./list-view";
import { listenToPointing } from "./pointing";
import { Puzzle } from "./puzzle";
import { settings } from "./settings";
import { Timer } from "./timer";
import { Toolbar } from "./toolbar";
import { listenToTyping } from "./typing";

/** One puzzle on a page. */
export class Solver implements Controller {
  readonly game: Game;
  readonly clues: ClueView;
  readonly grid: GridView;
  started = false;
  private readonly list: ListView = new ListView(this);
  private readonly timer: Timer;
  private readonly key?: KeyView;
  private readonly toolbar: Toolbar;
  private readonly dock = make("div", { class: "gw-dock" });
  private readonly message = make("p", { class: "gw-message", role: "status" });
  private readonly voice = make("p", { class: "gw-unseen gw-voice", "aria-live": "polite" });
  private verdict: Verdict;
  private warnedOfStorage = false;
  /** The move that sends the focus back to the grid has had its own say. */
  private refocusing = false;

  constructor(
    readonly root: HTMLElement,
    data: PuzzleData,
  ) {
    const game = (this.game = new Game(new Puzzle(data)));
    this.verdict = game.verdict();
    this.clues = new ClueView(root, game);
    this.grid = new GridView(root, game, (cell) => this.clues.inCell(cell));
    this.grid.markUnclued(this.clues.uncluedCells());
    if (FULL_SOLVER) this.key = new KeyView(this);
    this.timer = new Timer(game, () => this.catchUp());
    this.toolbar = new Toolbar(this, this.list, this.timer.element);
    this.fillDock();
    find(root, ".gw-play").before(this.toolbar.element, this.dock, this.voice);
    root.classList.add("gw-live");
    root.classList.toggle("gw-touch", matchMedia("(pointer: coarse)").matches);
    this.listen();
    this.update();
  }

  play(move: () => void): void {
    const { game } = this;
    const { progress, cursor, puzzle } = game;
    this.catchUp();
    const { filling, seconds } = progress;
    const [at, verdict] = [this.started ? cursor.at : undefined, this.verdict];
    game.message = "";
    move();
    this.started = true;
    this.timer.resume();
    if (progress.filling !== filling || progress.seconds !== seconds) {
      this.verdict = game.verdict();
      if (!progress.save() && !this.warnedOfStorage) {
        this.warnedOfStorage = true;
        game.message ||= puzzle.say("unsaved");
      }
    }
    this.update();
    this.speakOfMove(at);
    if (this.verdict === "right" && verdict !== "right") {
      this.root.dispatchEvent(
        new CustomEvent("gridwright-solved", { bubbles: true, detail: { seconds: progress.seconds } }),
      );
    }
  }

  playInGrid(move: () => void): void {
    this.play(move);
    this.refocusing = true;
    this.grid.focus();
    this.refocusing = false;
    this.root.style.setProperty("--gw-dock-height", `${String(this.dock.offsetHeight)}px`);
    const board = find(this.root, ".gw-board");
    const touch = this.root.classList.contains("gw-touch");
    const whole = touch && board.offsetHeight + this.dock.offsetHeight <= innerHeight;
    (whole ? board : this.grid.elements[this.game.cursor.at.cell])?.scrollIntoView({ block: "nearest" });
  }

  speak(text: string): void {
    // They pass over a live region whose text has not changed.
    this.voice.textContent = text === this.voice.textContent ? text + "\u00a0" : text;
  }

  repeatClue(crossing: boolean): void {
    const { cursor } = this.game;
    const { entry, clue } = crossing ? { entry: cursor.crossing(), clue: cursor.crossing()?.clue } : cursor.at;
    this.speak(this.clues.spokenWithLetters(entry, clue));
  }

  private speakOfMove(from: Position | undefined): void {
    const { cursor, puzzle } = this.game;
    const { entry, clue, axis } = cursor.at;
    if (this.list.isOpen && !this.grid.table.contains(document.activeElement)) return;
    if (!from || entry !== from.entry || clue !== from.clue) this.repeatClue(false);
    else if (!entry && axis !== from.axis && cursor.hasDirections()) this.speak(puzzle.data.language[axis]);
  }

  private fillDock(): void {
    const { cursor, puzzle, search } = this.game;
    const step = (face: string, name: "previous" | "next", by: number): HTMLElement =>
      button(face, () => this.playInGrid(() => cursor.nextStop(by)), { "aria-label": puzzle.say(name) });
    const bar = make("div", { class: "gw-bar" }, step("‹", "previous", -1), this.clues.current, step("›", "next", 1));
    this.message.lang = puzzle.data.wordsLanguage;
    this.dock.append(this.message, cursor.hasDirections() ? bar : "", search ? "" : makeKeyboard(this));
    this.clues.current.addEventListener("click", () => this.playInGrid(() => cursor.turn()));
  }

  private listen(): void {
    const { cursor, puzzle } = this.game;
    listenToTyping(this);
    listenToPointing(this, this.list);
    this.grid.table.addEventListener("focusin", (event) => {
      if (this.grid.table.contains(event.relatedTarget as Node | null) || this.refocusing) return;
      if (!this.started) this.play(() => undefined);
      if (!cursor.hasDirections()) return;
      this.speak(`${this.clues.spokenWithLetters(cursor.at.entry, cursor.at.clue)}. ${puzzle.say("leave")}`);
    });
    settings.addEventListener("change", () => this.update());
    addEventListener("storage", () => this.catchUp());
    addEventListener("pageshow", () => this.catchUp());
  }

  /** The same puzzle may be open in another tab. One that slept hears no event, so this also comes before each save. */
  private catchUp(): void {
    if (!this.game.progress.refresh()) return;
    this.verdict = this.game.verdict();
    this.update();
  }

  private update(): void {
    const { root, game, started, verdict } = this;
    const { puzzle } = game;
    const solved = verdict === "right";
    root.classList.toggle("gw-solved", solved);
    root.classList.toggle("gw-dark", settings.get("dark"));
    root.classList.toggle("gw-system-keyboard", settings.get("system_keyboard"));
    this.timer.update(solved);
    this.clues.update(started, solved);
    this.grid.update(started, this.clues.referenced());
    this.key?.update(started);
    this.list.update();
    this.toolbar.update();
    const standing = verdict === "wrong" ? puzzle.say("not_right") : verdict === "unknown" ? puzzle.say("full") : "";
    const time = settings.get("show_timer") ? ` ${this.timer.text()}` : "";
    const message = solved ? puzzle.say("solved") + time : game.message || standing;
    // A repeated check is answered afresh, even in the same words.
    if (game.message || message !== this.message.textContent) {
      this.message.replaceChildren(message && make("span", {}, message));
    }
  }
}
