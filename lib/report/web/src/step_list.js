import { element, fill } from "./dom.js";
import { markedText, matchesOf } from "./marks.js";

/** @import { Entry } from "./entries.js" */

/** The entries that pass the filters, by phase and batch, of which one is chosen. */
export class StepList {
  /** @type {Entry[]} */
  #shown = [];
  /** @type {Map<Entry, HTMLElement>} */
  #options = new Map();
  /** @type {Entry | undefined} */
  chosen;

  /**
   * @param {HTMLElement} root
   * @param {(entry: Entry) => void} onChoose
   */
  constructor(root, onChoose) {
    this.root = root;
    this.onChoose = onChoose;
  }

  /**
   * @param {Entry[]} entries
   * @param {string} query
   * @param {boolean} isFiltered
   */
  show(entries, query, isFiltered) {
    this.#shown = entries;
    this.#options.clear();
    /** @type {HTMLElement[]} */
    const groups = [];
    let batch = "";
    entries.forEach((entry, index) => {
      const { phase, note } = entry;
      if (phase !== entries[index - 1]?.phase) {
        groups.push(element("div", { role: "group", "aria-label": phase }, element("div", "phase", phase)));
        batch = "";
      }
      const group = groups[groups.length - 1];
      if (entry.batch && entry.batch !== batch) {
        batch = entry.batch;
        group.append(element("div", "batch", batch));
      }
      group.append(this.#optionOf(entry, index, query));
      if (note && !isFiltered) group.append(element("div", "batch note", note));
    });
    fill(this.root, groups);
  }

  /** @param {Entry | undefined} entry */
  choose(entry) {
    const option = entry && this.#options.get(entry);
    if (!option) return;
    this.root.querySelector('[aria-selected="true"]')?.setAttribute("aria-selected", "false");
    this.chosen = entry;
    option.setAttribute("aria-selected", "true");
    this.root.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
    this.onChoose(entry);
  }

  /** @param {number} by It stops at the ends. */
  move(by) {
    const index = Math.max(0, Math.min(this.#shown.length - 1, this.#index() + by));
    if (this.#shown[index] !== this.chosen) this.choose(this.#shown[index]);
  }

  /** @param {number} direction */
  moveByPhase(direction) {
    const index = this.#index();
    const starts = this.#shown.filter((entry, i) => (
      entry.phase !== this.#shown[i - 1]?.phase && Math.sign(i - index) === direction));
    this.choose(starts.at(direction > 0 ? 0 : -1));
  }

  #index() {
    return this.#shown.findIndex((entry) => entry === this.chosen);
  }

  /**
   * @param {Entry} entry
   * @param {number} index
   * @param {string} query
   */
  #optionOf(entry, index, query) {
    const { step, title } = entry;
    const option = element("div", {
      id: `entry-${index}`, role: "option", "aria-selected": "false", class: step ? "step" : "milestone",
    },
    step && element("span", "number", String(step.number)),
    element("span", { class: "title", title }, markedText(title, matchesOf(title, query))),
    step && element("span", "lines", step.view ? `in ${step.view}` : step.lines.replace(/^line \d+, (?=col)/, "")));
    option.style.setProperty("--level", String(Math.min(step?.depth ?? 0, 4)));
    option.addEventListener("click", () => this.choose(entry));
    this.#options.set(entry, option);
    return option;
  }
}
