import { element } from "./dom.js";

/** @typedef {{begin: number, end: number, kind: string}} Mark A stretch of a text, with a class. */

/**
 * The text as strings and `mark` elements. Marks may overlap.
 * @param {string} text
 * @param {Mark[]} marks
 */
export function markedText(text, marks) {
  /** @param {number} offset */
  const within = (offset) => Math.max(0, Math.min(text.length, offset));
  const edges = marks
    .flatMap(({ begin, end, kind }) => [{ at: begin, kind, by: 1 }, { at: end, kind, by: -1 }])
    .sort((left, right) => left.at - right.at);
  /** @type {Map<string, number>} */
  const open = new Map();
  /** @type {(string | HTMLElement)[]} */
  const parts = [];
  let done = 0;
  for (const { at, kind, by } of [...edges, { at: text.length, kind: "", by: 0 }]) {
    const part = text.slice(done, within(at));
    const kinds = [...open.keys()].filter((each) => open.get(each)).join(" ");
    if (part) parts.push(kinds ? element("mark", kinds, part) : part);
    open.set(kind, (open.get(kind) ?? 0) + by);
    done = within(at);
  }
  return parts;
}

/**
 * Where the text has the words of a search, in any case.
 * @param {string} text
 * @param {string} query
 * @returns {Mark[]}
 */
export function matchesOf(text, query) {
  if (!query) return [];
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  return [...text.matchAll(pattern)].map((match) => (
    { begin: match.index, end: match.index + match[0].length, kind: "match" }));
}
