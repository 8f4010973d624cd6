import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { lacksBrowser, launchBrowser, openPage, startUi } from "./browser.js";

const TEMPLATES = 12;
const FILES = {
  "web/cart.ts":
    "// ADR-0001\nexport function priceOf(cart: unknown) {}\nexport const LIMIT = 3;\nexport function idle() {}\n",
  "web/server.ts": `import express from "express";
import { idle, LIMIT, priceOf } from "./cart";
const app = express();
app.post("/cart/items.json", () => priceOf(LIMIT));`,
  "web/cart.test.ts": `import { describe, test } from "vitest";
import { priceOf } from "./cart";
describe("the cart", () => {
  test("costs 1.50 a/b", () => priceOf(1));
});`,
  "tool/cli.py": 'import click\n\n@click.command("re.price")\ndef reprice():\n    pass\n',
  "docs/adr/0001-cents.md": "# Cents\n\nStatus: accepted\n",
  ...Object.fromEntries(Array.from({ length: TEMPLATES }, (_, at) => [`views/${at}.html`, "{{ priceOf(cart) }}"])),
};

describe.skipIf(lacksBrowser)("what uses a symbol, in Chromium", () => {
  let browser: Browser;
  let ui: Awaited<ReturnType<typeof startUi>>;

  beforeAll(async () => {
    const { root, commit } = createRepository(FILES);
    commit("Start");
    [browser, ui] = await Promise.all([launchBrowser(), startUi(root)]);
  });
  afterAll(() => Promise.all([browser?.close(), ui?.stop()]));

  async function visit(route: string) {
    const page = await openPage(browser, ui.link);
    await page.goto(`${ui.url}#/${route}`);
    return page;
  }

  test("routes and tests go by their whole names, and every possible caller is listed with its reason", async () => {
    const page = await visit("symbol?name=priceOf");
    await page.getByText("List all.").click();
    const callers = page.getByRole("region", { name: "Callers", exact: true });
    const titles = await callers.locator(".row-title").allTextContents();
    expect(titles.slice(0, 3)).toEqual(["POST /cart/items.json", "costs 1.50 a/b", "0.html"]);
    expect(await callers.getByText("Has its name, and is not parsed").count()).toBe(TEMPLATES);
    expect(await callers.getByRole("link").count()).toBe(2);
    await callers.getByRole("link").first().click();
    await page.getByRole("heading", { name: "POST /cart/items.json", exact: true }).waitFor();
  });

  test.each([
    ["symbol?name=reprice", "command re.price"],
    ["symbol?name=LIMIT", "Used in 1 place"],
    ["symbol?name=idle", "It is imported, and not called, in 1 place."],
    ["decisions?id=0001-cents", "web/cart.ts:1"],
  ])("%s shows %j", async (route, text) => {
    const page = await visit(route);
    await page.getByRole("main").getByText(text).first().waitFor();
  });
});
