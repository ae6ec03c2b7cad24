import { button, make } from "./dom";
import type { Game } from "./game";
import { settings } from "./settings";

const SECONDS_BETWEEN_SAVES = 5;

/** It runs from the first move until the puzzle is solved, and only while the page is in view. */
export class Timer {
  readonly element: HTMLElement;
  private readonly face = make("span");
  private running = false;
  private paused = false;
  private stopped = false;

  constructor(
    private readonly game: Game,
    beforeSaving: () => void,
  ) {
    const { progress, puzzle } = game;
    this.element = button(make("span", { class: "gw-unseen" }, puzzle.say("pause") + " "), () => this.toggle(), {
      class: "gw-timer",
    });
    this.element.append(this.face);
    setInterval(() => {
      if (!this.running || this.stopped || document.hidden) return;
      beforeSaving();
      if (++progress.seconds % SECONDS_BETWEEN_SAVES === 0) progress.save();
      this.show();
    }, 1000);
    document.addEventListener("visibilitychange", () => {
      if (!this.running || !document.hidden) return;
      beforeSaving();
      progress.save();
    });
  }

  resume(): void {
    this.running = true;
    this.paused = false;
  }

  update(solved: boolean): void {
    this.stopped = solved;
    this.show();
  }

  text(): string {
    const { seconds } = this.game.progress;
    const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
    const start = seconds < 3600 ? [Math.floor(seconds / 60)] : [Math.floor(seconds / 3600), twoDigits(seconds / 60)];
    return [...start, twoDigits(seconds)].join(":");
  }

  private toggle(): void {
    this.paused = !this.paused;
    this.running = !this.paused;
    this.show();
  }

  private show(): void {
    this.face.textContent = this.text();
    this.element.hidden = !settings.get("show_timer");
    this.element.setAttribute("aria-pressed", String(this.paused));
  }
}
