// The list on the left: what can be chosen for a statement, in order.

import { comparisonView, outcomeView, planPairView, planView, stagesView, stepView } from "./details.js";
import { markedLinesOf } from "./plans.js";

/** @import { Content } from "./dom.js" */

/**
 * @typedef {object} Entry
 * @property {string} phase
 * @property {string} title
 * @property {(query: string) => Content[]} view
 * @property {number[]} ranges The SQL that it is about.
 * @property {Step} [step]
 * @property {string} [batch] That of the outermost plan, also for a step inside a view or a subquery.
 * @property {string} [note] Follows it in the list.
 */

const PHASE_NAMES = { analyzed: "Analyzer", optimized: "Optimizer", physical: "Planner" };

/** @param {Finding[]} findings */
function rangesOf(findings) {
  return findings.flatMap(({ range }) => range ?? []);
}

/** @param {Side} side */
function physicalPlanOf(side) {
  const plan = side.phases.find((phase) => phase.name === "physical")?.plan;
  return plan === undefined ? [] : [{ side, plan }];
}

/**
 * @param {Statement} statement
 * @param {string} phase
 * @param {{side: Side, plan: number}[]} plans
 * @returns {Entry}
 */
function stagesEntry(statement, phase, plans) {
  return { phase, title: "Stages and shuffles", ranges: [], view: (query) => stagesView(statement, plans, query) };
}

/**
 * @param {Statement} statement
 * @param {Side} side
 */
function sideEntries(statement, side) {
  const prefix = statement.comparison ? `${side.name} · ` : "";
  /** @type {Entry[]} */
  const entries = [{
    phase: `${prefix}Answer`, title: "Outcome and casts", ranges: rangesOf(side.findings),
    view: () => outcomeView(side),
  }];
  for (const { name, title, steps, silent, plan } of side.phases) {
    const phase = prefix + PHASE_NAMES[name];
    /**
     * @param {string} heading
     * @param {number | undefined} number
     */
    const addPlan = (heading, number) => number !== undefined && entries.push({
      phase, title: heading, ranges: [], view: (query) => planView(statement, prefix + heading, number, query),
    });
    if (name === "analyzed") addPlan("Parsed plan", side.parsed);
    for (const [index, step] of steps.entries()) {
      // Inner steps come before the one that started them.
      const { batch } = steps.find(({ depth }, later) => later >= index && depth === 0) ?? step;
      entries.push({
        phase, step, batch, title: step.members.join(", ") || step.rule, ranges: step.ranges,
        view: (query) => stepView(statement, step, query),
      });
    }
    entries[entries.length - 1].note = silent;
    addPlan(title, plan);
    if (name === "physical" && plan !== undefined) entries.push(stagesEntry(statement, phase, physicalPlanOf(side)));
  }
  return entries;
}

/**
 * @param {Statement} statement
 * @returns {Entry[]}
 */
export function entriesOf(statement) {
  const { comparison, sides } = statement;
  const own = sides.flatMap((side) => sideEntries(statement, side));
  if (!comparison) return own;
  const phase = "Side by side";
  const { differences, findings } = comparison;
  const physical = sides.flatMap(physicalPlanOf);
  return [
    {
      phase, title: "Where they part", view: () => comparisonView(statement, comparison),
      ranges: findings.length > 0 ? rangesOf(findings) : differences.map(({ range }) => range),
    },
    ...comparison.plans.map((pair) => ({
      phase, title: `${pair.title}s`, ranges: [],
      view: (/** @type {string} */ query) => planPairView(statement, pair, query),
    })),
    ...(physical.length === 2 ? [stagesEntry(statement, phase, physical)] : []),
    ...own,
  ];
}

/** @type {WeakMap<Step, string>} */
const searchedTexts = new WeakMap();

/**
 * What a search looks at: the step's rules, the words that it changed, and the SQL that it touched.
 * @param {Statement} statement
 * @param {Step} step
 */
export function searchedTextOf(statement, step) {
  let text = searchedTexts.get(step);
  if (text === undefined) {
    const words = [step.diff, ...step.rewrites.map(({ diff }) => diff)]
      .flatMap((diff) => markedLinesOf(statement, diff).flat())
      .flatMap((line) => line.marks.map(({ begin, end }) => line.text.slice(begin, end)));
    const sql = step.ranges
      .map((index) => statement.ranges[index])
      .map(([source, begin, end]) => statement.sources[source].text.slice(begin, end));
    text = [step.rule, ...step.members, ...words, ...sql].join("\n").toLowerCase();
    searchedTexts.set(step, text);
  }
  return text;
}
