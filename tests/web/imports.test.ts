import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { source } from "./puzzles";

it("no file of the solver imports itself by way of others, even for a type", () => {
  const folder = join(source, "web/src");
  const cleared = new Set<string>();
  const visit = (name: string, trail: string[]): void => {
    assert.ok(!trail.includes(name), [...trail, name].join(" imports "));
    if (cleared.has(name)) return;
    for (const [, next] of readFileSync(join(folder, name), "utf8").matchAll(/from "\.\/(.+)"/g)) {
      visit(`${next}.ts`, [...trail, name]);
    }
    cleared.add(name);
  };
  for (const name of readdirSync(folder)) visit(name, []);
  assert.ok(cleared.has("solver.ts"));
});
