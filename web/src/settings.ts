import { load, member, save } from "./storage";

const KEY = "gridwright:settings";

const defaults = {
  skip_filled: false,
  move_on: false,
  skip_done: false,
  arrows_turn: false,
  space_clears: false,
  auto_check: false,
  show_timer: true,
  system_keyboard: false,
  dark: false,
};
export type SettingName = keyof typeof defaults;
export const SETTING_NAMES = Object.keys(defaults) as SettingName[];

/** The solver's own choices, shared by all the puzzles of a site. Only those that were made are stored. */
class Settings extends EventTarget {
  private readonly chosen: Partial<Record<SettingName, boolean>> = {};
  private readonly prefersDark = matchMedia("(prefers-color-scheme: dark)");

  constructor() {
    super();
    const stored = load(KEY);
    for (const name of SETTING_NAMES) {
      const value = member(stored, name);
      if (typeof value === "boolean") this.chosen[name] = value;
    }
    this.prefersDark.addEventListener("change", () => this.dispatchEvent(new Event("change")));
  }

  get(name: SettingName): boolean {
    return this.chosen[name] ?? (name === "dark" ? this.prefersDark.matches : defaults[name]);
  }

  set(name: SettingName, value: boolean): void {
    this.chosen[name] = value;
    save(KEY, this.chosen);
    this.dispatchEvent(new Event("change"));
  }
}

export const settings = new Settings();
