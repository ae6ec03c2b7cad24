// Has parsers that we didn't write read our .puz, JPZ, ipuz and xd, and compares that with the original puzzle.
// Usage: node read_back.mjs Fixtures|RealFiles GRIDWRIGHT PROJECT
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { parse } from "@xwordly/xword-parser";
import { jpzToXD, puzDecode, xdToJSON } from "xd-crossword-tools";

const [set, gridwright, project] = process.argv.slice(2);
const kSkipped = 77;

function realFiles() {
  const folder = join(process.env.GRIDWRIGHT_SHARED ?? join(project, "../shared"), "puzzles");
  if (!existsSync(join(folder, "expected.json"))) process.exit(kSkipped);
  const { files } = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  return Object.entries(files).map(([name, facts]) => ({ path: join(folder, name), ...facts }));
}

function fixtures() {
  const hearts = {
    kind: "crossword",
    author: "Gridwright",
    solution: [["HEART", "E", "D"], ["H", "#", "U"], ["S", "U", "O"]],
    clues: [["Across", 2], ["Down", 2]],
    circled: 1,
    bars: 0,
    first_clue: "Warm-___",
    last_clue: "Pair",
  };
  return [["hearts.cfp", "Hearts"], ["rebus.puz.txt", "Café hearts"]].map(([name, title]) => ({
    path: join(project, "tests/formats/fixtures", name),
    title,
    ...hearts,
  }));
}

/** The peers know filled crosswords of blocks and letters, with a clue for each entry across and down. */
function isOrdinary(puzzle) {
  const squares = puzzle.solution?.flat() ?? [];
  return puzzle.kind === "crossword" && puzzle.bars === 0 && !squares.includes(null) && !squares.includes("_") &&
    puzzle.clues.map(([title]) => title.toLowerCase()).join() === "across,down";
}

const kEntities = { amp: "&", lt: "<", gt: ">" };
const withoutHtml = (html) =>
  html.replaceAll("<br/>", " ").replace(/<[^>]*>/g, "").replace(/&(amp|lt|gt);/g, (_, name) => kEntities[name]);
const brief = (text) => text.replace(/\s+/g, " ").trim();

function readWithXwordParser(bytes, filename, decode = String) {
  const puzzle = parse(bytes, { filename });
  const clues = (list) =>
    list.map((clue) => ({ number: Number(clue.number), text: decode(clue.text), styled: /<\w/.test(clue.text) }));
  return {
    title: decode(puzzle.title ?? ""),
    author: decode(puzzle.author ?? ""),
    solution: puzzle.grid.cells.map((row) => row.map((cell) => (cell.isBlack ? "#" : String(cell.solution)))),
    circled: puzzle.grid.cells.flat().filter((cell) => cell.isCircled).length,
    lists: [clues(puzzle.clues.across), clues(puzzle.clues.down)],
  };
}

function withoutEnumerations(ipuz) {
  const strip = (_, item) =>
    item?.enumeration ? { ...item, clue: item.clue.slice(0, -`(${item.enumeration})`.length) } : item;
  return Buffer.from(JSON.stringify(JSON.parse(ipuz, strip)));
}

function readJpz(bytes) {
  const lines = [...jpzToXD(bytes.toString()).matchAll(/^([AD])(\d+)\. (.*) ~ /gm)];
  const list = (axis) =>
    lines.filter((line) => line[1] === axis).map((line) => ({ number: +line[2], text: withoutHtml(line[3]) }));
  return { ...readWithXwordParser(bytes, "a.jpz"), lists: [list("A"), list("D")] };
}

function readPuz(bytes) {
  const { grid, meta, circles, clues } = puzDecode(new Uint8Array(bytes).buffer);
  // The parser gives each byte as a character, whatever the version.
  const encoding = bytes.toString("latin1", 0x18, 0x1b) === "2.0" ? "utf-8" : "windows-1252";
  const decode = (text) => new TextDecoder(encoding).decode(Buffer.from(text, "latin1"), { stream: true });
  const numbered = (list) => Object.entries(list).map(([number, text]) => ({ number: +number, text: decode(text) }));
  return {
    title: decode(meta.title),
    author: decode(meta.author),
    solution: grid.map((row) => row.map((square) => (square === "." ? "#" : decode(square.solution ?? square)))),
    circled: circles.length,
    lists: [numbered(clues.across), numbered(clues.down)],
  };
}

function readXd(bytes) {
  const { meta, tiles, clues, design } = xdToJSON(bytes.toString());
  const numbered = (list) => list.map(({ number, body }) => ({ number, text: body.replace(/{[/*_~^-]|[/*_~^-]}/g, "") }));
  const isCircle = (selector) => design.styles[selector]?.background === "circle";
  const small = tiles.flat().filter((tile) => meta.special === "circle" && /[a-z]/.test(tile.letter ?? ""));
  const field = (text) => (text === "Not set" ? "" : text);
  return {
    title: field(meta.title),
    author: field(meta.author),
    solution: tiles.map((row) => row.map((tile) => tile.word ?? tile.letter ?? "#")),
    circled: small.length + (design?.positions.flat().filter(isCircle).length ?? 0),
    lists: [numbered(clues.across), numbered(clues.down)],
  };
}

// xword-parser misorders the clues of any .puz, takes JPZ word ids for clue numbers, and has no rebuses in xd, so
// xd-crossword-tools reads those.
const readers = {
  ipuz: (bytes) => readWithXwordParser(withoutEnumerations(bytes), "a.ipuz", withoutHtml),
  xml: readJpz,
  puz: readPuz,
  xd: readXd,
};

/** Pairs of what was read and what is right. `lists` are the clues as read from the ipuz. */
function comparisons(extension, found, puzzle, lists) {
  const capitals = (rows) => rows.map((row) => row.join(" ").toUpperCase());
  const pairs = {
    title: [brief(found.title), brief(puzzle.title)],
    author: [brief(found.author), brief(puzzle.author)],
    solution: [capitals(found.solution), capitals(puzzle.solution)],
    circles: [found.circled, puzzle.circled],
    "numbers of clues": [found.lists.map((list) => list.length), puzzle.clues.map(([, count]) => count)],
    "first clue": [brief(lists[0][0].text), brief(puzzle.first_clue)],
    "last clue": [brief(lists[1].at(-1).text), brief(puzzle.last_clue)],
  };
  for (const [axis, list] of lists.entries()) {
    for (const { number, text, styled } of list) {
      // Neither parser reads the whole of a JPZ clue that has styles.
      if (styled && extension === "xml") continue;
      const read = brief(found.lists[axis].find((clue) => clue.number === number)?.text ?? "(missing)");
      const withoutEnumeration = read === brief(text) ? read : read.replace(/ ?\([\d,' -]+\)$/, "");
      pairs[`clue ${number}${"AD"[axis]}`] = [withoutEnumeration, brief(text)];
    }
  }
  return Object.entries(pairs);
}

/** False if the puzzle is not the same in all four formats, as its conversion reports. */
function check(puzzle, folder) {
  const path = (extension) => join(folder, `puzzle.${extension}`);
  const outputs = Object.keys(readers).flatMap((extension) => ["-o", path(extension)]);
  const run = spawnSync(gridwright, ["convert", puzzle.path, ...outputs], { encoding: "utf8" });
  if (/can't hold|split answer|altered|markup|square number|plain quotes|empty clue/.test(run.stderr)) return false;
  if (run.status !== 0) throw new Error(run.stderr);
  const { lists } = readers.ipuz(readFileSync(path("ipuz")));
  for (const [extension, read] of Object.entries(readers)) {
    for (const [name, [got, wanted]] of comparisons(extension, read(readFileSync(path(extension))), puzzle, lists)) {
      if (isDeepStrictEqual(got, wanted)) continue;
      console.log(`${puzzle.path} as ${extension}: ${name}: ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`);
      process.exitCode = 1;
    }
  }
  return true;
}

const puzzles = (set === "RealFiles" ? realFiles() : fixtures()).filter(isOrdinary);
const folder = mkdtempSync(join(tmpdir(), "gridwright-peers-"));
try {
  const checked = puzzles.filter((puzzle) => check(puzzle, folder)).length;
  console.log(`${checked} of ${puzzles.length} puzzles checked in four formats`);
  if (checked < Math.max(2, puzzles.length * 0.75)) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
