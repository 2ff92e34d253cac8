import { element } from "./dom.js";

const MOST_OTHER_PLACES = 12;

/** @type {Record<string, string>} */
const MOODS = {
  ok: "good", same: "good",
  error: "bad", breaks: "bad",
  changes: "changes",
  "may-fail": "risky", "loses-data": "risky", warning: "risky", suspect: "risky",
  depends: "unsure",
};

/**
 * The class that colours a verdict or a finding's heading.
 * @param {string} word
 */
export function moodOf(word) {
  return MOODS[word.split(" ")[0]] ?? "muted";
}

/** @param {string} word */
export function badge(word) {
  return element("span", `badge ${moodOf(word)}`, word);
}

/** @param {Finding["snippet"]} snippet */
function snippetView({ line, before, marked, after }) {
  const numbers = (before + marked + after).split("\n").map((_, index) => line + index);
  return element("div", "snippet",
    element("pre", { class: "numbers", "aria-hidden": "true" }, numbers.join("\n")),
    element("pre", "", before, element("mark", "", marked || " "), after));
}

/** @param {string} fix */
function fixView(fix) {
  const [, text, promise] = /^([^]*) \[(same result[^\]]*)\]$/.exec(fix) ?? [fix, fix, ""];
  return element("li", "fix", element("b", "", "fix "), element("code", "", text), " ",
    promise && element("span", "promise", promise));
}

/**
 * @param {Finding} finding
 * @param {boolean} withSource
 */
export function findingView(finding, withSource) {
  const more = finding.others.length - MOST_OTHER_PLACES;
  const others = finding.others.slice(0, MOST_OTHER_PLACES).join(", ");
  return element("div", `finding ${moodOf(finding.heading)}`,
    element("p", "message", badge(finding.heading), " ", finding.message),
    element("p", "where", `${finding.place} · ${finding.code}`),
    withSource && snippetView(finding.snippet),
    element("ul", "",
      finding.notes.map((note) => element("li", "", note)),
      others && element("li", "", `also at ${others}`, more > 0 && ` and ${more} more`),
      finding.fixes.map(fixView)));
}
