import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { errorCode } from "@worklore/kernel";
import openInBrowser from "open";
import { dashboardFolder } from "../dashboard-folder.js";
import { runHttpServer } from "./run-http-server.js";
import type { HttpOptions, HttpServer } from "./serve-http.js";

interface UiOptions extends Pick<HttpOptions, "cwd" | "port" | "readOnly"> {
  open: boolean;
}

/** The same from run to run, so that links and bookmarks last. */
const USUAL_PORT = 4781;

/** Serves the dashboard on loopback until the process is asked to stop. */
export async function serveUi({ open, ...options }: UiOptions): Promise<void> {
  const announce = async ({ url, tokens }: HttpServer): Promise<void> => {
    const link = `${url}/#token=${tokens.reviewer}`;
    console.log(`Dashboard: ${link}\nThe link signs you in as a reviewer. Press Ctrl-C to stop.`);
    if (open) await openPrivately(link).catch(() => console.error("No browser could be started. Open the link."));
  };
  // Empty tokens are replaced by random ones: those in the environment are a team's, and must not be printed.
  const serve = (port: number): Promise<void> =>
    runHttpServer({ ...options, port, token: "", reviewerToken: "", staticFolder: dashboardFolder() }, announce);
  try {
    await serve(options.port ?? USUAL_PORT);
  } catch (error) {
    if (errorCode(error) !== "port_in_use" || options.port !== undefined) throw error;
    await serve(0);
  }
}

/** Through a file that only the user can read, since other users can read a browser's command line. */
async function openPrivately(link: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "worklore-ui-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const page = join(folder, "open.html");
  writeFileSync(page, `<!doctype html><meta http-equiv="refresh" content="0;url=${link}">`, { mode: 0o600 });
  await openInBrowser(pathToFileURL(page).href);
}
