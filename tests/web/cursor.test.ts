// The cases of tests/edit/cursor_cases_test.cpp, played on the solver's own classes with no browser.
import assert from "node:assert/strict";
import { it } from "node:test";
import { unpack } from "../../web/src/data";
import cases from "../edit/cursor_cases.json";
import { gridwright, scratch } from "./puzzles";

Object.assign(globalThis, { FULL_SOLVER: true, matchMedia: () => new EventTarget() });
const { Game } = await import("../../web/src/game");
const { Puzzle } = await import("../../web/src/puzzle");
const { settings } = await import("../../web/src/settings");

function play(game: InstanceType<typeof Game>, move: string): void {
  const { cursor, puzzle } = game;
  const rightwards = puzzle.data.language.rightToLeft ? -1 : 1;
  const keys: Record<string, () => void> = {
    Up: () => cursor.move("down", -1),
    Down: () => cursor.move("down", 1),
    Left: () => cursor.move("across", -rightwards),
    Right: () => cursor.move("across", rightwards),
    Space: () => cursor.turn(),
    Tab: () => cursor.nextStop(1),
    Back: () => cursor.nextStop(-1),
    Home: () => cursor.toEnd(-1),
    End: () => cursor.toEnd(1),
    Backspace: () => game.backspace(),
    Delete: () => game.erase(),
  };
  if (move in keys) return keys[move]();
  if (move.length === 1) return game.type(move);
  const cell = (Number(move[1]) - 1) * puzzle.width + Number(move[3]) - 1;
  if (cell === cursor.at.cell) cursor.turn();
  else if (puzzle.isLetter(cell)) cursor.select(cell);
}

for (const one of cases) {
  it(one.name, () => {
    const grid = scratch(".txt", one.grid.replaceAll("/", "\n") + "\n");
    const options = ["edit.symmetry=none", ...(one.settings ?? [])].flatMap((setting) => ["--set", setting]);
    const page = gridwright("edit", grid, ...(one.edits ?? []), ...options, "--to", "html");
    const game = new Game(new Puzzle(unpack(JSON.parse(/application\/json">(.*?)<\/script>/s.exec(page)[1]))));
    const has = (habit: string): boolean => one.habits?.includes(habit) ?? false;
    settings.set("arrows_turn", true);
    settings.set("skip_filled", has("skip_filled"));
    settings.set("move_on", has("go_on"));
    settings.set("skip_done", has("skip_completed"));

    const { cursor, puzzle, progress } = game;
    cursor.select(0, "across");
    for (const move of one.moves.split(" ")) play(game, move);
    const { cell, axis } = cursor.at;
    assert.equal(`r${puzzle.row(cell) + 1}c${puzzle.column(cell) + 1}${axis[0].toUpperCase()}`, one.cursor);
    if (one.letters) assert.equal(puzzle.all.map((at) => progress.text(at) || ".").join(""), one.letters);
  });
}
