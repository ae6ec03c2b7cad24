import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { open, suite, test } from "./browser";
import { exported, gridwright, ring, source } from "./puzzles";

const SKIPPED = 77;
const corpus = join(process.env.GRIDWRIGHT_SHARED ?? join(source, "..", "shared"), "puzzles");
if (!existsSync(corpus)) {
  console.log("skipped: the outside test data is absent");
  process.exit(SKIPPED);
}

function isReadable(path) {
  try {
    return gridwright("info", path) !== "";
  } catch {
    return false;
  }
}

/** Runs in the page: a few keys, then all the answers if it has them. */
function playThrough() {
  const click = (within, name) =>
    [...document.querySelectorAll(`${within} button`)].findLast((at) => at.textContent === name)?.click();
  const cell = document.querySelector("td[tabindex]");
  cell.focus();
  for (const key of ["1", "Tab", "ArrowDown", " ", "Backspace"]) {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  click(".gw-toolbar", "Reveal");
  click("dialog[open]", "Puzzle");
  click("dialog[open]", "Reveal");
  return {
    unnamed: document.querySelectorAll("td:not([aria-label])").length,
    solved: document.querySelector(".gw-solved") !== null,
  };
}

suite("real puzzles", () => {
  test("loads each with no console error, and solves those that have every answer", async () => {
    const { files } = JSON.parse(readFileSync(join(corpus, "expected.json"), "utf8"));
    const listed = readFileSync(join(corpus, "SOURCES.tsv"), "utf8").match(/^[\w-]+\/[^\t]+/gm);
    // A file whose right reading is known must be read. Of the others, a few have grids that are not square.
    const valid = listed.filter((name) => (files[name] ? files[name].solution : isReadable(join(corpus, name))));
    const page = await open(exported(ring()));
    for (const name of valid) {
      await page.goto("file://" + exported(join(corpus, name), "--var", "interface=en"));
      const { unnamed, solved } = await page.evaluate(playThrough);
      assert.deepEqual([page.problems, unnamed], [[], 0], name);
      if (files[name] && !files[name].solution.flat().includes(null)) assert.ok(solved, name);
    }
    console.log(`${valid.length} puzzles loaded`);
    assert.ok(valid.length > 130);
  });
});
