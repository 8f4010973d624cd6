import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { lacksBrowser, launchBrowser, openPage, startUi } from "./browser.js";
import { createShop } from "./shop.js";

const MARKUP = `<img src=x onerror="document.title='run'"><b>bold</b> & </a>`;

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true }).first().waitFor();
const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function drawn(page: Page, name: string) {
  const figure = page.getByRole("figure", { name });
  await figure.waitFor();
  return {
    boxes: (await figure.locator(".box-label").allTextContents()).sort(),
    arrows: await figure.locator(".arrow").count(),
  };
}

describe.skipIf(lacksBrowser)("the dashboard in Chromium", () => {
  let browser: Browser;
  let shop: ReturnType<typeof createShop>;
  let ui: Awaited<ReturnType<typeof startUi>>;

  beforeAll(async () => {
    shop = createShop();
    [browser, ui] = await Promise.all([launchBrowser(), startUi(shop.root)]);
    await ui.api("import_tickets");
  });
  afterAll(() => Promise.all([browser?.close(), ui?.stop()]));

  async function visit(route: string, options = {}) {
    const page = await openPage(browser, ui.link, options);
    await page.goto(`${ui.url}#/${route}`);
    return page;
  }

  async function openGate(title: string, result = {}) {
    const { id } = await ui.api("create_ticket", { title, phases: ["Build", "Review=human"] });
    const { agent_id } = await ui.api("claim_phase", { ticket_id: id });
    await ui.api("complete_phase", { agent_id, summary: "Built it", ...result });
    const gate = async () => (await ui.api("get_ticket_status", { ticket_id: id })).gates[0];
    return { id, gate, gateId: (await gate()).gate_id };
  }

  test("the board follows claims without a reload, and shows agents and blocked work", async () => {
    const page = await visit("board");
    await region(page, "Ready").getByText("Refund an order").waitFor();
    expect(await region(page, "Blocked").innerText()).toMatch(/Refund part of an order\s+Waits for 0004/);

    const { agent_id } = await ui.api("claim_phase", { ticket_id: "0004" });
    await region(page, "In progress").getByText(agent_id).waitFor();
    await region(page, "Agents").getByText(agent_id).waitFor();

    await page.getByLabel("Filter tickets").fill("twice");
    await region(page, "In progress").getByText("No match.").waitFor();
    await page.reload();
    await region(page, "Done").waitFor();
    expect(await page.locator(".card-title").allTextContents()).toEqual(["A retried order is charged twice"]);
    expect(await page.getByLabel("Filter tickets").inputValue()).toBe("twice");
  });

  test("a ticket draws its dependencies, and leads to its commit and decision", async () => {
    const page = await visit("ticket?id=0004");
    expect(await drawn(page, "Dependency graph")).toMatchObject({ boxes: { length: 5 }, arrows: 4 });
    expect(await region(page, "Description").getByRole("checkbox", { checked: true }).count()).toBe(1);
    await page.getByRole("figure").getByText("A retried order is charged twice").click();
    await region(page, "Decisions").getByText("Give every charge an idempotency key").waitFor();
    await region(page, "Commits").getByText("Send the cart's id with each charge").click();
    await region(page, "Files").getByText("shop/orders/checkout.py").waitFor();
    await region(page, "Changed symbols").getByText("place_order", { exact: true }).click();
    await heading(page, "place_order");
  });

  test("markup in a ticket stays text in every view", async () => {
    const { id, gateId } = await openGate(MARKUP);
    await ui.api("add_dependency", {
      ticket_id: (await ui.api("create_ticket", { title: "After" })).id,
      depends_on: id,
    });
    const description = `${MARKUP}\n\n![logo](${ui.url}logo.png) [run](javascript:alert(1)) **strong**`;
    await ui.api("update_ticket", { ticket_id: id, description });
    const page = await visit("board");
    const showsText = async (place: string) => {
      await page.locator(place).getByText(MARKUP, { exact: true }).first().waitFor();
      expect(await page.locator("main img, dialog img, [href^=javascript], b:text-is('bold')").count()).toBe(0);
    };
    await showsText(".card");
    await page.goto(`${ui.url}#/gates?id=${gateId}`);
    await showsText(".split-detail");
    await page.goto(`${ui.url}#/ticket?id=${id}`);
    for (const place of [".heading", "figure", ".prose"]) await showsText(place);
    expect(await page.locator(".prose strong").innerText()).toBe("strong");
    await click(page, "Search");
    await page.getByRole("combobox").fill("onerror");
    await showsText("dialog");
    expect(await page.title()).toBe(`${MARKUP} · Worklore`);
  });

  test("a gate shows its diff and is approved", async () => {
    const { gate } = await openGate("Key the charges", { commit: shop.git("rev-parse", "HEAD") });
    const page = await visit("board");
    await page
      .getByRole("article")
      .filter({ hasText: "Key the charges" })
      .getByRole("link", { name: "Review" })
      .click();
    const file = page.locator("details", { hasText: "shop/orders/checkout.py" });
    await file.waitFor();
    expect(await file.locator("tr.removed td").allTextContents()).toEqual([
      "10",
      "",
      "−",
      "        payment = charge(customer, cart.total)",
    ]);
    expect(await file.locator("tr.added").innerText()).toContain("key=cart.id");
    await page.getByLabel("Your name").fill("reviewer one");
    await click(page, "Approve");
    await page.getByText("approved by reviewer one").waitFor();
    expect(await gate()).toMatchObject({ status: "approved", decided_by: "reviewer one" });
    await page.reload();
    await page.getByText("approved by reviewer one").waitFor();
    expect(await region(page, "Your decision").count()).toBe(0);
  });

  test("a gate is sent back only with notes, which outlast a reload", async () => {
    const { gate, gateId } = await openGate("Send me back");
    const page = await visit(`gates?id=${gateId}`);
    expect(await page.getByRole("button", { name: "Send back" }).isDisabled()).toBe(true);
    await page.getByLabel("Notes").fill("Add a test");
    await page.reload();
    await click(page, "Send back");
    await page.getByText("changes requested by").waitFor();
    expect(await gate()).toMatchObject({ status: "changes_requested", notes: "Add a test" });
  });

  test("a rejected gate fails its phase, which can be asked again", async () => {
    const { id, gate, gateId } = await openGate("Reject me");
    const page = await visit(`gates?id=${gateId}`);
    await click(page, "Reject");
    await page.getByText("rejected by").waitFor();
    expect((await gate()).status).toBe("rejected");
    await page.getByRole("link", { name: id, exact: true }).click();
    await click(page, "Ask again");
    await region(page, "Phases").getByRole("link", { name: "Review" }).waitFor();
  });

  test("work that changes under the reviewer is not approved until it is reloaded", async () => {
    shop.write({ "design.md": "first draft\n" });
    const { gate, gateId } = await openGate("Moving", { artifacts: ["design.md"] });
    const page = await visit(`gates?id=${gateId}`);
    await page.getByText("first draft").waitFor();
    await page.getByLabel("Notes").fill("Fine by me");
    shop.write({ "design.md": "second draft\n" });
    await click(page, "Approve");
    await page.getByText("the work has changed since you loaded it").waitFor();
    expect((await gate()).status).toBe("pending");
    await click(page, "Reload the changes");
    await page.getByText("second draft").waitFor();
    await click(page, "Approve");
    await page.getByText("approved by").waitFor();
    expect((await gate()).notes).toBe("Fine by me");
    shop.write({ "design.md": null });
    await page.reload();
    await page.getByText("second draft").waitFor();
  });

  test("work is sent back to a chosen phase, and given back after a rejection", async () => {
    const { id } = await ui.api("create_ticket", { title: "Rounds", phases: ["Design", "Build", "Review=human"] });
    const work = async () => {
      const claim = await ui.api("claim_phase", { ticket_id: id });
      return { ...claim, ...(await ui.api("complete_phase", { agent_id: claim.agent_id })) };
    };
    await work();
    const page = await visit(`gates?id=${(await work()).pending_gates[0]}`);
    await page.getByLabel("Notes").fill("Think again");
    await page.getByLabel("Phase to do again").selectOption("To Design");
    await click(page, "Send back");
    await page.getByText("changes requested by").waitFor();
    expect((await work()).phase).toBe("Design");

    await page.goto(`${ui.url}#/gates?id=${(await work()).pending_gates[0]}`);
    await region(page, "Earlier reviews").getByText("Think again").waitFor();
    await page.getByLabel("Notes").fill("Still unsafe");
    await click(page, "Reject");
    await page.getByText("rejected by").waitFor();
    await click(page, "Give back to an agent");
    await region(page, "Your decision").waitFor({ state: "detached" });
    expect(await work()).toMatchObject({
      phase: "Build",
      reviews: [{ notes: "Still unsafe" }, { notes: "Think again" }],
    });
  });

  test("notes on a gate that someone else decides first stay on the page", async () => {
    const { gateId } = await openGate("Two reviewers");
    const page = await visit(`gates?id=${gateId}`);
    await page.getByLabel("Notes").fill("This is unsafe");
    await ui.api("approve_gate", { gate_id: gateId });
    expect(await page.getByRole("alert").innerText()).toMatch(/^Not recorded.*This is unsafe$/s);
  });

  test("decisions are searched, and show their succession and their code", async () => {
    const page = await visit("decisions");
    await page.getByLabel("Search decisions").fill("idempotency");
    await heading(page, "Give every charge an idempotency key");
    expect(await page.locator(".split-list .row").count()).toBe(1);
    expect(await drawn(page, "Succession")).toEqual({
      boxes: ["Give every charge an idempotency key", "Never retry a charge"],
      arrows: 1,
    });
    await page.getByRole("figure").getByText("Never retry a charge").click();
    await region(page, "Decision").getByText("A retry may bill twice.").waitFor();
    await page.goBack();
    await region(page, "Code that it governs").getByText("place_order", { exact: true }).click();
    await heading(page, "place_order");
  });

  test("a symbol has source, calls and a timeline, even from a link with an old line", async () => {
    const page = await visit("symbol?name=shop.orders.checkout.place_order&at=shop/orders/checkout.py:1");
    expect(await drawn(page, "Callers and callees")).toEqual({
      boxes: [
        "Orders.post",
        "Orders.repeat",
        "charge",
        "issue_invoice",
        "place_order",
        "release",
        "renew_subscription",
        "reserve",
      ],
      arrows: 7,
    });
    expect(await region(page, "Source").locator("tr").first().textContent()).toBe("6def place_order(cart, customer):");
    await region(page, "Timeline").getByText("Place orders").waitFor();
    expect(await region(page, "Timeline").locator(".row-title").allTextContents()).toEqual([
      "A retried order is charged twice",
      "Give every charge an idempotency key",
      "Send the cart's id with each charge",
      "Stock stays reserved after a timeout",
      "Release the stock when the payment times out",
      "Let customers check out",
      "Place orders",
    ]);
    await page.getByRole("link", { name: "2 steps" }).click();
    await page.getByRole("figure").getByText("send", { exact: true }).click();
    await heading(page, "send");
  });

  test("symbols are searched, and a class lists its members", async () => {
    const page = await visit("symbols");
    await page.getByText("called from 2 files").waitFor();
    await page.getByLabel("Search symbols").fill("Orders");
    await region(page, "Matches").getByText("Orders", { exact: true }).click();
    await region(page, "Members").getByRole("link", { name: "repeat" }).click();
    await heading(page, "Orders.repeat");
  });

  test("the map goes from packages down to a file", async () => {
    const page = await visit("map");
    expect(await drawn(page, "Packages")).toEqual({
      boxes: ["__init__.py", "billing/", "orders/", "stock/", "web/"],
      arrows: 3,
    });
    await page.getByRole("figure").getByText("orders/").click();
    await page.getByRole("figure").getByText("renewals.py").click();
    await region(page, "Members").getByText("renew_subscription").waitFor();
  });

  test("the keyboard moves between views, searches and switches the theme", async () => {
    const page = await visit("board", { colorScheme: "dark" });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await region(page, "Blocked").waitFor();
    await press("j", "Enter");
    await heading(page, "Refund part of an order");
    await press("g", "d");
    await heading(page, "Decisions");
    await press("Control+k");
    await page.getByRole("combobox", { name: "Search everything" }).fill("renew_sub");
    await page.getByRole("option", { name: "renew_subscription" }).waitFor();
    await press("Enter");
    await heading(page, "renew_subscription");
    await press("?");
    await heading(page, "Keyboard shortcuts");
    await press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await ground()).toBe("rgb(15, 16, 21)");
    await press("t");
    await page.reload();
    await heading(page, "renew_subscription");
    expect(await ground()).toBe("rgb(247, 247, 249)");
  });

  test("a shared link holds no token, and opens after signing in", async () => {
    const first = await openPage(browser, ui.link);
    await region(first, "Done").getByText("Let customers check out").click();
    expect(first.url()).toBe(`${ui.url}#/ticket?id=0001`);
    const page = await openPage(browser, first.url());
    await page.getByLabel("Token").fill("wrong");
    await click(page, "Sign in");
    await page.getByText("The server does not know this token.").waitFor();
    await page.getByLabel("Token").fill(ui.link);
    await click(page, "Sign in");
    await heading(page, "Let customers check out");
  });

  test("an empty repository says what to do, and a stopped server is noticed", async () => {
    const empty = await startUi(createRepository().root);
    onTestFinished(() => empty.stop());
    const page = await openPage(browser, empty.link);
    for (const [route, text] of [
      ["gates", "Nothing waits for you"],
      ["gates?id=gate-none", "There is no such gate"],
      ["decisions", "No decisions yet"],
      ["symbols", "No source files that Worklore reads"],
      ["elsewhere", "There is no such page"],
      ["map", "No source files that Worklore reads, apart from any tests"],
      ["board", "No tickets yet"],
    ]) {
      await page.goto(`${empty.url}#/${route}`);
      await heading(page, text);
    }
    await empty.stop();
    await page.getByText("Offline").waitFor();
    await heading(page, "No tickets yet");
  });
});
