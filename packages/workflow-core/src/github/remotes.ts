import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Checkout } from "../git/checkout.js";

export type RepositoryName = { owner: string; repo: string };

/** A repository on some server. */
export interface Address extends RepositoryName {
  host: string;
}

const REMOTE_URL = /^(?:([\w+]+):\/\/)?(?:[^/]+@)?([^:/@]+)(?::\d*)?[:/]\/?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/*$/;
/** GitHub's other names for itself. An alias such as `github.com-work` may be in a file that only git gives to ssh. */
const PUBLIC_HOST = /^(ssh\.|www\.)?github\.com(-\w+)?$/;
const SSH_PATIENCE_MS = 5_000;

/**
 * Where a remote, or a URL in its place, leads after git's `insteadOf` and ssh's aliases. The URL as it is written
 * comes next, since `insteadOf` may lead to a mirror.
 */
export async function addressesOf(checkout: Checkout, remote: string, use: "fetch" | "push"): Promise<Address[]> {
  const written = await checkout.ask("config", "--get", `remote.${remote}.url`).catch(() => undefined);
  const rewritten =
    written && use === "push"
      ? await checkout.ask("remote", "get-url", "--push", "--", remote)
      : await checkout.ask("ls-remote", "--get-url", "--", remote);
  const urls = [...new Set([rewritten, written])];
  return (await Promise.all(urls.map((url) => parseAddress(url ?? "")))).flatMap((address) => address ?? []);
}

export async function parseAddress(url: string): Promise<Address | undefined> {
  const [, scheme = "ssh", name, owner, repo] = REMOTE_URL.exec(url) ?? [];
  if (!name || !owner || !repo) return undefined;
  const mayBeAlias = scheme.includes("ssh") && !PUBLIC_HOST.test(name);
  const host = (mayBeAlias ? await realHost(name) : name).toLowerCase();
  return { host: PUBLIC_HOST.test(host) ? "github.com" : host, owner, repo };
}

/** `ssh -G` prints its settings for a host, and connects to nothing. */
function realHost(alias: string): Promise<string> {
  return promisify(execFile)("ssh", ["-G", "--", alias], { timeout: SSH_PATIENCE_MS }).then(
    ({ stdout }) => /^hostname (\S+)/m.exec(stdout)?.[1] ?? alias,
    () => alias,
  );
}
