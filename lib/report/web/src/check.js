// The report of `check`: totals that filter, and the statements with their findings.

import {
  button, byId, counted, element, fill, onKeys, readRecords, searchBox, setAnswer, setUpTheme, unlessTyping,
} from "./dom.js";
import { badge, findingView, moodOf } from "./finding.js";

/** Gravest first, as in the text report. */
const VERDICTS = ["changes", "breaks", "error", "may-fail", "already-broken", "not-analyzed", "depends", "same", "ok"];
/** Statements are drawn this many at a time, so that a long report answers at once. */
const PAGE_SIZE = 50;
const MOST_TOTALS = 8;

/** @typedef {"verdict" | "code" | "folder" | "table"} Facet */

/**
 * @typedef {object} Item
 * @property {CheckedStatement} statement
 * @property {Record<Facet, string[]>} values
 * @property {string} [searched]
 */

/** @param {CheckedStatement} statement */
function itemOf(statement) {
  const { file, verdict, findings, missing } = statement;
  const folder = file.slice(0, Math.max(0, file.lastIndexOf("/"))) || ".";
  const code = [...new Set(findings.map((finding) => finding.code))];
  return { statement, values: { verdict: [verdict], code, folder: [folder], table: missing } };
}

/** @param {Item} item */
function searchedText(item) {
  const { place, words, findings } = item.statement;
  item.searched ??= [place, words, ...findings.flatMap(({ code, message, notes, snippet }) => (
    [code, message, ...notes, snippet.before + snippet.marked + snippet.after]))].join("\n").toLowerCase();
  return item.searched;
}

/** @param {Item} item */
function needsAttention({ statement }) {
  return statement.findings.length > 0;
}

/**
 * @param {Item[]} items
 * @param {Facet} facet
 */
function groupedBy(items, facet) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    for (const value of item.values[facet]) {
      if (!groups.has(value)) groups.set(value, []);
      groups.get(value)?.push(item);
    }
  }
  return groups;
}

/**
 * The verdicts of the items as a bar of colours.
 * @param {Item[]} items
 */
function shareBar(items) {
  const groups = groupedBy(items, "verdict");
  return element("span", "shares", VERDICTS.map((verdict) => {
    const count = groups.get(verdict)?.length;
    if (!count) return false;
    const part = element("span", { class: moodOf(verdict), title: `${count} ${verdict}` });
    part.style.flexGrow = String(count);
    return part;
  }));
}

class CheckPage {
  /** @type {Map<Facet, string>} */
  #filters = new Map();
  /** @type {Set<Facet>} */
  #unfolded = new Set();
  /** @type {Item[]} */
  #waiting = [];
  #list = byId("list");
  #more = button("more", () => this.#drawMore());

  /**
   * @param {CheckedStatement[]} statements
   * @param {CheckTotals} totals
   */
  constructor(statements, totals) {
    this.totals = totals;
    /** @type {Item[]} */
    this.items = statements.map(itemOf).sort((left, right) => (
      VERDICTS.indexOf(left.statement.verdict) - VERDICTS.indexOf(right.statement.verdict)));
    const all = counted(statements.length, "statement");
    const analyzed = totals.analyzed.toLocaleString("en");
    setAnswer(`${totals.subject}: analyzed ${analyzed} of ${all} in ${counted(totals.files, "file")}`);
    byId("caveat").hidden = !statements.some(({ verdict }) => verdict === "same");

    searchBox().addEventListener("input", () => this.#draw());
    byId("clear").addEventListener("click", () => this.#clear());
    new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && this.#drawMore())
      .observe(this.#more);
    onKeys(document.body, {
      ArrowUp: () => this.#move(-1),
      ArrowDown: () => this.#move(1),
      "/": unlessTyping(() => searchBox().select()),
      Escape: () => this.#clear(),
    });
    this.#draw();
  }

  #clear() {
    this.#filters.clear();
    searchBox().value = "";
    this.#draw();
    this.#list.focus();
  }

  /** @param {number} by */
  #move(by) {
    const current = document.activeElement?.closest("article");
    if (current?.nextElementSibling === this.#more) this.#drawMore();
    const neighbour = by > 0 ? current?.nextElementSibling : current?.previousElementSibling;
    const next = current ? neighbour : this.#list.querySelector("article");
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {Facet} [except] A facet's totals ignore its own filter, so that another can be chosen. */
  #passing(except) {
    const query = searchBox().value.trim().toLowerCase();
    const filters = [...this.#filters].filter(([facet]) => facet !== except);
    return this.items.filter((item) => (
      filters.every(([facet, value]) => item.values[facet].includes(value)) &&
      (!query || searchedText(item).includes(query))));
  }

  #draw() {
    const focused = document.activeElement?.getAttribute("data-total");
    this.#drawVerdicts();
    fill(byId("totals"), [...this.#codeTotals(), ...this.#folderTotals(), ...this.#tableTotals(),
      this.totals.passedOver && element("pre", "where", this.totals.passedOver)]);
    for (const total of document.querySelectorAll("button")) {
      if (total.dataset.total === focused) total.focus();
    }

    const isFiltered = this.#filters.size > 0 || searchBox().value.trim() !== "";
    this.#waiting = isFiltered ? this.#passing() : this.items.filter(needsAttention);
    const count = counted(this.#waiting.length, "statement");
    byId("count").textContent = isFiltered ? count : `${count} with findings`;
    byId("clear").hidden = !isFiltered;
    const code = this.#filters.get("code");
    fill(this.#list, [code && element("p", "notice", element("b", "", `${code}: `), this.totals.codes[code]),
      this.#waiting.length === 0 &&
        element("p", "notice", isFiltered ? "No statement matches." : "There are no findings."),
      this.#more]);
    this.#list.scrollTop = 0;
    this.#drawMore();
  }

  #drawMore() {
    const code = this.#filters.get("code");
    for (const { statement } of this.#waiting.splice(0, PAGE_SIZE)) {
      const { verdict, place, words, missing, findings } = statement;
      this.#more.before(element("article", { tabindex: "-1" },
        element("h2", "", badge(verdict), element("span", "place", place), element("code", "", words)),
        findings.filter((finding) => !code || finding.code === code).map((finding) => findingView(finding, true)),
        missing.length > 0 && element("p", "where", `No definition of ${missing.join(", ")}`)));
    }
    this.#more.hidden = this.#waiting.length === 0;
    this.#more.textContent = `${counted(this.#waiting.length, "more statement")}`;
  }

  /**
   * @param {Facet} facet
   * @param {string} value
   * @param {string} title
   * @param {...(Node | string)} content
   */
  #total(facet, value, title, ...content) {
    const isOn = this.#filters.get(facet) === value;
    const toggle = () => {
      if (isOn) this.#filters.delete(facet);
      else this.#filters.set(facet, value);
      this.#draw();
    };
    const attributes = { class: "total", title, "aria-pressed": String(isOn), "data-total": `${facet} ${value}` };
    return button(attributes, toggle, ...content);
  }

  #drawVerdicts() {
    const present = groupedBy(this.items, "verdict");
    const passing = this.#passing("verdict");
    const groups = groupedBy(passing, "verdict");
    const totals = VERDICTS.filter((verdict) => present.has(verdict)).map((verdict) => (
      this.#total("verdict", verdict, "",
        element("b", "", (groups.get(verdict)?.length ?? 0).toLocaleString("en")), badge(verdict))));
    fill(byId("verdicts"), [...totals, shareBar(passing)]);
  }

  /**
   * @param {Facet} facet
   * @param {string} title
   * @param {string} unit
   * @param {{value: string, hint: string, count: string, items: Item[]}[]} rows
   */
  #section(facet, title, unit, rows) {
    if (rows.length === 0) return [];
    const shown = rows.filter(({ value }, index) => (
      index < MOST_TOTALS || this.#unfolded.has(facet) || value === this.#filters.get(facet)));
    const unfold = () => {
      this.#unfolded.add(facet);
      this.#draw();
      byId("totals").querySelectorAll("button").forEach((total) => {
        if (total.dataset.total === `${facet} ${rows[MOST_TOTALS].value}`) total.focus();
      });
    };
    return [element("h2", "", title, element("span", "", unit)),
      ...shown.map(({ value, hint, count, items }) => this.#total(facet, value, hint,
        element("span", "name", value), shareBar(items), element("span", "count", count))),
      shown.length < rows.length && button("rest", unfold, `Show ${rows.length - shown.length} more`)];
  }

  #codeTotals() {
    const groups = [...groupedBy(this.#passing("code"), "code")]
      .sort((left, right) => right[1].length - left[1].length);
    return this.#section("code", "By code", "statements", groups.map(([value, items]) => (
      { value, items, hint: this.totals.codes[value], count: String(items.length) })));
  }

  #folderTotals() {
    const rows = [...groupedBy(this.#passing("folder"), "folder")]
      .map(([value, items]) => ({ value, items, found: items.filter(needsAttention).length }))
      .sort((left, right) => right.found - left.found || left.value.localeCompare(right.value));
    return this.#section("folder", "By folder", "with findings", rows.map(({ value, items, found }) => (
      { value, items, hint: value, count: `${found} of ${items.length}` })));
  }

  #tableTotals() {
    const groups = groupedBy(this.items, "table");
    const rows = this.totals.tables.map(({ name, settles, statements }) => ({
      value: name,
      items: groups.get(name) ?? [],
      hint: `${name} would settle ${counted(settles, "statement")} alone, and ${statements - settles} more with others`,
      count: settles === statements ? String(settles) : `${settles} of ${statements}`,
    }));
    return [...this.#section("table", "Missing definitions", "would settle", rows),
      rows.length > 0 && element("p", "where", element("code", "", "sqlexplain schema"),
        " prints what was assumed, to correct and pass to ", element("code", "", "--schema"), ".")];
  }
}

function startReport() {
  setUpTheme();
  const records = readRecords();
  const totals = /** @type {CheckTotals} */ (records.pop());
  new CheckPage(/** @type {CheckedStatement[]} */ (records.flat()), totals);
}

startReport();
