// What the browser tests share. Each page is written by the binary and opened as a file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const LAPTOP = { width: 1366, height: 768 };

const shopFile = (name) => readFileSync(new URL(`../../../../testdata/inputs/shop/${name}`, import.meta.url));

export const SHOP = { "tables.sql": shopFile("tables.sql"), "regions.sql": shopFile("regions.sql") };

export const HOSTILE = [
  "</script><script>window.ran=1</script>",
  "<img src=x onerror=window.ran=1>",
  "<!--<script>",
  "&lt;b&gt; ]]> ${x",
];

export function launch() {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs the binary in a folder with these files, and opens what it prints. When the test ends, the
 * page must have had no error, and have asked for nothing.
 */
export async function openPage(test, browser, { args, files = {}, code = 0, ...options }) {
  const folder = mkdtempSync(join(tmpdir(), "sqlexplain-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const done = spawnSync(process.env.SQLEXPLAIN, [...args, "--format", "html"], { cwd: folder, maxBuffer: 1 << 28 });
  assert.equal(done.status, code, String(done.stderr));
  const url = pathToFileURL(join(folder, "page.html"));
  writeFileSync(url, done.stdout);

  const page = await browser.newPage({ viewport: LAPTOP, offline: true, ...options });
  page.setDefaultTimeout(20_000);
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.stack));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url.href) || trouble.push(request.url()));
  test.after(async () => {
    await page.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual(trouble, []);
  });
  await page.goto(url.href);
  return page;
}

export function textsOf(page, selector) {
  return page.locator(selector).allTextContents();
}

/** Clicks the first entry of the list of steps that has this text. */
export function choose(page, text) {
  return page.locator('[role="option"]', { hasText: text }).first().click();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Only panes scroll, and no input has become an element or has run. */
export async function assertSound(page) {
  const state = await page.evaluate(() => ({
    overflows: document.documentElement.scrollWidth > innerWidth || document.documentElement.scrollHeight > innerHeight,
    ran: "ran" in window,
    foreign: document.querySelectorAll('img, script:not([type="application/json"], [type="module"])').length,
  }));
  assert.deepEqual(state, { overflows: false, ran: false, foreign: 0 });
}
