import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { choose, DESKTOP, letters, open, press, square, suite, test, type } from "./browser";
import { example, exported, locked, ring, source } from "./puzzles";

const plain = exported(ring());
const prize = (puzzle: object): string => exported(puzzle, "--var", "answers=no");
const time = async (page: Page): Promise<string> => (await page.locator(".gw-timer").textContent()).split(" ").at(-1);

async function write(page: Page, at: number, text: string): Promise<void> {
  await page.bringToFront();
  await square(page, at).click();
  await type(page, text);
}

async function secondTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

/** Storage takes a moment to reach another tab. */
async function switchTo(page: Page, lastLetter: string): Promise<void> {
  await page.bringToFront();
  await page.waitForFunction((text: string) => Object.values(localStorage).join().includes(`"${text}"`), lastLetter);
}

async function lettersAt(page: Page, path: string): Promise<string> {
  await page.goto("file://" + path);
  return letters(page);
}

function reworded(count: number, text = "Mended"): object {
  const puzzle = ring();
  const clues = puzzle.clue_lists.flatMap((list) => list.clues);
  for (const clue of clues.slice(0, count)) clue.text += text;
  return puzzle;
}

suite("Saved progress", () => {
  test("undo and redo leave alone what another tab has typed", async () => {
    const one = await open(plain);
    await write(one, 0, "ca");
    const two = await secondTab(one);
    await write(two, 7, "ow");
    await write(two, 0, "x");
    await switchTo(one, "X");
    await press(one, "Control+z", "Control+z");
    assert.equal(await letters(one), "X......OW");
    await press(one, "Control+y", "Control+y");
    await switchTo(two, "A");
    await two.reload();
    assert.equal(await letters(two), "XA.....OW");
  });

  test("a tab that heard nothing of another does not write over it", async () => {
    const one = await open(plain, DESKTOP, () => addEventListener("storage", (e) => e.stopImmediatePropagation()));
    await choose(one, "More", "List view");
    await write(await secondTab(one), 7, "ow");
    await switchTo(one, "W");
    await type(one, "cat");
    await one.reload();
    assert.equal(await letters(one), "CAT....OW");
  });

  test("undoing Clear brings back the time with the letters", async () => {
    const page = await open(plain);
    await page.clock.install();
    await page.reload();
    await write(page, 0, "ca");
    await page.clock.runFor(120_000);
    await choose(page, "Clear", "Puzzle", "Clear");
    assert.match(await time(page), /^0:/);
    await choose(page, "Undo");
    await page.reload();
    assert.equal(await letters(page), "CA.......");
    assert.match(await time(page), /^2:/);
  });

  for (const [name, publish] of [
    ["an ordinary page", exported],
    ["a page without answers", prize],
    ["a locked page", (puzzle: object) => exported(locked(puzzle, "grid"))],
  ] as const) {
    test(`outlasts the mending of ${name}, and the undoing of that`, async () => {
      const page = await open(publish(ring()));
      await write(page, 0, "c");
      assert.equal(await lettersAt(page, publish(reworded(1))), "C........");
      await write(page, 7, "o");
      assert.equal(await lettersAt(page, publish(ring())), "C......O.");
    });
  }

  test("is not shared with next week's prize, in the same grid under the same title", async () => {
    const page = await open(prize(ring()));
    await write(page, 0, "c");
    assert.equal(await lettersAt(page, prize(reworded(3))), ".........");
  });

  test("outlasts the mending of an answer, but for a revealed letter that changed", async () => {
    const page = await open(plain);
    await choose(page, "Reveal", "Word");
    const puzzle = ring();
    puzzle.grid.rows[0] = "CUT";
    assert.equal(await lettersAt(page, exported(puzzle)), "C.T......");
  });

  test("opens as the first release saved it, and then outlasts a mending", async () => {
    const stored = readFileSync(join(source, "tests/web/samples/v1/storage.json"), "utf8");
    const page = await open(exported(ring({ title: "Another" })));
    await page.evaluate((text: string) => Object.assign(localStorage, JSON.parse(text)), stored);
    assert.equal(await lettersAt(page, plain), "CA.......");
    assert.equal(await page.locator(".gw-pencil").count(), 1);
    assert.equal(await lettersAt(page, prize(ring())), "CAT......");
    assert.equal(await lettersAt(page, prize(reworded(1))), "CAT......");
    await page.goto("file://" + exported(example("wordsearch")));
    assert.equal(await page.locator(".gw-done").count(), 1);
  });
});
