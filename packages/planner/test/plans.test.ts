import { expect, test } from "vitest";
import { createProject, refusal, SHOP } from "./support.js";

test("a plan names the code, its tests, the decisions that bind it and what was rejected", async () => {
  const { plan } = createProject({
    ...SHOP,
    "docs/adr/0001-bankers.md":
      "# 1. Half to even\n\n## Status\n\nAccepted\n\n## Decision\n\n`shop/money.py` follows the bank.\n",
    "docs/adr/0002-floats.md":
      "# 2. Truncate prices with round_price\n\n## Status\n\nRejected\n\n## Decision\n\nIt loses cents.\n",
  });
  const result = await plan("Fix `round_price`, which should truncate prices");
  expect(result).toMatchObject({ request_type: "bug_fix", confidence: "strong", caveats: [] });
  expect(result.steps.find(({ name }) => name === "Fix")).toMatchObject({
    role: "implementer",
    files: ["shop/money.py"],
    symbols: ["shop.money.round_price"],
    instructions: expect.stringContaining("round_price (shop/money.py:1)"),
  });
  expect(result.tests).toEqual([{ file: "tests/test_cart.py", tests: ["test_total"], reason: "reaches the code" }]);
  expect(result.decisions.map(({ title }) => title)).toEqual(["Half to even"]);
  expect(result.rejected_approaches).toMatchObject([{ text: expect.stringContaining("Truncate prices") }]);
});

test("it points to code and tickets that may already do the job", async () => {
  const { api, plan } = createProject();
  const { id } = await api.createTicket({ title: "Format amounts with the currency symbol" });
  await api.updateTicket({ ticket_id: id, status: "closed" });
  await api.createTicket({ title: "Rotate the logs" });
  expect(await plan("Add a way to format an amount with its currency")).toMatchObject({
    existing_code: [{ qualified_name: "shop.money.format_currency" }],
    finished_tickets: [{ id }],
    open_tickets: [],
  });
});

test("steps name a method with its class, and no old ticket as a document to update", async () => {
  const { plan } = createProject({ ...SHOP, "tickets/0001_receipts.md": "# Receipts\n\nSend receipts.\n" });
  expect((await plan("Fix `Cart.total`")).steps[1].instructions).toContain("Cart.total (shop/cart.py:7)");
  const { steps } = await plan("Document how receipts work");
  expect(steps.flatMap(({ files }) => files).filter((file) => file.endsWith(".md"))).not.toContain(
    "tickets/0001_receipts.md",
  );
  expect(steps.flatMap(({ files }) => files)).toContain("docs/receipts.md");
});

test("a plan names overloads once", async () => {
  const { plan } = createProject({ "Cart.java": "class Cart {\n  void pay() {}\n  void pay(int tip) {}\n}\n" });
  const { symbols } = (await plan("Fix `Cart.pay`")).steps[1];
  expect(symbols.filter((name) => name.endsWith("pay"))).toHaveLength(1);
});

test("it infers each type, and gives 3 to 5 whole steps at any complexity", async () => {
  const { plan } = createProject();
  for (const [type, request] of Object.entries({
    feature: "Add gift cards to the cart",
    bug_fix: "The cart crashes on an empty basket",
    refactor: "Split the cart into two classes",
    documentation: "Document how receipts work",
    analysis: "Why is the total computed twice?",
    tests: "Add unit tests for the mailer",
    migration: "Migrate prices from floats to decimals",
    dependency_upgrade: "Upgrade requests to 2.32",
    contested_decision: "Should we keep carts in the session or the database?",
    general: "The cart",
  })) {
    const [simple, hard] = [await plan(request, { complexity_hint: 1 }), await plan(request, { complexity_hint: 10 })];
    expect([simple.request_type, simple.steps.length]).toEqual([type, 3]);
    expect(hard.steps.length).toBeLessThanOrEqual(5);
    for (const step of hard.steps) expect(step.role && step.done_when && step.instructions).toMatch(/^[^{}]+$/);
  }
});

test("a repository's own labels teach it the types", async () => {
  const { plan, git } = createProject();
  expect((await plan("Polish the cart")).request_type).toBe("general");
  for (let n = 0; n < 32; n++) git("commit", "--allow-empty", "-m", n % 2 ? `refactor: polish ${n}` : `fix: mend ${n}`);
  expect((await plan("Polish the cart")).request_type).toBe("refactor");
});

test("where nothing matches it says so, and names no file", async () => {
  const result = await createProject().plan("Add quantum teleportation");
  expect(result).toMatchObject({ confidence: "weak", files: [], caveats: [expect.stringContaining("Nothing")] });
  expect(result.steps.flatMap(({ files }) => files)).toEqual([]);
});

test("a project adds templates and keywords, and hears what is wrong with them", async () => {
  const { plan, write } = createProject();
  const step = (name: string) =>
    `        - { name: ${name}, role: , instructions: "Look at {files}.", done_when: Seen. }\r\n`;
  const config = (...names: string[]) => ({
    ".workflow/config.yaml": `\ufeffplanner:\r\n  templates:\r\n    - { type: bug_fix, keywords: [oops] }\r\n    - type: Security review\r\n      keywords: [threat model]\r\n      steps:\r\n${names.map(step).join("")}`,
  });
  write(config("A", "B", "C"));
  const result = await plan("Add threat models for passwords");
  expect([result.request_type, result.steps[0].instructions]).toEqual(["security_review", "Look at shop/login.py."]);
  expect((await plan("Oops, the cart")).steps[0].name).toBe("Reproduce");
  expect((await plan("The cart", { request_type: "Docs" })).request_type).toBe("documentation");
  expect(await refusal(plan("The cart", { request_type: "magic" }))).toBe("unknown_request_type");
  expect(await refusal(plan("The cart", { complexity_hint: 11 }))).toBe("invalid_input");
  write(config("A"));
  await expect(plan("The cart")).rejects.toThrow("planner.templates.1.steps: needs at least 3 steps");
});

test("a request that names a route leads to its handler, in whichever file that is", async () => {
  const { locate } = createProject({
    ...SHOP,
    "web/urls.py":
      'from django.urls import path\nfrom web import views\n\nurlpatterns = [path("o/<int:n>/", views.show)]\n',
    "web/__init__.py": "",
    "web/views.py": "def other(request):\n    pass\n\ndef show(request, n):\n    return n\n",
  });
  const [best] = await locate("GET /o/7/ fails");
  expect(best).toMatchObject({ file: "web/views.py", evidence: expect.arrayContaining(["serves GET /o/7/"]) });
  expect(best.symbols[0]).toMatchObject({ qualified_name: "web.views.show" });
});

test("a plan finds the tests of a function that is used everywhere", async () => {
  const users = Array.from({ length: 160 }, (_, at) => `def use_${at}():\n    return clamp_value(${at})\n`).join("\n");
  const { plan } = createProject({
    "core.py": "def clamp_value(x):\n    return x\n",
    "users.py": `from core import clamp_value\n\n${users}`,
    "tests/test_all.py": "import core\n\ndef test_it():\n    core.clamp_value(1)\n",
  });
  const { tests, caveats } = await plan("Fix `core.clamp_value` in core.py");
  expect(tests).toMatchObject([{ file: "tests/test_all.py" }]);
  expect(caveats.join()).not.toContain("No test");
});
