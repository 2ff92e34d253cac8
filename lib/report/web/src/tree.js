import { element, fill, onKeys } from "./dom.js";
import { markedText, matchesOf } from "./marks.js";

/** @import { Mark } from "./marks.js" */
/** @import { PlanLine, PlanRow } from "./plans.js" */

/** How much of a long line stays around each mark, until its row is opened. */
const KEPT_AROUND_MARK = 48;
const SMALLEST_CUT = 40;
const KEPT_OF_PLAIN_LINE = 280;
/** A line may also be an expression, which opens with a column or a call. */
const OPERATOR_NAME = /^['!]?(\*\(\d+\) )?[A-Z]\w*(?!\w*(#|\((?!keys?=|limit=)))/;

/**
 * Lets the element mark its SQL while it is pointed at or has the focus.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {number[]} ranges
 */
export function pointsAt(target, ranges) {
  if (ranges.length > 0) target.dataset.ranges = ranges.join(" ");
  return target;
}

/**
 * The stretches of a text that are shown: its start, and what is near a mark.
 * @param {string} text
 * @param {Mark[]} marks
 */
function keptStretches(text, marks) {
  const kept = [{ begin: 0, end: marks.length > 0 ? KEPT_AROUND_MARK : KEPT_OF_PLAIN_LINE }];
  for (const mark of marks.toSorted((left, right) => left.begin - right.begin)) {
    const last = kept[kept.length - 1];
    const begin = text.lastIndexOf(" ", mark.begin - KEPT_AROUND_MARK) + 1;
    const end = mark.end + KEPT_AROUND_MARK;
    if (begin - last.end < SMALLEST_CUT) last.end = Math.max(last.end, end);
    else kept.push({ begin, end });
  }
  const last = kept[kept.length - 1];
  if (text.length - last.end < SMALLEST_CUT) last.end = text.length;
  return kept;
}

/**
 * @param {PlanLine} line
 * @param {string} query
 * @param {boolean} whole
 */
function lineText({ text, marks: words }, query, whole) {
  const marks = [...words, ...matchesOf(text, query)];
  const name = OPERATOR_NAME.exec(text)?.[0].length ?? 0;
  const kept = whole ? [{ begin: 0, end: text.length }] : keptStretches(text, marks);
  return kept.flatMap(({ begin, end }) => {
    const shifted = [...marks, { begin: 0, end: name, kind: "operator" }]
      .map((mark) => ({ ...mark, begin: mark.begin - begin, end: mark.end - begin }));
    const cut = end < text.length && element("span", { class: "cut", title: "Click for all" }, "…");
    return [...markedText(text.slice(begin, end), shifted), cut];
  });
}

/** A plan, or two in the same rows, as a tree that folds. */
export class PlanTree {
  root = element("div", { class: "tree", role: "tree", "aria-label": "Plan" });
  /** For each row, its level and the index after the last row below it. */
  #shape;
  /** @type {Set<number>} */
  #folded = new Set();
  /** @type {Set<number>} */
  #opened = new Set();
  #current = 0;

  /**
   * @param {PlanRow[]} rows
   * @param {{paired: boolean, query: string}} options
   */
  constructor(rows, options) {
    this.rows = rows;
    this.options = options;
    this.#shape = PlanTree.#shapeOf(rows);
    const deepest = this.#shape.reduce((most, { level }) => Math.max(most, level), 1);
    const indent = Math.min(14, (options.paired ? 150 : 300) / deepest);
    this.root.style.setProperty("--indent", `${indent >= 2 ? Math.floor(indent) : indent}px`);
    this.root.classList.toggle("paired", options.paired);
    this.root.classList.toggle("diff", rows.some((row) => row.changed));
    this.#foldWhatIsUnchanged();
    this.#draw();
    this.root.addEventListener("click", (event) => this.#click(event));
    onKeys(this.root, {
      ArrowUp: () => this.#focus(this.#item()?.previousElementSibling),
      ArrowDown: () => this.#focus(this.#item()?.nextElementSibling),
      Home: () => this.#focus(this.root.firstElementChild),
      End: () => this.#focus(this.root.lastElementChild),
      ArrowLeft: () => this.#leave(),
      ArrowRight: () => this.#change(() => this.#folded.delete(this.#current)),
      Enter: () => this.#change(() => PlanTree.#toggle(this.#opened, this.#current)),
    });
  }

  /** @param {boolean} open */
  setAll(open) {
    this.#folded.clear();
    this.#opened = new Set(open ? this.rows.keys() : []);
    if (!open) this.#foldWhatIsUnchanged();
    this.#draw();
  }

  /** @param {PlanRow[]} rows */
  static #shapeOf(rows) {
    const shape = rows.map(() => ({ level: 0, end: rows.length }));
    // A row that is only in the old plan folds away with the row after it.
    let level = (rows.findLast((row) => row.after)?.after?.level ?? 0) + 1;
    for (let i = rows.length - 1; i >= 0; i--) {
      level = rows[i].after?.level ?? level;
      let end = i + 1;
      while (end < rows.length && shape[end].level > level) end = shape[end].end;
      shape[i] = { level, end };
    }
    return shape;
  }

  /**
   * @param {Set<number>} set
   * @param {number} index
   */
  static #toggle(set, index) {
    if (!set.delete(index)) set.add(index);
  }

  #foldWhatIsUnchanged() {
    const first = this.rows.findIndex((row) => row.changed);
    if (first < 0) return;
    this.#current = first;
    let nextNews = this.rows.length;
    for (let i = this.rows.length - 1; i >= 0; i--) {
      const { changed, after } = this.rows[i];
      const { end } = this.#shape[i];
      if (!changed && nextNews >= end && end - i > 3) {
        for (let below = i + 1; below < end; below = this.#shape[below].end) {
          this.#folded.delete(below);
        }
        this.#folded.add(i);
      }
      if (changed || matchesOf(after?.text ?? "", this.options.query).length > 0) nextNews = i;
    }
  }

  #draw() {
    const items = [];
    for (let i = 0; i < this.rows.length; i = this.#folded.has(i) ? this.#shape[i].end : i + 1) {
      items.push(this.#itemOf(i));
    }
    fill(this.root, items);
    (this.#item() ?? items[0]).tabIndex = 0;
  }

  /** @param {number} index */
  #itemOf(index) {
    const { before, after, changed } = this.rows[index];
    const { level, end } = this.#shape[index];
    const below = end - index - 1;
    const folded = this.#folded.has(index);
    /** @param {PlanLine | undefined} line */
    const cell = (line) => {
      if (!line) return element("div", "cell absent");
      const change = line === before ? "removed" : "added";
      const made = element("div", `cell ${changed ? change : ""}`,
        element("span", "sign", changed && (line === before ? "−" : "+")),
        element("span", "indent"),
        element("span", { class: "fold", "aria-hidden": "true" }, below > 0 && (folded ? "▸" : "▾")),
        element("span", "text", lineText(line, this.options.query, this.#opened.has(index))),
        folded && element("span", "hidden-count", `${below} more`));
      made.style.setProperty("--level", String(line.level));
      return pointsAt(made, line.ranges);
    };
    const item = element("div", {
      class: `row ${changed ? "changed" : ""} ${this.#opened.has(index) ? "opened" : ""}`,
      role: "treeitem",
      tabindex: "-1",
      "aria-level": String(level + 1),
      "aria-expanded": below > 0 ? String(!folded) : "",
      "data-index": String(index),
    }, this.options.paired ? [cell(before), cell(after)] : cell(after ?? before));
    return pointsAt(item, (after ?? before)?.ranges ?? []);
  }

  #item() {
    return /** @type {HTMLElement | null} */ (
      this.root.querySelector(`[data-index="${this.#current}"]`));
  }

  /** @param {Element | null | undefined} item */
  #focus(item) {
    if (!(item instanceof HTMLElement)) return;
    this.#item()?.setAttribute("tabindex", "-1");
    this.#current = Number(item.dataset.index);
    item.tabIndex = 0;
    item.focus();
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.#draw();
    this.#focus(this.#item());
  }

  /** Folds the row, or else goes to its parent. */
  #leave() {
    const index = this.#current;
    this.#change(() => {
      if (this.#shape[index].end > index + 1 && !this.#folded.has(index)) this.#folded.add(index);
      else this.#current = Math.max(0, this.#shape.findLastIndex(({ end }, i) => i < index && end > index));
    });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = /** @type {Element} */ (event.target);
    const item = target.closest(".row");
    if (!(item instanceof HTMLElement) || !getSelection()?.isCollapsed) return;
    this.#current = Number(item.dataset.index);
    const folds = target.closest(".fold, .hidden-count") && item.hasAttribute("aria-expanded");
    PlanTree.#toggle(folds ? this.#folded : this.#opened, this.#current);
    this.#draw();
  }
}
