import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { workloreBin } from "../../../test/support/command.js";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

export const lacksBrowser = !executablePath && !process.env.CI;
if (lacksBrowser) process.stderr.write("The dashboard's browser tests are skipped: there is no Chromium on PATH.\n");

export function launchBrowser() {
  if (!executablePath) throw new Error("There is no Chromium on PATH.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Starts the built `worklore ui`. */
export async function startUi(cwd: string, flags = ["--no-open", "--port", "0"], env = {}) {
  const child = spawn(process.execPath, [workloreBin, "ui", ...flags], { cwd, env: { ...process.env, ...env } });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const [printed] = await Promise.race([once(child.stdout, "data"), closed.then(() => Promise.reject(new Error(log)))]);
  const link = /http\S+/.exec(String(printed))[0];
  const [url, token] = link.split("#token=");
  return {
    link,
    url,
    token,
    async api(name: string, input = {}) {
      const request = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(input) };
      const reply = await fetch(`${url}api/${name}`, request);
      if (!reply.ok) throw new Error(await reply.text());
      return reply.json();
    },
    async stop() {
      child.kill();
      return (await closed)[0];
    },
  };
}

/** A fresh profile. The test fails if the page throws, breaks its security policy or asks another server. */
export async function openPage(browser: Browser, address: string, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}
