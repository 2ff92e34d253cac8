// Prints how large and how quick each page is. Usage: node measure.js PAGE.html...

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LAPTOP, launch } from "./support.js";

/** Runs in the page, and gives the time at which the next frame is drawn. */
const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));

/** Runs in the page: the median and the longest time until a click or a search is drawn. */
async function answers() {
  const search = document.getElementById("search");
  const type = (text) => () => {
    search.value = text;
    search.dispatchEvent(new Event("input"));
  };
  const clicks = [...document.querySelectorAll('[role="option"], #verdicts .total')].map((each) => () => each.click());
  const taken = [];
  for (const act of [...clicks, ...["s", "se", "sel", ""].map(type)]) {
    const start = performance.now();
    act();
    taken.push(await drawn() - start);
  }
  taken.sort((left, right) => left - right);
  return [taken[taken.length >> 1], taken.at(-1)].map(Math.round);
}

const browser = await launch();
for (const file of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: LAPTOP, offline: true });
  // On a busy machine, the page's own CPU time says more than the clock.
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(pathToFileURL(file).href);
  const ready = Math.round(await page.evaluate(drawn));
  const { metrics } = await session.send("Performance.getMetrics");
  const busy = Math.round(1000 * metrics.find(({ name }) => name === "TaskDuration").value);
  await page.evaluate(`window.drawn = ${drawn}; 0`);
  const [median, slowest] = await page.evaluate(answers);
  console.log(`${file}: ${(statSync(file).size / 1e6).toFixed(2)} MB, ready in ${ready} ms (${busy} ms of CPU),`,
    `answers in ${median} ms (slowest ${slowest} ms)`);
  await page.close();
}
await browser.close();
