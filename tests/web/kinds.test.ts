import assert from "node:assert/strict";
import {
  choose,
  isSolved,
  letters,
  message,
  open,
  PHONE,
  press,
  square,
  squaresThat,
  suite,
  tabIntoGrid,
  tap,
  tapKey,
  test,
} from "./browser";
import { acrostic, answersOf, crossword, example, exported, ring } from "./puzzles";

const EMPTY = ":not(.gw-block, .gw-void, .gw-clue-square, .gw-blocked):not(:has(> span:not(:empty)))";

async function arrowTo(page, target, width) {
  const [at] = await squaresThat(page, ":focus");
  const rows = Math.floor(target / width) - Math.floor(at / width);
  const columns = (target % width) - (at % width);
  await press(page, ...Array(Math.abs(rows)).fill(rows > 0 ? "ArrowDown" : "ArrowUp"));
  await press(page, ...Array(Math.abs(columns)).fill(columns > 0 ? "ArrowRight" : "ArrowLeft"));
}

/** Types each answer in turn, with Tab between. */
async function typeAnswers(page, puzzle) {
  const answers = answersOf(puzzle);
  for (let count = 0; count < puzzle.entries.length && !(await isSolved(page)); count++) {
    await press(page, "Home");
    const lit = await squaresThat(page, ".gw-lit");
    await page.keyboard.type(
      lit
        .map((at) => answers[at])
        .join("")
        .toLocaleLowerCase(puzzle.settings.language),
    );
    await press(page, "Tab");
  }
}

async function typeSquares(page, puzzle) {
  const answers = answersOf(puzzle);
  for (const at of await squaresThat(page, EMPTY)) {
    await arrowTo(page, at, puzzle.grid.width);
    await page.keyboard.type(answers[at]);
  }
}

function endsOfWords({ entries, grid }) {
  return entries.map(({ cells }) => [cells[0], cells.at(-1)].map(([row, column]) => row * grid.width + column));
}

async function markByKeys(page, puzzle) {
  for (const end of endsOfWords(puzzle).flat()) {
    await arrowTo(page, end, puzzle.grid.width);
    await press(page, "Enter");
  }
}

/** Taps a square only where the cursor has not come to it by itself. */
async function tapLetters(page, puzzle) {
  const answers = answersOf(puzzle);
  for (let left = answers.length; ; left--) {
    const { next, ready } = await page.evaluate((empty) => {
      const cells = [...document.querySelectorAll("td")];
      const first = cells.findIndex((cell) => cell.matches(empty));
      return { next: first, ready: cells[first] === document.activeElement };
    }, EMPTY);
    if (next < 0) return;
    assert.ok(left > 0, `square ${next} takes its letter`);
    if (!ready) await tap(page, "td", next);
    await tapKey(page, answers[next] === "#" ? "block" : answers[next]);
  }
}

/** Every other word is dragged, from its far end. */
async function markByTouch(page, puzzle) {
  const screen = await page.context().newCDPSession(page);
  for (const [count, ends] of endsOfWords(puzzle).entries()) {
    if (count % 2 === 0) {
      for (const end of ends) await tap(page, "td", end);
      continue;
    }
    for (const [type, end] of [
      ["touchStart", ends[1]],
      ["touchMove", ends[0]],
    ]) {
      const { x, y, width } = await square(page, end).boundingBox();
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

const turkish = crossword(["ŞİŞ", "I#A", "KIL"], { language: "tr" });
const spanish = crossword(["AÑO", "N#S", "ARO"], { language: "es" });
const dutch = crossword(["IJ Z E R", "S # # IJ"], { language: "nl" });

const KINDS = [
  ["an American crossword", example("american")],
  ["a British crossword", example("british")],
  ["a barred crossword", example("barred")],
  ["a free-form crossword", example("worksheet")],
  ["a diagramless crossword", ring({ kind: "diagramless" }), typeSquares],
  ["an arrowword", example("arrowword")],
  ["an acrostic", acrostic()],
  ["a codeword", example("codeword")],
  ["a word search", example("wordsearch"), markByKeys, markByTouch],
  ["a sudoku", example("sudoku"), typeSquares],
  ["a Hebrew grid", example("hebrew")],
  ["a Turkish grid", turkish],
  ["a Spanish grid", spanish],
  ["a Dutch grid", dutch],
];

suite("every kind", () => {
  for (const [name, puzzle, byKeys = typeAnswers, byTouch = tapLetters] of KINDS) {
    const path = exported(puzzle, "--var", "interface=en");

    test(`solves ${name} by keyboard`, async () => {
      const page = await open(path);
      await tabIntoGrid(page);
      assert.equal(await isSolved(page), false);
      await byKeys(page, puzzle);
      assert.match(await message(page), /^Solved!/);
    });

    test(`solves ${name} by touch at 375 px`, async () => {
      const page = await open(path, PHONE);
      await byTouch(page, puzzle);
      assert.match(await message(page), /^Solved!/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    });
  }

  async function typedAndChecked(puzzle, text) {
    const page = await open(exported(puzzle, "--var", "interface=en"));
    await tabIntoGrid(page);
    await page.keyboard.type(text);
    await choose(page, "Check", "Word");
    return [await letters(page), await squaresThat(page, ".gw-wrong")];
  }

  test("keeps Turkish dotted and dotless I apart", async () => {
    assert.deepEqual(await typedAndChecked(turkish, "şiş"), ["ŞİŞ......", []]);
    assert.deepEqual(await typedAndChecked(turkish, "sış"), ["SIŞ......", [0, 1]]);
  });

  test("keeps Spanish Ñ apart from N, and drops other accents", async () => {
    assert.deepEqual(await typedAndChecked(spanish, "áñó"), ["AÑO......", []]);
    assert.deepEqual(await typedAndChecked(spanish, "ano"), ["ANO......", [1]]);
  });

  test("puts Dutch IJ in one square, except in words that part it", async () => {
    assert.deepEqual(await typedAndChecked(dutch, "ĳzer"), ["IJZER....", []]);
    assert.deepEqual(await typedAndChecked(dutch, "yzer"), ["YZER....", [0]]);
    assert.deepEqual(await typedAndChecked(crossword(["BIJOU"], { language: "nl" }), "bijou"), ["BIJOU", []]);
  });

  test("spreads a German umlaut over two squares", async () => {
    assert.deepEqual(await typedAndChecked(crossword(["GROESSE"], { language: "de" }), "größe"), ["GROESSE", []]);
  });

  test("takes Hebrew final forms, and runs from the right with physical arrow keys", async () => {
    const [typed, wrong] = await typedAndChecked(example("hebrew"), "שולחן");
    assert.deepEqual([typed.slice(0, 5), wrong], ["שולחנ", []]);
    const page = await open(exported(example("hebrew")));
    await tabIntoGrid(page);
    await press(page, "ArrowLeft");
    assert.deepEqual(await squaresThat(page, ":focus"), [1]);
    assert.ok((await square(page, 1).boundingBox()).x < (await square(page, 0).boundingBox()).x);
    assert.equal(await page.getByRole("button", { name: "בדיקה" }).count(), 1);
  });

  test("fills a codeword's number everywhere, and its key", async () => {
    const puzzle = example("codeword");
    const page = await open(exported(puzzle));
    await square(page, 1).click();
    await press(page, "x");
    const crosses = [...(await letters(page))].map((letter) => letter === "X");
    assert.deepEqual(
      crosses,
      answersOf(puzzle).map((answer) => answer === "U"),
    );
    assert.equal(await page.locator(".gw-key .gw-chosen, .gw-key li", { hasText: "X" }).textContent(), "13 X");
    assert.equal(await page.locator(".gw-alphabet .gw-used", { hasText: "X" }).count(), 1);
  });

  test("toggles a sudoku's pencil marks, and refuses letters and changes to givens", async () => {
    const page = await open(exported(example("sudoku")));
    await square(page, 0).click();
    await page.keyboard.type("1");
    await square(page, 2).click();
    await page.keyboard.type("a,3813");
    assert.equal((await letters(page)).slice(0, 3), "64.");
    assert.match(await square(page, 2).getAttribute("aria-label"), /^1 8, Pencil/);
  });

  test("refuses a line that is not one of a word search's words", async () => {
    const page = await open(exported(example("wordsearch")));
    await square(page, 50).click();
    await square(page, 54).click();
    assert.equal(await message(page), "That is not one of the words");
    await square(page, 50).dragTo(square(page, 55));
    assert.equal(await message(page), "Found: GALAXY");
    assert.match(await page.locator(".gw-done").textContent(), /galaxy/i);
  });
});
