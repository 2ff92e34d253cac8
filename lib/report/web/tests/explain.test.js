import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { assertSound, choose, HOSTILE, launch, openPage, press, SHOP, textsOf } from "./support.js";

const INTERVAL_QUERY = "select '2022-11-12 23:33:55' - INTERVAL 3 YEAR";

describe("the page of an explanation", () => {
  let browser;
  before(async () => { browser = await launch(); });
  after(() => browser.close());

  const openShop = (test, args = [], options = {}) => openPage(test, browser, {
    files: SHOP, args: ["--physical", "--schema", "tables.sql", "-f", "regions.sql", ...args], ...options,
  });
  const heading = (page) => page.locator("#detail h2").textContent();
  const stepTitles = (page) => textsOf(page, ".step .title");

  it("lists the steps by phase and batch, and keys move between them", async (test) => {
    const page = await openShop(test);
    assert.match(await page.textContent("h1"), /^Spark 3.2 accepts the statement/);
    assert.deepEqual(await textsOf(page, ".phase"), ["Answer", "Analyzer", "Optimizer", "Planner"]);
    assert.deepEqual((await textsOf(page, '[aria-label="Planner"] .batch:not(.note)')), ["Planner", "Preparations"]);
    await press(page, "ArrowDown");
    assert.equal(await heading(page), "Parsed plan");
    await press(page, "PageDown", "PageDown");
    assert.equal(await heading(page), "1. JoinSelection");
    await press(page, "ArrowRight", "ArrowDown", "ArrowUp");
    assert.equal(await heading(page), "2. Aggregation");
    await page.reload();
    assert.equal(await heading(page), "2. Aggregation");
    await press(page, "End");
    assert.equal(await heading(page), "Stages and shuffles");
    await assertSound(page);
  });

  it("marks the changed words and their SQL, and folds the plan", async (test) => {
    const page = await openShop(test);
    await choose(page, "PromoteStrings");
    assert.match((await textsOf(page, ".added mark.word")).join(""), /cast\(.* as bigint/);
    assert.deepEqual(await textsOf(page, "#source mark.touched"), ["o.customer_id"]);

    await choose(page, "Analyzed plan");
    const all = await page.locator(".row").count();
    await press(page, "Enter", "ArrowDown", "ArrowLeft");
    assert.equal(await page.locator(".row").count(), 2);
    await press(page, "ArrowRight");
    assert.equal(await page.locator(".row").count(), all);
    await page.locator(".fold").first().click();
    assert.equal(await page.textContent(".hidden-count"), `${all - 1} more`);
  });

  it("marks the SQL of a cast or an operator that is pointed at", async (test) => {
    const page = await openShop(test);
    const pointed = () => textsOf(page, "#source mark.pointed");
    await page.hover("tr:has-text('2024-01-01')");
    assert.deepEqual(await pointed(), ["'2024-01-01'"]);
    await choose(page, "Physical plan");
    await page.hover(".cell:has-text('SortMergeJoin')");
    assert.match((await pointed()).join(""), /^o.customer_id = c.id$/);
    await page.hover("h1");
    assert.deepEqual(await pointed(), []);
  });

  it("filters the steps by a click in the SQL, and by a search", async (test) => {
    const page = await openShop(test);
    const all = await stepTitles(page);
    await page.locator('.line[data-number="4"]').click({ position: { x: 10, y: 5 } });
    const ofJoin = await stepTitles(page);
    assert.ok(ofJoin.includes("JoinSelection") && !ofJoin.includes("ConstantFolding"), String(ofJoin));
    await page.locator('.line[data-number="6"] code').click({ position: { x: 145, y: 8 } });
    assert.equal(await page.textContent("#picked span"), "upper('test')");
    assert.ok((await stepTitles(page)).includes("ConstantFolding"));

    await press(page, "Escape", "/");
    assert.deepEqual(await stepTitles(page), all);
    await page.keyboard.type("ensurereq");
    assert.deepEqual(await stepTitles(page), ["EnsureRequirements"]);
    await page.fill("#search", "average");
    assert.ok((await stepTitles(page)).includes("Aggregation") && await page.locator("#detail .match").count() > 0);
    await page.fill("#search", "(no such [word");
    assert.equal(await page.textContent("#count"), `0 of ${all.length} steps`);
  });

  it("draws the stages, and says what the plan rests on", async (test) => {
    const page = await openShop(test, ["--table-size", "customers=1MB"]);
    await choose(page, "Stages and shuffles");
    assert.equal(await page.textContent(".diagram .bar span"), "4 stages, 2 shuffles, 1 broadcast");
    assert.deepEqual(await textsOf(page, ".link b"), ["Result", "Shuffle", "Shuffle", "Broadcast"]);
    assert.match(await page.textContent(".trunk:has(.link.broadcast)"), /FileScan default.customers/);
    assert.match(await page.textContent("#detail details"), /size decides/);
    await page.hover(".link:has-text('hashpartitioning')");
    assert.deepEqual(await textsOf(page, "#source mark.pointed"), ["c.region"]);
    await assertSound(page);
  });

  it("draws subqueries and reused exchanges, and keeps a chain of joins narrow", async (test) => {
    const joins = Array.from({ length: 8 }, (_, n) => `JOIN customers c${n} ON c${n}.id = o.id + ${n}`);
    const page = await openPage(test, browser, {
      files: SHOP,
      args: ["--physical", "--spark", "3.1", "--schema", "tables.sql",
        `SELECT o.id FROM orders o ${joins.join(" ")} WHERE amount > (SELECT max(id) FROM range(3))`],
    });
    await press(page, "End");
    assert.match(await page.textContent(".diagram .bar span"), /, 7 reused$/);
    assert.equal(await page.locator(".link.subquery").count(), 1);
    assert.ok(await page.$eval(".canvas", (frame) => frame.scrollWidth <= frame.clientWidth));
  });

  it("puts two releases side by side", async (test) => {
    const page = await openPage(test, browser, { args: ["--spark", "2.4,3.2", INTERVAL_QUERY], code: 1 });
    assert.deepEqual(await textsOf(page, ".outcome"),
      ["Spark 2.4 returns 2019-11-12 23:33:55, a string.", "Spark 3.2 rejects the statement."]);
    assert.deepEqual(await textsOf(page, "tbody tr:last-child td"),
      ["1:32", "INTERVAL 3 YEAR", "calendar interval", "interval year"]);
    assert.match(await page.textContent(".finding"), /cause: .*--legacy-interval/);
    await assertSound(page);
  });

  it("puts two physical plans side by side", async (test) => {
    const page = await openShop(test, ["--spark", "3.5,3.5", "--table-size", "customers=1MB",
      "--conf", "spark.sql.autoBroadcastJoinThreshold=-1"]);
    await choose(page, "Physical plans");
    assert.match(await page.textContent(".cell.removed"), /BroadcastHashJoin/);
    assert.match(await page.textContent(".cell.added"), /SortMergeJoin/);
    assert.deepEqual(await textsOf(page, "tr:has-text('SortMergeJoin') td"), ["SortMergeJoin", "0", "1"]);
    await press(page, "ArrowDown");
    assert.deepEqual(await textsOf(page, ".diagram .bar span"),
      ["4 stages, 2 shuffles, 1 broadcast", "5 stages, 4 shuffles, 0 broadcasts"]);
    await assertSound(page);
  });

  it("opens a script at its first error, and every kind of statement can be chosen", async (test) => {
    const files = { "a.sql": "SET a=1;\nSELECT 1;\nSELECT x FROM range(1);\nSELECT (;\nSHOW TABLES" };
    const page = await openPage(test, browser, { files, args: ["--physical", "-f", "a.sql"], code: 1 });
    assert.deepEqual(await textsOf(page, "#source mark.touched"), ["x"]);
    const shown = [];
    await press(page, "[", "[");
    for (let i = 0; i < 5; i++) {
      shown.push(await page.textContent("#source code"));
      await press(page, "End", "]");
    }
    assert.deepEqual(shown, files["a.sql"].split(";\n"));
  });

  it("follows the system's theme until the button is used", async (test) => {
    const page = await openPage(test, browser, { args: ["SELECT 1"], colorScheme: "dark" });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await background(), "rgb(17, 21, 27)");
    await page.locator("#theme").press("Enter");
    assert.equal(await background(), "rgb(255, 255, 255)");
  });

  it("marks the right text after wide characters, escapes and CRLF", async (test) => {
    const files = { "a.sql": "\uFEFFSELECT '😀é\x1b',\r\n  '😀', '7' + 1.5D" };
    const page = await openPage(test, browser, { files, args: ["-f", "a.sql"] });
    assert.deepEqual(await textsOf(page, "#source code"), ["SELECT '😀é\\x1b',", "  '😀', '7' + 1.5D"]);
    await page.hover("tr:has-text('PromoteStrings')");
    assert.deepEqual(await textsOf(page, "#source mark.pointed"), ["'7'"]);
  });

  for (const releases of ["3.5", "3.2,3.5"]) {
    it(`keeps hostile SQL and file names text in every view, on ${releases}`, async (test) => {
      const items = HOSTILE.map((text) => `concat('${text}', id) AS \`${text}\``);
      const sql = `SELECT ${items.join(",\n")}\nFROM range(2) /* ${HOSTILE[0]} */ ORDER BY 1`;
      const name = `${HOSTILE[1]}/${HOSTILE[0]}.sql`;
      const page = await openPage(test, browser, {
        files: { [name]: `${sql};\nSELECT \`${HOSTILE[0]}\`` },
        args: ["--spark", releases, "--physical", "-f", name],
        code: 1,
      });
      assert.ok((await page.textContent("h1")).includes(name));
      assert.ok((await page.textContent(".finding")).includes(HOSTILE[0]));
      await press(page, "[");
      assert.equal(await page.textContent("#source h2"), name);
      assert.equal((await textsOf(page, "#source code")).join("\n"), sql);
      for (let left = await page.locator('[role="option"]').count(); left > 0; left--) {
        await assertSound(page);
        await press(page, "ArrowDown");
      }
      await page.fill("#search", HOSTILE[1]);
      assert.equal(await page.textContent("#detail .match"), HOSTILE[1]);
      await assertSound(page);
    });
  }
});
