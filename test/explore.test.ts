import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { openWorklore } from "../packages/mcp-server/dist/index.js";
import { renderExploration } from "../packages/planner/dist/index.js";
import { connect, worklore } from "./support/command.js";
import { createFolder, createRepository, type Files } from "./support/repository.js";

const steps = (name: string, length: number) =>
  Array.from({ length }, (_, at) => `    ${name}_${at} = order.field_${at} * ${at}\n`).join("");

const SHOP: Files = {
  "shop/__init__.py": "",
  "shop/web.py": `import os
from flask import Flask
from shop.orders import place_order

app = Flask(__name__)
TIMEOUT_VARIABLE = "SHOP_TIMEOUT"

def timeout():
    return os.environ.get(TIMEOUT_VARIABLE)

@app.post("/orders/<int:number>")
def create(number):
    return place_order(number)
`,
  "shop/orders.py": `from shop.pay import Gateway
from shop.retry import with_retries

def place_order(number, gateway: Gateway = None):
    """Takes the customer's money and confirms."""
    def attempt():
        return gateway.charge(number)
    return with_retries(attempt)

def summarize(order):
${steps("before", 150)}    if order.is_gift:
        for item in order.items:
            item.wrapping = "ribbon"
${steps("after", 150)}    return order
`,
  "shop/retry.py": "def with_retries(job):\n    return job()\n",
  "shop/pay.py": `class Gateway:
    def charge(self, cents):
        raise NotImplementedError

class Card(Gateway):
    def charge(self, cents):
        if cents > 500:
            raise ValueError(f"The card {self} was declined by the bank after {cents} cents")
        return round_price(cents)

def round_price(cents):
    return cents // 5 * 5

def never_used():
    return 1
`,
  "tests/test_pay.py": "from shop.pay import round_price\n\ndef test_rounds_down():\n    assert round_price(7) == 5\n",
  "ui/basket.ts": 'export function emptyNotice(t: (key: string) => string) {\n  return t("basket.empty.title");\n}\n',
  "ui/en.json": '{\n  "basket": {\n    "empty": {\n      "title": "There is nothing in your basket"\n    }\n  }\n}\n',
  "deploy/app.yaml": "server:\n  http:\n    port: 8080\n  admin:\n    port: 9090\n",
  "deploy/app.toml": "[cache]\nport = 6379\n",
  ".env.example": "SHOP_TIMEOUT=30\nDATABASE_PASSWORD=hunter2abc9\n",
  "legacy/Invoice.php": `<?php
class Invoice
{
    public function stampDuty(): int
    {
        return 3;
    }

    public function number(): int
    {
        return 1;
    }
}
`,
  ".gitignore": ".env\n",
  ".env": "IGNORED_NAME=1\n",
};

const opened: { close(): Promise<void> }[] = [];
afterAll(() => Promise.all(opened.map((each) => each.close())));

function openShop(files: Files = {}) {
  const repository = createRepository();
  repository.commit("Open the shop", { ...SHOP, ...files });
  const library = openWorklore({ cwd: repository.root });
  opened.push(library);
  const explore = (query: string, budget?: number) => library.explore({ query, budget });
  const ask = async (query: string, budget?: number) => renderExploration(await explore(query, budget));
  return { ...repository, library, explore, ask };
}

let unchanged: ReturnType<typeof openShop> | undefined;
const shop = () => {
  unchanged ??= openShop();
  return unchanged;
};

describe("a name", () => {
  test("gives its whole definition, its callers and its tests, and no guesses", async () => {
    expect(await shop().ask("round_price")).toBe(`# shop/pay.py
## round_price (11-12)
11\tdef round_price(cents):
12\t    return cents // 5 * 5

Callers of round_price: Card.charge (shop/pay.py:9), 1 in tests
Tests: tests/test_pay.py (test_rounds_down)`);
  });

  test("may be several, qualified, or in a language that is not parsed", async () => {
    const { items } = await shop().explore("Card.charge, with_retries stampDuty");
    const shown = items
      .filter(({ source }) => source)
      .map(({ symbol, line, end_line }) => [symbol?.name, line, end_line]);
    expect(shown.sort()).toEqual([
      ["Card.charge", 6, 9],
      ["Invoice.stampDuty", 4, 7],
      ["with_retries", 1, 2],
    ]);
  });

  test("in a language that is not parsed gives its definition, however many files use it", async () => {
    const users = Array.from({ length: 40 }, (_, at) => {
      const methods = ["open", "close", "check"].map((verb) => `fun ${verb}Ledger${at}(ledger: Ledger) = ledger.total`);
      return [`app/ledgers/LedgerJob${at}.kt`, `${methods.join("\n")}\n`];
    });
    const { ask } = openShop({
      ...Object.fromEntries(users),
      "app/Ledger.kt": "abstract class Ledger {\n    var total = 0\n    var isBalanced = true\n}\n",
    });
    const reply = await ask("Ledger");
    expect(reply).toMatch(/^# app\/Ledger.kt\n## Ledger \(1-4\)\n1\t.*\n2\t.*\n3\t {4}var isBalanced/);
    expect(reply).toMatch(/\d+ more lines with "Ledger"/);
  });

  test("keeps its class across a directive at the margin", async () => {
    const { explore } = openShop({
      "app/Till.cs": "public class Till\n{\n#if DEBUG\n    public void Ring()\n    {\n    }\n#endif\n}\n",
    });
    expect((await explore("Ring")).items[0].symbol).toEqual({ name: "Till.Ring", line: 4, end_line: 6 });
  });

  test("has no callers only where that is sure", async () => {
    expect(await shop().ask("never_used")).toMatch(/Callers of never_used: none$/);
    const { ask } = openShop({ "page.html": "{{ never_used() }}\n" });
    expect(await ask("never_used")).toContain("none resolved; there may be more: 1 possible caller");
    expect(await ask("who calls never_used?")).toMatch(/# page.html\n.*possibly.*\n1\t\{\{ never_used/);
  });

  test("with `who calls` or `which tests` gives those, and only the head of the definition", async () => {
    const callers = await shop().ask("who calls round_price?");
    expect(callers).toContain("9\t        return round_price(cents)");
    expect(callers).not.toContain("cents // 5");
    expect(await shop().ask("which tests cover round_price")).toMatch(/Run: .*pytest tests\/test_pay.py/);
  });

  test("that many tests call has one call of each test file among its callers, and several tests by name", async () => {
    const tests = ["up", "zero"].map((name) => `\ndef test_${name}():\n    assert round_price(0) == 0\n`).join("");
    const { ask } = openShop({ "tests/test_pay.py": `from shop.pay import round_price\n${tests}` });
    const callers = await ask("who calls round_price");
    expect(callers.match(/assert round_price/g)).toHaveLength(1);
    expect(callers).toContain("1 in the product, 2 in tests");
    expect(await ask("which tests cover round_price")).toContain("(test_up; test_zero)");
  });

  test("may follow a variable that is named after its file", async () => {
    const add = (table: string) =>
      `function add(row) {\n  return insert("${table}", row);\n}\nmodule.exports = { add };\n`;
    const { explore } = openShop({ "db/visit.queries.js": add("visits"), "db/link.queries.js": add("links") });
    const { items } = await explore("query.visit.add");
    expect(items.filter(({ source }) => source).map(({ file }) => file)).toEqual(["db/visit.queries.js"]);
  });
});

describe("a question", () => {
  test("gives the matching part of a large function, under its head and the blocks around it", async () => {
    const { items } = await shop().explore("where do gifts get a ribbon", 900);
    const shown = items.filter(({ symbol }) => symbol?.name === "summarize").map(({ source }) => source);
    expect(items[0].file).toBe("shop/orders.py");
    expect(shown.join("\n")).toMatch(/^def summarize\(order\):[\s\S]*if order.is_gift:\n.*\n.*"ribbon"/);
    expect(shown.join("\n")).not.toContain("after_100");
  });

  test("with no clear best file shows some of a file that is far behind, to save a second call", async () => {
    const expiry = 'def expire_voucher(voucher):\n    """Expires a voucher."""\n    voucher.expired = True\n';
    const shownOf = async (files: Files) => {
      const nightly = "def tidy(rows):\n    return [row for row in rows if not row.voucher]\n";
      const { items } = await openShop({ ...files, "shop/nightly.py": nightly }).explore("how does a voucher expire");
      return items.filter(({ source }) => source).map(({ file }) => file);
    };
    expect(await shownOf({ "shop/vouchers.py": expiry, "till/vouchers.py": expiry })).toContain("shop/nightly.py");
    expect(await shownOf({ "shop/vouchers.py": expiry })).toEqual(["shop/vouchers.py"]);
  });

  test("that nothing answers says so, and is short", async () => {
    const reply = await shop().ask("how does kubernetes autoscale the order pods");
    expect(reply).toMatch(/^The evidence is weak: no indexed file has the words kubernetes, autoscale, pods\./);
    expect(reply.length).toBeLessThan(1_200);
    expect(await shop().ask("zebra giraffe")).toContain("no indexed file has");
  });

  test.each([
    "The card <Card 7> was declined by the bank after 900 cents",
    'Traceback (most recent call last):\n  File "/srv/shop/pay.py", line 8, in charge\nValueError: The card 7 was declined',
  ])("that is an error with its values filled in leads to the line that raises it", async (error) => {
    const [first] = (await shop().explore(error)).items;
    expect(first).toMatchObject({ file: "shop/pay.py", source: expect.stringContaining("raise ValueError") });
  });
});

describe("a text", () => {
  test("is found in any file, and followed through the constant that holds it", async () => {
    const reply = await shop().ask("where is SHOP_TIMEOUT read?");
    expect(reply).toContain('TIMEOUT_VARIABLE = "SHOP_TIMEOUT"');
    expect(reply).toContain("os.environ.get(TIMEOUT_VARIABLE)");
    expect(reply).toContain("# .env.example\n1\tSHOP_TIMEOUT=30");
    expect(await shop().ask("DATABASE_PASSWORD")).toContain("2\tDATABASE_PASSWORD=[redacted]");
  });

  test("that a getter returns leads to its callers, and one that sets a name to the lines that use it", async () => {
    const { ask } = openShop({
      "shop/limits.py": `import os

def retry_limit():
    return int(os.environ["RETRY_LIMIT"])

def connect(pool):
    proxy = os.environ.get("PROXY_HOST")
    pool.warm()
    pool.proxy = None
    pool.log("connecting to the bank, which may take a while")
    if proxy:
        pool.tunnel()
    return pool.open(tries=retry_limit())
`,
    });
    expect(await ask("RETRY_LIMIT")).toContain("13\t    return pool.open(tries=retry_limit())");
    expect(await ask("PROXY_HOST")).toMatch(/PROXY_HOST"\)\n…\n11\t +if proxy:\n12\t +pool.tunnel\(\)$/);
  });

  test("in a list of settings comes with its comment, and without the other settings", async () => {
    const { ask } = openShop({
      "docker/.env.sample": "MAIL_FROM=\nMAIL_HOST=smtp\n# In seconds\nMAIL_WAIT=5\nPORT=80\n",
    });
    expect(await ask("MAIL_WAIT")).toBe("# docker/.env.sample\n3\t# In seconds\n4\tMAIL_WAIT=5");
  });

  test("that is translated leads to the code that shows it", async () => {
    const { items } = await shop().explore("There is nothing in your basket");
    expect(new Set(items.filter(({ source }) => source).map(({ file }) => file))).toEqual(
      new Set(["ui/basket.ts", "ui/en.json"]),
    );
  });

  test.each([
    ["server.admin.port", "deploy/app.yaml", "9090"],
    ["cache.port", "deploy/app.toml", "6379"],
  ])("that is the nested key %s is found where it is set", async (key, file, value) => {
    const { items, is_exact } = await shop().explore(key);
    expect([is_exact, items[0].file]).toEqual([true, file]);
    expect(items.map(({ source }) => source).join()).toContain(value);
  });

  test("is said to be nowhere only after every file was read, in any case", async () => {
    const { ask, write } = openShop({ "data/big.csv": `${"a,b\n".repeat(300_000)}RARE_COLUMN\n` });
    expect(await ask("RARE_COLUMN")).toContain("300001\tRARE_COLUMN");
    expect(await ask("shop_timeout")).toMatch(/^"shop_timeout" is found only in another case[\s\S]*SHOP_TIMEOUT=30/);
    expect(await ask("IGNORED_NAME")).toMatch(
      /^No file has the text "IGNORED_NAME", in any case. Not searched: ignored/,
    );
    write({ "notes.conf": "IGNORED_NAME on\n" });
    expect(await ask("IGNORED_NAME")).toContain("# notes.conf");
  });

  test("on more lines than fit has the rest counted", async () => {
    const many = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`jobs/job${at}.sh`, "run $QUEUE_NAME\n"]));
    const { items, unshown } = await openShop(many).explore("QUEUE_NAME", 1_000);
    expect(items.filter(({ source }) => source).length + unshown[0].files.length).toBe(60);
  });

  test("keeps its line number below a private key, which is not shown", async () => {
    const key = `-----BEGIN RSA PRIVATE KEY-----\n${"MIIEowIBAAKCAQEAx7Qk3Zb9Lw2pR8sTu1VyC4dN6eHjKm0q\n".repeat(4)}-----END RSA PRIVATE KEY-----`;
    const reply = await openShop({ "tls.conf": `${key}\nTLS_MODE=strict\n` }).ask("TLS_MODE");
    expect(reply).toContain("7\tTLS_MODE=strict");
    expect(reply).not.toMatch(/MIIE|END RSA/);
  });
});

describe("a route", () => {
  test("gives a handler that stands in a wrapper, and not the middleware before it", async () => {
    const { ask } = openShop({
      "api/app.js": `const express = require("express");
const app = express();
const caught = (run) => (request, reply, next) => run(request, reply).catch(next);
async function signedIn(request) {
  return request.user;
}
async function remove(request) {
  return request.domain.destroy();
}
app.delete(
  "/domains/:id",
  caught(signedIn),
  caught(remove),
);
`,
    });
    const reply = await ask("DELETE /domains/7");
    expect(reply).toContain("request.domain.destroy()");
    expect(reply).not.toContain("request.user");
  });

  test("of a view set gives the action that its last part names", async () => {
    const { ask } = openShop({
      "shop/api.py": `from rest_framework import routers, viewsets
from rest_framework.decorators import action

class Parcels(viewsets.ModelViewSet):
    @action(methods=["post"], detail=True)
    def send_back(self, request, pk):
        return "returned"

    @action(methods=["post"], detail=True)
    def lose(self, request, pk):
        return "lost"

router = routers.SimpleRouter()
router.register("parcels", Parcels)
`,
    });
    const reply = await ask("POST /parcels/7/send_back/");
    expect(reply).toContain('return "returned"');
    expect(reply).not.toContain("lose");
  });

  test.each(["POST /orders/7", "what handles /orders/7?"])("%s gives its handler", async (query) => {
    expect(await shop().ask(query)).toContain("13\t    return place_order(number)");
  });

  test("that is not known says so", async () => {
    expect(await shop().ask("GET /refunds")).toMatch(/^No route that is known matches GET \/refunds\./);
  });
});

describe("how A reaches B", () => {
  test("goes through a route, a callback and an override, with each calling line", async () => {
    const { paths } = await shop().explore("how does POST /orders/7 reach round_price?");
    expect(paths[0].map(({ via, to, source }) => [via, to, source?.trim()])).toEqual([
      ["route", "create", '@app.post("/orders/<int:number>")'],
      ["call", "place_order", "return place_order(number)"],
      ["callback", "place_order.attempt", "return with_retries(attempt)"],
      ["override", "Card.charge", "return gateway.charge(number)"],
      ["call", "round_price", "return round_price(cents)"],
    ]);
  });

  test("gives paths that are as short, and ends on a cycle", async () => {
    const source =
      "def a():\n    b()\n    c()\ndef b():\n    a()\n    d()\ndef c():\n    d()\ndef d():\n    e()\ndef e():\n    pass\n";
    const { paths } = await openShop({ "ring.py": source }).explore("a -> e");
    expect(paths.map((hops) => hops.map(({ to }) => to).join(""))).toEqual(["bde", "cde"]);
  });

  test("may start from a command or a module", async () => {
    const { explore } = openShop({
      "shop/cli.py": `import click
from shop.orders import place_order

@click.command()
def resend_all():
    place_order(1)
`,
    });
    expect((await explore("resend-all -> place_order")).paths[0].map(({ to }) => to)).toEqual([
      "resend_all",
      "place_order",
    ]);
    expect((await explore("how does web reach with_retries")).paths[0].at(-1)).toMatchObject({ from: "place_order" });
  });

  test("says what it cannot see where it finds none, and tries the other way", async () => {
    const reply = await shop().ask("does round_price call place_order");
    expect(reply).toMatch(
      /^No path was found from round_price to place_order.*would not be seen. There is one the other way/,
    );
  });
});

describe("path:line", () => {
  test("gives the statement and the commit that made it so, past a move and a reformatting", async () => {
    const { ask, commit } = openShop();
    const price = (expression: string) => `def round_price(cents):\n    return ${expression}\n`;
    commit("Add prices", { "shop/price.py": price("cents") });
    commit("Round to tens\n\nTills have no small coins.", { "shop/price.py": price("cents//10*10") });
    commit("Format", { "shop/price.py": price("cents // 10 * 10") });
    commit("Move", { "shop/price.py": null, "shop/till/price.py": price("cents // 10 * 10") });
    for (const query of ["shop/till/price.py:2", "why is price.py:2 like this?", "/srv/app/shop/till/price.py:2:5"]) {
      expect(await ask(query)).toMatch(
        /2\t {4}return cents \/\/ 10 \* 10\n[\s\S]*Round to tens\n.*Tills have no small coins/,
      );
    }
  });

  test("in a long function shows only the lines near it", async () => {
    const { items, uses } = await shop().explore("why is shop/orders.py:100 so");
    expect(items.filter(({ source }) => source).map(({ line, end_line }) => [line, end_line])).toEqual([[98, 102]]);
    expect(uses).toEqual([]);
  });

  test("names what is wrong with it, and shows nothing that git does not list", async () => {
    const outside = createFolder({ "secret.txt": "outside\n" });
    const { ask, root } = openShop();
    symlinkSync(join(outside, "secret.txt"), join(root, "link.txt"));
    expect(await ask("shop/pay.py:999")).toContain("shop/pay.py has no line 999");
    for (const path of [".env", "link.txt", `${outside}/secret.txt`, "../secret.txt", ".git/config"]) {
      const reply = await ask(`${path}:1`);
      expect(reply).toContain(`No file that git lists is at ${path}.`);
      expect(reply).not.toMatch(/IGNORED_NAME|\toutside|\[core\]/);
    }
  });
});

test("decisions, notes, open tickets and others' claims follow the code that they are about", async () => {
  const { root, library } = openShop();
  await library.recordDecision({
    title: "Prices round down",
    rationale: "Never overcharge.",
    affects: ["round_price"],
  });
  await library.remember({ text: "Five is the smallest coin", about: ["round_price"] });
  await library.remember({ text: "Retries are not logged", about: ["with_retries"] });
  await library.createTicket({ title: "Make round_price take a currency" });
  const done = await library.createTicket({ title: "Add round_price" });
  await library.updateTicket({ ticket_id: done.id, status: "closed" });
  await library.claimPhase({ agent_id: "rival" });
  await library.declareFiles({ agent_id: "rival", files: ["shop/pay.py"] });
  const { client, call } = await connect(root);
  onTestFinished(() => client.close());
  const { text } = await call("explore", { query: "round_price" });
  expect(text).toMatch(
    /Claimed: shop\/pay.py, by rival[\s\S]*DR-001.*Prices round down[\s\S]*smallest coin[\s\S]*take a currency/,
  );
  expect(text).not.toMatch(/Retries are|Add round_price/);
});

test("the command works outside git, takes a budget above the usual ceiling, and refuses an empty query", () => {
  const root = createFolder(SHOP);
  const run = (...args: string[]) => worklore(root, ["explore", ...args]);
  expect(run("--query", "summarize", "--budget", "20000").stdout).toContain("after_149");
  expect(run("--query", "shop/pay.py:12").stdout).toContain("12\t    return cents // 5 * 5");
  expect(JSON.parse(run("--query", "round_price", "--json").stdout).items[0]).toMatchObject({ line: 11, end_line: 12 });
  expect(run("--query", " ")).toMatchObject({ status: 2, stderr: expect.stringContaining("must not be empty") });
});

test("any reply keeps to its budget, has the files' own lines, and has none twice", async () => {
  const { explore, root } = shop();
  const words = fc.constantFrom(
    ...[
      "order",
      "summarize",
      "charge",
      "Card",
      "round_price",
      "place_order",
      "port",
      "SHOP_TIMEOUT",
      "shop/orders.py:20",
    ],
    ...[
      "how does",
      "reach",
      "who calls",
      "why",
      "/orders/1",
      "field_7",
      "pay.py",
      '"',
      "(",
      "\n",
      "->",
      "*",
      "é",
      "\\",
    ],
  );
  const query = fc.array(words, { minLength: 1, maxLength: 6 }).map((each) => `${each.join(" ")}.`);
  await fc.assert(
    fc.asyncProperty(query, fc.integer({ min: 500, max: 9_000 }), async (text, budget) => {
      const exploration = await explore(text, budget);
      expect(renderExploration(exploration).length).toBeLessThanOrEqual(budget);
      const shown = exploration.items.filter(({ source }) => source !== undefined);
      expect(exploration.items.slice(0, shown.length)).toEqual(shown);
      for (const { file, line, end_line, source } of shown.filter(({ file }) => file !== ".env.example")) {
        expect(source).toBe(
          readFileSync(join(root, file), "utf8")
            .split("\n")
            .slice(line - 1, end_line)
            .join("\n"),
        );
      }
      const lines = shown.flatMap(({ file, line, source }) =>
        source.split("\n").map((_, at) => `${file}:${line + at}`),
      );
      expect(new Set(lines).size).toBe(lines.length);
    }),
    { seed: 18, numRuns: 300 },
  );
});
