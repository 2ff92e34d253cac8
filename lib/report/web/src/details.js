// What the right half of the page shows for each entry of the list.

import { diagramView } from "./diagram.js";
import { button, counted, element, fill } from "./dom.js";
import { badge, findingView } from "./finding.js";
import { linesOf, rowsOf } from "./plans.js";
import { PlanTree, pointsAt } from "./tree.js";

/** @import { Content } from "./dom.js" */

/** The reader's choice, which lasts from step to step. */
let prefersPairs = matchMedia("(min-width: 1000px)").matches;

/**
 * @param {string} title
 * @param {string[]} headings
 * @param {(PlacedRow | string[])[]} rows
 */
function tableView(title, headings, rows) {
  if (rows.length === 0) return [];
  const rowView = (/** @type {PlacedRow | string[]} */ row) => {
    const isPlaced = !Array.isArray(row);
    const cells = (isPlaced ? row.cells : row).map((cell) => element("td", "", cell.replaceAll(" -> ", " → ")));
    return isPlaced ? pointsAt(element("tr", { tabindex: "0" }, cells), [row.range]) : element("tr", "", cells);
  };
  return [element("h3", "", title), element("table", "",
    element("thead", "", element("tr", "", headings.map((text) => element("th", "", text)))),
    element("tbody", "", rows.map(rowView)))];
}

/** @param {Finding[]} findings */
function findingViews(findings) {
  return findings.map((finding) => {
    const view = findingView(finding, false);
    view.tabIndex = 0;
    return pointsAt(view, finding.range === undefined ? [] : [finding.range]);
  });
}

/**
 * What is missing from the plans, and where a table's size decided.
 * @param {Side[]} sides
 */
function caveatsView(sides) {
  const notes = sides.flatMap(({ name, caveats }) => (
    caveats.map((caveat) => (sides.length > 1 ? `${name}: ${caveat}` : caveat))));
  const views = notes.map((note) => element("p", "where", note));
  if (notes.length <= 1) return views;
  const isUnsure = sides.some(({ caveats }) => caveats.some((caveat) => !caveat.startsWith("size decides")));
  const gist = isUnsure ? "Spark's plan may differ" : "Sizes of tables decided";
  return [element("details", "", element("summary", "", `${gist}: ${counted(notes.length, "note")}`), views)];
}

/** @param {Side} side */
function outcomeCard(side) {
  return element("div", `outcome ${side.mood}`,
    element("p", "", element("b", "", `Spark ${side.name}`), ` ${side.outcome}.`),
    side.findings.length === 0 && side.reason && element("p", "", side.reason),
    side.settings && element("p", "where", side.settings),
    caveatsView([side]));
}

/** @param {() => PlanTree} tree */
function unfoldButton(tree) {
  const made = button("unfold", () => {
    const open = made.textContent === "Show all";
    tree().setAll(open);
    made.textContent = open ? "Show less" : "Show all";
  }, "Show all");
  return made;
}

/**
 * @param {Statement} statement
 * @param {Diff} diff
 * @param {string[]} names Of the two plans.
 * @param {string} query
 */
function diffView(statement, diff, names, query) {
  const view = element("div", "plan");
  const draw = () => {
    const tree = new PlanTree(rowsOf(statement, diff, prefersPairs), { paired: prefersPairs, query });
    const layout = button("layout", () => {
      prefersPairs = !prefersPairs;
      draw();
      view.querySelector("button")?.focus();
    }, prefersPairs ? "One column" : "Side by side");
    const bar = element("div", `bar ${prefersPairs ? "paired" : ""}`,
      element("span", "removed", `− ${names[0]}`),
      element("span", "added", `+ ${names[1]}`),
      element("div", "", layout, unfoldButton(() => tree)));
    fill(view, [bar, tree.root]);
  };
  draw();
  return view;
}

/**
 * @param {Side} side
 * @returns {Content[]}
 */
export function outcomeView(side) {
  const rows = side.rows ?? [];
  const shown = rows.length === side.rowCount ? "" : ` (the first ${rows.length} of ${side.rowCount} rows)`;
  return [
    outcomeCard(side),
    ...findingViews(side.findings),
    ...tableView("Implicit casts", ["At", "Expression", "From", "To", "Rule"], side.casts),
    ...tableView("Columns", ["Name", "Type", ""], side.columns),
    ...tableView(`Result${shown}`, side.columns.map(([name]) => name), rows),
    ...tableView("Assumed", ["Name", "Type"], side.assumed),
  ];
}

/**
 * @param {Statement} statement
 * @param {Comparison} comparison
 * @returns {Content[]}
 */
export function comparisonView({ sides }, { verdict, differences, findings }) {
  const names = sides.map(({ name }) => name);
  return [
    element("h2", "", "Where they part ", badge(verdict)),
    element("div", "both", sides.map(outcomeCard)),
    ...tableView("Typed or cast differently", ["At", "Expression", ...names], differences),
    findings.length > 0 && element("h3", "", "Causes and fixes"),
    ...findingViews(findings),
    ...tableView("Assumed", ["Name", "Type"], sides[0].assumed),
  ];
}

/**
 * @param {Statement} statement
 * @param {Comparison["plans"][number]} pair
 * @param {string} query
 * @returns {Content[]}
 */
export function planPairView(statement, pair, query) {
  const { title, counts, diff } = pair;
  const names = statement.sides.map(({ name }) => name);
  const summary = diff.changes.length === 0
    ? "The same on both, ids aside."
    : `They differ in ${counted(diff.changes.length, "place")}, ids aside.`;
  return [element("h2", "", `${title}s`), element("p", "where", summary),
    ...(pair === statement.comparison?.plans.at(-1) ? caveatsView(statement.sides) : []),
    ...tableView("How many of each", ["Operator", ...names], counts),
    diffView(statement, diff, names, query)];
}

/**
 * @param {Statement} statement
 * @param {string} title
 * @param {number} plan
 * @param {string} query
 * @returns {Content[]}
 */
export function planView(statement, title, plan, query) {
  const ending = statement.sides.filter(({ phases }) => phases.findLast((phase) => "plan" in phase)?.plan === plan);
  const rows = linesOf(statement, plan).map((after) => ({ after, changed: false }));
  const tree = new PlanTree(rows, { paired: false, query });
  const bar = element("div", "bar", element("span", "", counted(rows.length, "operator")), unfoldButton(() => tree));
  return [element("h2", "", title), ...caveatsView(ending), element("div", "plan", bar, tree.root)];
}

/**
 * @param {Statement} statement
 * @param {{side: Side, plan: number}[]} plans
 * @param {string} query
 * @returns {Content[]}
 */
export function stagesView(statement, plans, query) {
  return [element("h2", "", "Stages and shuffles"),
    element("p", "where", "A stage reads those below it and beside it. Point at a line for its SQL."),
    ...caveatsView(plans.map(({ side }) => side)),
    element("div", "both diagrams", plans.map(({ side, plan }) => element("div", "",
      plans.length > 1 && element("h3", "", side.name), diagramView(linesOf(statement, plan), query))))];
}

/**
 * @param {Statement} statement
 * @param {Step} step
 * @param {string} query
 * @returns {Content[]}
 */
export function stepView(statement, step, query) {
  const { rule, members, view, depth } = step;
  const nesting = view ? `inside ${view}` : depth > 0 && `inside a subquery, at depth ${depth}`;
  const facts = [step.batch, `pass ${step.pass}`, nesting, step.lines].filter(Boolean);
  const summaries = (members.length > 0 ? members : [rule]).map((name) => element("p", "summary",
    members.length > 0 && element("b", "", `${name}: `),
    (statement.summaries[name] ?? "").split("`").map((part, index) => (
      index % 2 === 1 ? element("code", "", part) : part))));
  const rewrites = step.rewrites.flatMap(({ rule: member, diff }, index) => [
    member !== step.rewrites[index - 1]?.rule && element("h3", "", member),
    new PlanTree(rowsOf(statement, diff, false), { paired: false, query }).root,
  ]);
  return [
    element("h2", "", `${step.number}. ${rule}`),
    element("p", "where", facts.join(" · ")),
    ...summaries,
    ...rewrites,
    rewrites.length > 0 && element("h3", "", "The plan"),
    diffView(statement, step.diff, ["Before", "After"], query),
  ];
}
