import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { assertSound, HOSTILE, launch, openPage, press, textsOf } from "./support.js";

const UPGRADE = ["check", "--from", "2.4", "--to", "3.2"];
const BREAKS = "SELECT '2022-11-12 23:33:55' - INTERVAL 3 YEAR";
const FILES = {
  "daily/a.sql": `SELECT 1;\n${BREAKS}`,
  "daily/b.sql": "SELECT CAST(' 1' AS INT)",
  "weekly/c.sql": "SELECT a FROM ledger;\nSELECT b FROM ledger;\nSELECT rates.c FROM rates, ledger",
};

describe("the migration report", () => {
  let browser;
  before(async () => { browser = await launch(); });
  after(() => browser.close());

  const total = (page, name) => page.locator(`[data-total="${name}"]`);
  const places = (page) => textsOf(page, "article .place");

  it("has totals by verdict, code, folder and missing definition, which filter", async (test) => {
    const page = await openPage(test, browser, { files: FILES, args: [...UPGRADE, "daily", "weekly"], code: 1 });
    assert.equal(await page.textContent("h1"), "Spark 2.4 to 3.2: analyzed 6 of 6 statements in 3 files");
    assert.deepEqual(await textsOf(page, "#verdicts .total"), ["1changes", "1breaks", "3depends", "1same"]);
    assert.equal(await total(page, "folder daily").textContent(), "daily2 of 3");
    assert.deepEqual(await textsOf(page, '[data-total^="table"]'), ["default.ledger2 of 3", "default.rates0 of 1"]);

    await total(page, "code rejected").click();
    assert.deepEqual(await places(page), ["daily/a.sql:2:1"]);
    assert.equal(await page.textContent(".snippet mark"), BREAKS.slice("SELECT ".length));
    assert.match(await page.textContent(".fix"), /CAST\(.*same result/);
    await press(page, "Escape");
    await total(page, "table default.rates").click();
    assert.deepEqual(await places(page), ["weekly/c.sql:3:1"]);
    await assertSound(page);
  });

  it("works from the keyboard", async (test) => {
    const page = await openPage(test, browser, { files: FILES, args: [...UPGRADE, "daily"], code: 1 });
    await press(page, "ArrowDown", "ArrowDown");
    assert.equal(await page.textContent("article:focus .place"), "daily/a.sql:2:1");
    await press(page, "/");
    await page.keyboard.type("b.sql");
    assert.deepEqual(await places(page), ["daily/b.sql:1:1"]);
    await press(page, "Escape");
    await total(page, "verdict same").press("Enter");
    assert.deepEqual(await places(page), ["daily/a.sql:1:1"]);
    assert.equal(await page.getAttribute(":focus", "aria-pressed"), "true");
  });

  it("says so if a check of one release finds nothing", async (test) => {
    const page = await openPage(test, browser, { files: { "a.sql": "SELECT 1" }, args: ["check"] });
    assert.equal(await page.textContent("#list .notice"), "There are no findings.");
    assert.deepEqual(await textsOf(page, "#verdicts .total"), ["1ok"]);
  });

  it("draws a few of 5,000 statements, and more as they are scrolled to", async (test) => {
    const script = Array.from({ length: 100 }, (_, n) => `SELECT 1 + c${n} FROM range(1)`).join(";\n");
    const files = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`f${n}/a.sql`, script]));
    const page = await openPage(test, browser, { files, args: ["check"], code: 1 });
    assert.equal(await page.textContent("#count"), "5,000 statements with findings");
    assert.equal(await page.locator("article").count(), 50);
    await page.locator("article").last().scrollIntoViewIfNeeded();
    await page.$eval("#list", (list) => list.scrollTo(0, list.scrollHeight));
    await page.locator("article").nth(99).waitFor({ state: "attached" });
    await page.fill("#search", "f49/a.sql:100:");
    assert.deepEqual(await places(page), ["f49/a.sql:100:1"]);
    await assertSound(page);
  });

  it("keeps hostile SQL, file names and table names text", async (test) => {
    const files = Object.fromEntries(HOSTILE.map((text) => [`${text}/__proto__/a.sql`,
      `SELECT \`${text}\` FROM range(1);\n${BREAKS} /* ${text} */, '${text}';\nSELECT a FROM \`${text}\``]));
    const page = await openPage(test, browser, { files, args: UPGRADE, code: 1 });
    const shown = await page.textContent("#list");
    for (const text of HOSTILE) {
      assert.ok(shown.includes(`${text}/__proto__/a.sql:1:1`) && shown.includes(`/* ${text} */`), text);
    }
    for (let i = await page.locator(".total").count() - 1; i >= 0; i--) {
      await page.locator(".total").nth(i).click();
      await assertSound(page);
      await press(page, "Escape");
    }
  });
});
