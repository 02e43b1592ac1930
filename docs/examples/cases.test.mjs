import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { pick } from "./whiteboard.mjs"; // Yours. It gives the shape that is hit, if any.

const { shapes, probes } = JSON.parse(readFileSync("cases.json", "utf8"));
for (const [index, { at, radius, expect, note }] of probes.entries()) {
  const found = () => pick(shapes, at, radius)?.name ?? null;
  test(`probe ${index}: ${note}`, () => assert.equal(found(), expect.name));
}
