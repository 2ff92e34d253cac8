// The page of an explanation: the SQL, its steps, and the chosen one in detail.

import {
  byId, counted, element, fill, onKeys, readRecords, searchBox, setAnswer, setUpTheme, unlessTyping,
} from "./dom.js";
import { entriesOf, searchedTextOf } from "./entries.js";
import { overlap, SourceView } from "./source.js";
import { StepList } from "./step_list.js";

/** @import { Entry } from "./entries.js" */
/** @import { Picked } from "./source.js" */

class ExplainPage {
  #detail = byId("detail");
  #menu = /** @type {HTMLSelectElement} */ (byId("statements"));
  #source = new SourceView(byId("source"), (picked, byMouse) => {
    this.#pick(picked);
    if (byMouse) this.#steps.root.focus();
  });
  #steps = new StepList(byId("steps"), (entry) => this.#showDetail(entry));
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Picked | undefined} */
  #picked;

  /** @param {Statement[]} statements */
  constructor(statements) {
    this.statements = statements;
    fill(this.#menu, statements.map((statement) => element("option", "",
      `${ExplainPage.#isNotable(statement) ? "✗" : "✓"} ${statement.place}  ${statement.words}`)));
    this.#menu.hidden = byId("statement-keys").hidden = statements.length < 2;
    this.#listen();

    // The address names the statement and the step, so that a link can lead to one.
    const [index, entry] = (/^#(\d+)-(\d+)$/.exec(location.hash) ?? []).slice(1).map(Number);
    const notable = statements.findIndex(ExplainPage.#isNotable);
    const lastQuery = statements.findLastIndex(({ sides }) => sides[0].parsed !== undefined);
    this.#open([index, notable, lastQuery, 0].find((each) => statements[each]) ?? 0, entry);
    this.#steps.root.focus();
  }

  get #statement() {
    return this.statements[this.#menu.selectedIndex];
  }

  /** @param {Statement} statement */
  static #isNotable({ sides, comparison }) {
    return sides.some(({ mood, reason }) => mood === "bad" || reason !== "") ||
      (comparison?.findings.some(({ severity }) => severity !== "note") ?? false);
  }

  #listen() {
    this.#menu.addEventListener("change", () => this.#open(this.#menu.selectedIndex));
    searchBox().addEventListener("input", () => this.#filter());
    byId("picked").addEventListener("click", () => {
      this.#pick(undefined);
      this.#steps.root.focus();
    });
    for (const type of ["mouseover", "focusin"]) {
      this.#detail.addEventListener(type, ({ target }) => this.#point(target));
    }
    for (const type of ["mouseleave", "focusout"]) {
      this.#detail.addEventListener(type, () => this.#point(null));
    }
    // After a click in a plan, the arrows still move between steps.
    this.#detail.addEventListener("click", ({ detail: clicks }) => {
      if (clicks > 0) this.#steps.root.focus();
    });

    /** @param {() => unknown} act */
    const unlessInMenu = (act) => (/** @type {Event} */ { target }) => target !== this.#menu && act();
    /** @param {() => unknown} act */
    const inListOnly = (act) => (/** @type {Event} */ { target }) => (
      (target === this.#steps.root || target === document.body) && act());
    onKeys(document.body, {
      ArrowUp: unlessInMenu(() => this.#steps.move(-1)),
      ArrowDown: unlessInMenu(() => this.#steps.move(1)),
      ArrowLeft: inListOnly(() => this.#steps.move(-1)),
      ArrowRight: inListOnly(() => this.#steps.move(1)),
      Home: inListOnly(() => this.#steps.move(-Infinity)),
      End: inListOnly(() => this.#steps.move(Infinity)),
      PageUp: inListOnly(() => this.#steps.moveByPhase(-1)),
      PageDown: inListOnly(() => this.#steps.moveByPhase(1)),
      Enter: inListOnly(() => this.#enterDetail()),
      "[": unlessTyping(() => this.#open(this.#menu.selectedIndex - 1)),
      "]": unlessTyping(() => this.#open(this.#menu.selectedIndex + 1)),
      "/": unlessTyping(() => searchBox().select()),
      Escape: () => this.#goBack(),
    });
    onKeys(searchBox(), { Enter: () => this.#steps.root.focus() });
  }

  /**
   * @param {number} index
   * @param {number} [entry]
   */
  #open(index, entry = 0) {
    if (!this.statements[index]) return;
    this.#menu.selectedIndex = index;
    this.#entries = entriesOf(this.#statement);
    this.#source.show(this.#statement);
    this.#steps.chosen = this.#entries[entry];
    this.#pick(undefined);
  }

  /** @param {Picked | undefined} picked */
  #pick(picked) {
    this.#picked = picked;
    this.#source.mark("picked", picked ? [picked.range] : []);
    byId("picked").hidden = !picked;
    fill(byId("picked"), [element("span", "", picked?.label), "×"]);
    this.#filter();
  }

  #filter() {
    const statement = this.#statement;
    const picked = this.#picked;
    const query = searchBox().value.trim();
    const isFiltered = Boolean(picked ?? query);
    /** @param {Step} step */
    const passes = (step) => (
      (!picked || step.ranges.some((index) => overlap(statement.ranges[index], picked.range))) &&
      (!query || searchedTextOf(statement, step).includes(query.toLowerCase())));
    const shown = this.#entries.filter(({ step }) => !step || passes(step));
    const steps = shown.filter(({ step }) => step);
    const all = counted(this.#entries.filter(({ step }) => step).length, "step");
    byId("count").textContent = isFiltered ? `${steps.length} of ${all}` : all;
    this.#steps.show(shown, query, isFiltered);
    const kept = (isFiltered ? steps : shown).find((entry) => entry === this.#steps.chosen);
    this.#steps.choose(kept ?? (isFiltered ? steps[0] : undefined) ?? shown[0]);
  }

  /** @param {Entry} entry */
  #showDetail(entry) {
    const hadFocus = this.#detail.contains(document.activeElement);
    fill(this.#detail, entry.view(searchBox().value.trim()));
    if (hadFocus) this.#steps.root.focus();
    this.#detail.scrollTop = 0;
    const news = this.#detail.querySelector(".row.changed") ?? this.#detail.querySelector(".row .match");
    const below = news ? news.getBoundingClientRect().top - this.#detail.getBoundingClientRect().top : 0;
    if (below > this.#detail.clientHeight * 0.7) this.#detail.scrollTop = below - this.#detail.clientHeight / 3;
    this.#source.mark("pointed", []);
    this.#source.mark("touched", entry.ranges.map((index) => this.#statement.ranges[index]));
    if (!this.#picked) this.#source.reveal("touched");
    history.replaceState(null, "", `#${this.#menu.selectedIndex}-${this.#entries.indexOf(entry)}`);
  }

  /** @param {EventTarget | null} target */
  #point(target) {
    const holder = target instanceof Element ? target.closest("[data-ranges]") : null;
    const indices = holder?.getAttribute("data-ranges")?.split(" ") ?? [];
    this.#source.mark("pointed", indices.map((index) => this.#statement.ranges[Number(index)]));
    this.#source.reveal("pointed");
  }

  #enterDetail() {
    const first = this.#detail.querySelector('[tabindex="0"]');
    (first instanceof HTMLElement ? first : this.#detail).focus();
  }

  /** Leaves the plan, or else drops the filters. */
  #goBack() {
    if (!this.#detail.contains(document.activeElement)) {
      searchBox().value = "";
      this.#pick(undefined);
    }
    this.#steps.root.focus();
  }
}

function start() {
  setUpTheme();
  const records = /** @type {Statement[]} */ (readRecords());
  const statements = records.slice(0, -1);
  setAnswer(records[statements.length === 1 ? 0 : statements.length].answer);
  if (statements.length > 0) new ExplainPage(statements);
}

start();
