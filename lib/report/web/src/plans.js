// From a statement's tables to the lines of a plan, and to the rows of two plans side by side.

/** @import { Mark } from "./marks.js" */

/** @typedef {{level: number, text: string, ranges: number[], marks: Mark[]}} PlanLine */

/**
 * @typedef {object} PlanRow
 * @property {PlanLine} [before]
 * @property {PlanLine} [after]
 * @property {boolean} changed
 */

/**
 * @param {Statement} statement
 * @param {number} plan
 * @returns {PlanLine[]}
 */
export function linesOf(statement, plan) {
  const numbers = statement.plans[plan];
  return Array.from({ length: numbers.length / 2 }, (_, index) => {
    const [text, ...ranges] = statement.nodes[numbers[2 * index + 1]];
    return { level: numbers[2 * index], text: statement.texts[text], ranges, marks: [] };
  });
}

/**
 * The lines of both plans, with their changed words.
 * @param {Statement} statement
 * @param {Diff} diff
 */
export function markedLinesOf(statement, diff) {
  return diff.plans.map((plan, side) => {
    const lines = linesOf(statement, plan);
    for (const [index, ...bounds] of diff.marks[side]) {
      for (let i = 0; i < bounds.length; i += 2) {
        lines[index].marks.push({ begin: bounds[i], end: bounds[i + 1], kind: "word" });
      }
    }
    return lines;
  });
}

/**
 * @param {Statement} statement
 * @param {Diff} diff
 * @param {boolean} paired A changed line shares a row with the one that takes its place.
 * @returns {PlanRow[]}
 */
export function rowsOf(statement, diff, paired) {
  const [before, after] = markedLinesOf(statement, diff);
  /** @type {PlanRow[]} */
  const rows = [];
  let left = 0;
  let right = 0;
  const end = [before.length, before.length, after.length, after.length];
  for (const [leftBegin, leftEnd, rightBegin, rightEnd] of [...diff.changes, end]) {
    while (left < leftBegin) rows.push({ before: before[left++], after: after[right++], changed: false });
    // Marks would cover all of a line that only comes or goes.
    if (leftBegin === leftEnd || rightBegin === rightEnd) {
      const lone = [...before.slice(leftBegin, leftEnd), ...after.slice(rightBegin, rightEnd)];
      for (const line of lone) line.marks = [];
    }
    while (left < leftEnd || right < rightEnd) {
      const old = left < leftEnd ? before[left++] : undefined;
      const hasNew = right < rightEnd && (paired || !old);
      rows.push({ before: old, after: hasNew ? after[right++] : undefined, changed: true });
    }
  }
  return rows;
}
