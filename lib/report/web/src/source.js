import { element, fill, onKeys } from "./dom.js";
import { markedText } from "./marks.js";

/**
 * @typedef {object} SourceLine
 * @property {number} source
 * @property {number} number
 * @property {number} begin
 * @property {string} text
 * @property {HTMLElement} code
 * @property {string} painted The marks that it shows now.
 */

/** @typedef {{range: SourceRange, label: string}} Picked */

/**
 * @param {SourceRange} left
 * @param {SourceRange} right
 */
export function overlap(left, right) {
  return left[0] === right[0] && left[1] < right[2] && right[1] < left[2];
}

/** The SQL of a statement and of its views, with layers of marks. */
export class SourceView {
  /** @type {SourceLine[]} */
  #lines = [];
  /** @type {Map<string, SourceRange[]>} */
  #layers = new Map();
  /** @type {Statement | undefined} */
  #statement;
  #pickedLine = -1;

  /**
   * @param {HTMLElement} root
   * @param {(picked: Picked | undefined, byMouse: boolean) => void} onPick
   */
  constructor(root, onPick) {
    this.root = root;
    root.addEventListener("click", (event) => onPick(this.#pickedBy(event), true));
    /** @param {number} by */
    const move = (by) => {
      const index = Math.max(0, Math.min(this.#lines.length - 1, this.#pickedLine + by));
      onPick(this.#pickLine(index), false);
      this.#lines[index].code.scrollIntoView({ block: "nearest", inline: "start" });
      root.scrollLeft = 0;
    };
    onKeys(root, { ArrowUp: () => move(-1), ArrowDown: () => move(1) });
  }

  /** @param {Statement} statement */
  show(statement) {
    this.#statement = statement;
    this.#lines = [];
    this.#layers.clear();
    this.#pickedLine = -1;
    fill(this.root, statement.sources.flatMap(({ name, line, text }, source) => {
      let begin = 0;
      const rows = text.split("\n").map((content, index) => {
        const code = element("code", "", content);
        const number = line + index;
        this.#lines.push({ source, number, begin, text: content, code, painted: "[]" });
        begin += content.length + 1;
        return element("div", { class: "line", "data-number": String(number) }, code);
      });
      return [element("h2", "", name, source > 0 && " (a definition that it uses)"), ...rows];
    }));
    this.root.scrollTo(0, 0);
  }

  /**
   * Replaces the marks of one class.
   * @param {string} kind
   * @param {SourceRange[]} ranges
   */
  mark(kind, ranges) {
    this.#layers.set(kind, ranges);
    for (const line of this.#lines) {
      const whole = SourceView.#rangeOf(line);
      const marks = [...this.#layers].flatMap(([layer, all]) => all
        .filter((range) => overlap(range, whole))
        .map(([, begin, end]) => (
          { begin: Math.max(begin, whole[1]) - line.begin, end: end - line.begin, kind: layer })));
      const painted = JSON.stringify(marks);
      if (painted !== line.painted) fill(line.code, markedText(line.text, marks));
      line.painted = painted;
    }
  }

  /**
   * Scrolls to the first mark of a class, unless one of them is in view.
   * @param {string} kind
   */
  reveal(kind) {
    const marks = [...this.root.querySelectorAll(`mark.${kind}`)];
    const frame = this.root.getBoundingClientRect();
    const tops = marks.map((mark) => mark.getBoundingClientRect().top - frame.top);
    const margin = 24;
    if (tops.length > 0 && !tops.some((top) => top >= margin && top < frame.height - margin)) {
      this.root.scrollTop += tops[0] - frame.height / 3;
    }
  }

  /**
   * Without its indentation.
   * @param {SourceLine} line
   * @returns {SourceRange}
   */
  static #rangeOf({ source, begin, text }) {
    return [source, begin + text.length - text.trimStart().length, begin + text.length];
  }

  /** @param {number} index */
  #pickLine(index) {
    const line = this.#lines[index];
    this.#pickedLine = index;
    return { range: SourceView.#rangeOf(line), label: `line ${line.number}` };
  }

  /**
   * @param {Node | null | undefined} node
   * @param {number} offset
   */
  #placeOf(node, offset) {
    const line = node && this.#lines.find(({ code }) => code.contains(node));
    if (!line) return undefined;
    const before = new Range();
    before.setStart(line.code, 0);
    before.setEnd(node, offset);
    return { source: line.source, at: line.begin + before.toString().length };
  }

  /**
   * What was selected, or else the smallest expression at the click, or else its line.
   * @param {MouseEvent} event
   * @returns {Picked | undefined}
   */
  #pickedBy(event) {
    const statement = /** @type {Statement} */ (this.#statement);
    const selection = getSelection();
    const from = this.#placeOf(selection?.anchorNode, selection?.anchorOffset ?? 0);
    const to = this.#placeOf(selection?.focusNode, selection?.focusOffset ?? 0);
    const target = /** @type {Element} */ (event.target);
    /** @param {SourceRange} range */
    const picked = (range) => (
      { range, label: statement.sources[range[0]].text.slice(range[1], range[2]) });
    if (from && to && from.source === to.source && from.at !== to.at) {
      return picked([from.source, Math.min(from.at, to.at), Math.max(from.at, to.at)]);
    }
    const [smallest] = statement.targets
      .map((index) => statement.ranges[index])
      .filter(([source, begin, end]) => source === to?.source && begin <= to.at && to.at <= end)
      .sort((left, right) => (left[2] - left[1]) - (right[2] - right[1]));
    if (smallest && target.closest("code")) return picked(smallest);
    const index = this.#lines.findIndex(({ code }) => code.parentElement?.contains(target));
    return index < 0 ? undefined : this.#pickLine(index);
  }
}
