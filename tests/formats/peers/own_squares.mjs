// Has Puzzmo's parser open our xd, and the xd that it makes of our .puz and JPZ, and looks for every clue whole and on
// its own squares. Usage: node own_squares.mjs GRIDWRIGHT PROJECT
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { jpzToXD, puzToXD, xdToJSON } from "xd-crossword-tools";

const [gridwright, project] = process.argv.slice(2);
const run = (input, ...words) => execFileSync(gridwright, words, { input, stdio: "pipe" });
const file = (path) => readFileSync(join(project, path));
const changed = (input, ...words) => run(input, "edit", "-", ...words, "-o", "-", "--to", "gw-json");
const bare = (text) => text.replace(/<\/?[a-z]+>|\{[/*_~^-]|[/*_~^-]\}|[^\p{L}\p{N}]/gu, "");

const readers = {
  xd: (bytes) => bytes.toString(),
  puz: (bytes) => puzToXD(new Uint8Array(bytes).buffer),
  xml: (bytes) => jpzToXD(bytes.toString()),
};
const all = Object.keys(readers);
const square = file("tests/formats/cases/brackets.ipuz");
// In JPZ the parser knows only plain grids whose lists are titled in English, and .puz has no bars.
const puzzles = [
  ["American", file("examples/american.gw.json"), all],
  ["British", file("examples/british.gw.json"), all],
  ["barred", file("examples/barred.gw.json"), ["xd"]],
  ["arrowword", file("examples/arrowword.gw.json"), ["xd", "puz"]],
  ["criss-cross", file("examples/worksheet.gw.json"), ["xd", "puz"]],
  ["split answer", file("tests/formats/cases/linked.ipuz"), ["xd", "puz"]],
  ["unclued entry", square.toString().replace(/\[4,"State[^\]]*\],/, ""), ["xd"]],
  ["French", changed(square, "clue 1A Félin à moustaches", "--language", "fr"), ["xd", "puz"]],
];

for (const [name, input, formats] of puzzles) {
  const ours = JSON.parse(run(input, "convert", "-", "--to", "gw-json"));
  for (const format of formats) {
    const { clues } = xdToJSON(readers[format](run(input, "convert", "-", "--to", format)));
    for (const clue of ours.clue_lists.flatMap((list) => list.clues ?? []).filter((one) => one.entries)) {
      const { cells } = ours.entries.find((entry) => entry.id === clue.entries[0]);
      const [row, column] = cells[0];
      const list = cells[1][0] === row ? clues.across : clues.down;
      const found = list.find(({ position }) => position.index === row && position.col === column);
      const place = `${name} as ${format}: ${clue.text}`;
      assert.equal(found?.tiles.length, cells.length, place);
      assert.ok(bare(found.body).startsWith(bare(clue.text)), `${place} became ${found.body}`);
    }
  }
}
