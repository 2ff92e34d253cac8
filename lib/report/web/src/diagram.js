// A physical plan as stages, which the exchanges between them cut apart.

import { button, counted, element } from "./dom.js";
import { markedText, matchesOf } from "./marks.js";
import { pointsAt } from "./tree.js";

/** @import { PlanLine } from "./plans.js" */

/**
 * @typedef {object} Stage
 * @property {number} number Inputs come before the stage that reads them.
 * @property {"result" | "shuffle" | "broadcast" | "subquery"} kind Where its rows go.
 * @property {PlanLine} [exchange]
 * @property {{line: PlanLine, depth: number, input?: Stage}[]} operators
 * @property {Stage[]} inputs
 * @property {number} size How many stages it stands for, with all that it reads.
 */

const LINK_NAMES = { result: "Result", shuffle: "Shuffle", broadcast: "Broadcast", subquery: "Subquery" };
const ZOOM_STEP = 1.25;
const SMALLEST_FIRST_ZOOM = 0.75;

/** @param {string} text */
function partsOf(text) {
  const [, codegen, name, detail] = /^!?(?:\*\((\d+)\) )?(\w*) ?([^]*)$/.exec(text) ?? [];
  // A card has room for a few words, and those of a scan should be its table.
  const telling = name === "FileScan" ? detail.replace(/^\w+ /, "") : detail;
  return { codegen, name, detail: telling.replace(/#\d+L?|spark_catalog\./g, "") };
}

/**
 * @param {PlanLine} line
 * @param {number} parentLevel
 * @returns {Stage["kind"] | undefined}
 */
function boundaryAt(line, parentLevel) {
  const { name } = partsOf(line.text);
  if (name === "ReusedSubquery") return undefined;
  if (line.level > parentLevel + 1) return "subquery";
  if (name === "BroadcastExchange") return "broadcast";
  return name === "Exchange" ? "shuffle" : undefined;
}

/**
 * The last stage, with its inputs, and all of them in the order of their numbers.
 * @param {PlanLine[]} lines
 */
function stagesOf(lines) {
  /** @type {Stage[]} */
  const all = [];
  /** @type {Stage} */
  const result = { number: 0, size: 1, kind: "result", operators: [], inputs: [] };
  const path = [{ level: -1, depth: -1, stage: result, starts: true }];
  /** @param {number} level */
  const leaveDownTo = (level) => {
    while (path.length > 0 && path[path.length - 1].level >= level) {
      const { stage, starts } = path.splice(-1)[0];
      if (!starts) continue;
      stage.number = all.push(stage);
      for (const input of stage.inputs) stage.size += input.size;
    }
  };
  for (const line of lines) {
    leaveDownTo(line.level);
    const { level, depth, stage } = path[path.length - 1];
    const kind = boundaryAt(line, level);
    if (!kind) {
      stage.operators.push({ line, depth: depth + 1 });
      path.push({ level: line.level, depth: depth + 1, stage, starts: false });
      continue;
    }
    /** @type {Stage} */
    const input = { number: 0, size: 1, kind, exchange: line, operators: [], inputs: [] };
    // A subquery's own line only names it, unless the plan below is drawn without one.
    if (kind === "subquery" && !partsOf(line.text).name.startsWith("Subquery")) {
      input.operators.push({ line, depth: 0 });
      input.exchange = undefined;
    }
    stage.inputs.push(input);
    stage.operators.push({ line, depth: depth + 1, input });
    path.push({ level: line.level, depth: input.operators.length - 1, stage: input, starts: true });
  }
  leaveDownTo(-1);
  return { result, all };
}

/**
 * @param {Stage["operators"][number]} operator
 * @param {string} query
 */
function operatorView({ line, depth, input }, query) {
  const { codegen, name, detail } = partsOf(line.text);
  const view = input
    ? element("li", `input ${input.kind}`, `${LINK_NAMES[input.kind]} from stage ${input.number}`)
    : element("li", { title: line.text, class: matchesOf(line.text, query).length > 0 ? "found" : "" },
      element("b", "", name), " ",
      element("span", "", markedText(detail, matchesOf(detail, query))),
      codegen && element("i", { title: `Generated code, unit ${codegen}` }, `*${codegen}`));
  view.style.setProperty("--level", String(depth));
  return pointsAt(view, line.ranges);
}

/**
 * @param {Stage} stage
 * @param {string} query
 */
function stageView({ number, exchange, kind, operators }, query) {
  const detail = exchange && partsOf(exchange.text).detail.replace(/, ENSURE_REQUIREMENTS$/, "");
  const card = element("div", { class: "stage", tabindex: "0" },
    element("h4", "", `Stage ${number}`),
    element("ul", "", operators.map((operator) => operatorView(operator, query))));
  const deepest = operators.reduce((most, { depth }) => Math.max(most, depth), 1);
  card.style.setProperty("--indent", `${Math.min(7, 70 / deepest)}px`);
  return element("div", "trunk",
    pointsAt(element("div", { class: `link ${kind}`, title: exchange?.text ?? "" },
      element("b", "", LINK_NAMES[kind]), kind === "shuffle" && ` ${detail}`), exchange?.ranges ?? []),
    pointsAt(card, [...new Set(operators.flatMap(({ line }) => line.ranges))]));
}

/**
 * A stage's largest input stands below it and the others beside it, so a chain of joins stays narrow.
 * @param {Stage} top
 * @param {string} query
 * @returns {HTMLElement}
 */
function branchView(top, query) {
  const floors = [];
  for (let stage = top; stage;) {
    const [largest] = stage.inputs.toSorted((left, right) => right.size - left.size);
    const others = stage.inputs.filter((input) => input !== largest).map((input) => branchView(input, query));
    floors.push(element("div", "floor", stageView(stage, query), others.length > 0 && element("div", "aside", others)));
    stage = largest;
  }
  return element("div", "branch", floors);
}

/**
 * @param {PlanLine[]} lines
 * @param {string} query
 */
export function diagramView(lines, query) {
  const { result, all } = stagesOf(lines);
  const drawing = element("div", "stages", branchView(result, query));
  const frame = element("div", "canvas", drawing);
  let zoom = 1;
  /** @param {number} to */
  const zoomTo = (to) => {
    zoom = Math.max(0.05, Math.min(1.5, to));
    drawing.style.zoom = String(zoom);
  };
  const fitting = () => Math.min(1, zoom * (frame.clientWidth - 2) / drawing.getBoundingClientRect().width);
  requestAnimationFrame(() => {
    if (frame.isConnected) zoomTo(Math.max(SMALLEST_FIRST_ZOOM, fitting()));
    frame.querySelector(".found")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  /** @param {Stage["kind"]} kind */
  const count = (kind) => counted(all.filter((stage) => stage.kind === kind).length, kind);
  const reused = lines.filter(({ text }) => partsOf(text).name.startsWith("Reused")).length;
  const counts = [counted(all.length, "stage"), count("shuffle"), count("broadcast"), reused && `${reused} reused`];
  return element("div", "diagram",
    element("div", "bar",
      element("span", "", counts.filter(Boolean).join(", ")),
      button({ "aria-label": "Zoom out" }, () => zoomTo(zoom / ZOOM_STEP), "−"),
      button({ "aria-label": "Zoom in" }, () => zoomTo(zoom * ZOOM_STEP), "+"),
      button("", () => zoomTo(fitting()), "Fit")),
    frame);
}
