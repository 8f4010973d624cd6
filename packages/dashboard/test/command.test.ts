import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { worklore } from "../../../test/support/command.js";
import { startServer } from "../../../test/support/http-server.js";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import { startUi } from "./browser.js";

async function start(...args: Parameters<typeof startUi>) {
  const ui = await startUi(...args);
  onTestFinished(() => ui.stop());
  return ui;
}

test("a second dashboard takes a free port, unless the port was chosen", async () => {
  const { root } = createRepository();
  const first = await start(root, ["--no-open"], { WORKLORE_REVIEWER_TOKEN: "the-team-token" });
  const second = await start(root, ["--no-open", "--read-only"]);
  expect(first.token).not.toBe("the-team-token");
  expect(second.url).not.toBe(first.url);
  await expect(second.api("create_ticket", { title: "No" })).rejects.toThrow("not_served");
  expect(worklore(root, ["ui", "--no-open", "--port", new URL(first.url).port]).stderr).toContain("port_in_use");
  expect(await first.stop()).toBe(0);
});

test.runIf(process.platform === "linux")("the browser gets the token from a private file", async () => {
  const bin = createFolder({ "xdg-open": '#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.asked"\n' });
  chmodSync(join(bin, "xdg-open"), 0o755);
  const ui = await start(createRepository().root, ["--port", "0"], { PATH: `${bin}:${process.env.PATH}` });
  const asked = await vi.waitFor(() => readFileSync(join(bin, "xdg-open.asked"), "utf8").trim(), 60_000);
  const file = fileURLToPath(asked);
  expect(readFileSync(file, "utf8")).toContain(ui.link);
  expect(statSync(file).mode & 0o077).toBe(0);
  await ui.stop();
  expect(existsSync(file)).toBe(false);
});

test("the team server serves the same page", async () => {
  const { url } = await startServer(createRepository().root);
  expect(await (await fetch(url)).text()).toContain('src="main.js"');
  expect((await fetch(`${url}/main.js`)).headers.get("content-type")).toContain("javascript");
});
