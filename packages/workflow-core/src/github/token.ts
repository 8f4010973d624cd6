import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { WorkloreError } from "@worklore/kernel";

const CLOUD_API = /^https:\/\/api\.(github\.com|[\w-]+\.ghe\.com)$/;
const CLOUD_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
const HEADER_VALUE = /^[\x21-\x7e]+$/;

/** The name that remotes and `gh` have for the server of an API. */
export function hostOf(api: URL): string {
  return CLOUD_API.exec(api.origin)?.[1] ?? api.hostname;
}

/** The token for this server and no other. As for `gh`, `GH_TOKEN` is for github.com and ghe.com alone. */
export async function findToken(api: URL, signal: AbortSignal): Promise<string> {
  const variables = CLOUD_API.test(api.origin) ? CLOUD_VARIABLES : ENTERPRISE_VARIABLES;
  const given = variables.map((name) => process.env[name]).find(Boolean);
  const token = (given ?? (await storedByGh(hostOf(api), signal))).trim();
  if (HEADER_VALUE.test(token)) return token;
  const nextStep = `Set ${variables.join(" or ")}, or run \`gh auth login\`.`;
  throw new WorkloreError("no_github_token", `There is no usable token for ${hostOf(api)}.`, nextStep);
}

async function storedByGh(host: string, signal: AbortSignal): Promise<string> {
  // Older versions of gh answer with these for any host.
  const env = { ...process.env, GH_TOKEN: "", GITHUB_TOKEN: "" };
  const asking = promisify(execFile)("gh", ["auth", "token", "--hostname", host], { env, signal });
  return asking.then(
    ({ stdout }) => stdout,
    () => "",
  );
}
