// Prints how large and how quick each page is. Usage: node measure.js PAGE.html...

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LAPTOP, launch } from "./support.js";

/** Runs in the page. Each time is in milliseconds, and lasts until the next frame is drawn. */
async function times() {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await drawn();
  const ready = performance.now();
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
    await drawn();
    taken.push(performance.now() - start);
  }
  taken.sort((left, right) => left - right);
  return [ready, taken[taken.length >> 1], taken.at(-1)].map(Math.round);
}

const browser = await launch();
for (const file of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: LAPTOP, offline: true });
  await page.goto(pathToFileURL(file).href);
  const [ready, median, slowest] = await page.evaluate(times);
  const megabytes = (statSync(file).size / 1e6).toFixed(2);
  console.log(`${file}: ${megabytes} MB, ready in ${ready} ms, answers in ${median} ms (slowest ${slowest} ms)`);
  await page.close();
}
await browser.close();
