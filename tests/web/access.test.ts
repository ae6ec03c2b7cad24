import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  DESKTOP,
  open,
  PHONE,
  press,
  spoken,
  square,
  squaresThat,
  suite,
  tabIntoGrid,
  tap,
  tapKey,
  test,
} from "./browser";
import { acrostic, example, exported, ring } from "./puzzles";

const american = exported(example("american"));

async function namesInTree(page, role) {
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  return nodes.filter((node) => !node.ignored && node.role?.value === role).map((node) => node.name?.value);
}

suite("accessibility", () => {
  const devices = { "a desktop": DESKTOP, "a phone in dark mode": { ...PHONE, colorScheme: "dark" } };
  for (const [name, device] of Object.entries(devices)) {
    test(`breaks no axe-core rule on ${name}: at load, mid-solve or in a dialog`, async () => {
      const page = await open(device === DESKTOP ? american : exported(example("barred")), device);
      await assertAccessible(page, "at load");
      await square(page, 1).click();
      await page.keyboard.type("q,q");
      await choose(page, "Check", "Word");
      await choose(page, "Reveal", "Square");
      await assertAccessible(page, "mid-solve");
      for (const path of [["Reveal"], ["Reveal", "Puzzle"], ["Rebus"], ["More", "Settings"], ["More", "Keys"]]) {
        await choose(page, ...path);
        await assertAccessible(page, path.join(", "));
        await press(page, "Escape");
      }
      await choose(page, "Reveal", "Puzzle", "Reveal");
      await choose(page, "More", "List view");
      await assertAccessible(page, "solved, in the list view");
    });
  }

  const others = ["arrowword", "codeword", "wordsearch", "sudoku", "hebrew"].map((name) => [name, example(name)]);
  for (const [name, puzzle] of [...others, ["acrostic", acrostic()], ["diagramless", ring({ kind: "diagramless" })]]) {
    test(`breaks no axe-core rule in the ${name}, and names its every square`, async () => {
      const page = await open(exported(puzzle));
      await tabIntoGrid(page);
      await press(page, "ArrowDown", "1", "Enter");
      await assertAccessible(page, name);
      assert.equal(
        (await namesInTree(page, "gridcell")).filter(Boolean).length,
        puzzle.grid.width * puzzle.grid.height,
      );
    });
  }

  test("breaks no axe-core rule on the static and solution pages", async () => {
    for (const format of ["html-static", "html-solution"]) {
      await assertAccessible(await open(exported(example("barred"), "--to", format)), format);
    }
  });

  test("names each square by its letter, state and place", async () => {
    const page = await open(exported(ring({}, [{ at: [0, 1], style: { shape: "circle", fill: "#ffeeaa" } }])));
    await tabIntoGrid(page);
    await page.keyboard.type("co");
    await choose(page, "Check", "Word");
    assert.deepEqual(await namesInTree(page, "grid"), ["Grid"]);
    assert.deepEqual((await namesInTree(page, "gridcell")).slice(0, 5), [
      "C, number 1, row 1, column 1",
      "O, wrong, circled, shaded, row 1, column 2",
      "blank, 3 of 3, number 2, row 1, column 3",
      "blank, row 2, column 1",
      "block, row 2, column 2",
    ]);
    assert.equal(new Set(await namesInTree(await open(american), "gridcell")).size, 225);
  });

  test("speaks a clue on reaching it, and again only when asked", async () => {
    const puzzle = ring();
    puzzle.clue_lists[0].clues[1].text = "Take a ___";
    const page = await open(exported(puzzle));
    await tabIntoGrid(page);
    assert.match(await spoken(page), /^1 Across. Clue A. Length 3. blank blank blank. To leave the grid, press Escape/);
    await press(page, "Tab");
    const said = await spoken(page);
    assert.match(said, /^3 Across. Take a +blank/);
    await press(page, "b", "o");
    assert.equal(await spoken(page), said);
    await press(page, "F2");
    assert.match(await spoken(page), /B O blank$/);
    await press(page, "Shift+F2");
    assert.match(await spoken(page), /^2 Down. Clue D/);
  });

  test("has one Tab stop in the grid, and a way out of it in both directions", async () => {
    const page = await open(american);
    await tabIntoGrid(page);
    await press(page, "Tab", "Tab");
    const [at] = await squaresThat(page, ":focus");
    assert.deepEqual(await squaresThat(page, "[tabindex]"), [at]);
    for (const [out, back] of [
      ["Tab", "Shift+Tab"],
      ["Shift+Tab", "Tab"],
    ]) {
      await press(page, "Escape", out);
      assert.deepEqual(await squaresThat(page, ":focus"), []);
      await press(page, back);
      assert.deepEqual(await squaresThat(page, ":focus"), [at]);
    }
  });

  test("gives a dialog the focus, and takes it back", async () => {
    const page = await open(exported(ring()));
    await tabIntoGrid(page);
    await press(page, "Insert");
    assert.equal(await page.locator("dialog input:focus").count(), 1);
    await press(page, "Escape");
    assert.deepEqual(await squaresThat(page, ":focus"), [0]);
  });

  test("shows a phone the whole grid, the clue and the keys together, and keeps them still", async () => {
    const page = await open(american, PHONE);
    await tap(page, "td", 1);
    const places = () =>
      Promise.all([".gw-grid", ".gw-bar", ".gw-keyboard"].map((part) => page.locator(part).boundingBox()));
    const [grid, bar, keys] = await places();
    assert.ok(grid.width >= 360 && grid.y >= 0 && grid.y + grid.height <= bar.y + 1 && keys.y + keys.height <= 667.5);
    await tapKey(page, "A");
    await tap(page, '[aria-label="Next clue"]');
    assert.deepEqual(await places(), [grid, bar, keys]);
    await page.locator(".gw-list li").last().tap();
    assert.match(await page.locator(".gw-bar").textContent(), /Down/);
  });
});
