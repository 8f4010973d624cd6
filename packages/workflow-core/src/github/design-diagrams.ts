import { deflateRawSync } from "node:zlib";
import { type Context, gitBytes, WorkloreError } from "@worklore/kernel";
import type { Checkout } from "../git/checkout.js";
import { COMMENTS, PAGE_SIZE, withGitHub } from "./github.js";
import { codeBlock, codeSpan } from "./markdown.js";
import { findSubject, pullNumber, type SubjectInput } from "./subject.js";

export interface PostedDiagrams {
  commit: string;
  posted: string[];
  skipped: { file: string; reason: string }[];
}

const MERMAID = /\.(mmd|mermaid)$/i;
const PLANTUML = /\.(puml|plantuml)$/i;
const REGULAR_FILE_MODE = /^100/;
const LONGEST_COMMENT = 65_536;
const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PLANTUML_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

/** Posts each diagram that a commit adds or changes, as it is in that commit, once. */
export async function postDesignDiagrams(
  input: SubjectInput & { commit?: string },
  context: Context,
): Promise<PostedDiagrams> {
  const server = plantUmlServer();
  const subject = await findSubject(input, context);
  const { checkout } = subject;
  const revision = input.commit ?? (subject.branch ? `refs/heads/${subject.branch}` : "HEAD");
  const commit = await checkout.requireCommit(revision);
  const diagrams = await changedDiagrams(checkout, commit);
  const result: PostedDiagrams = { commit, posted: [], skipped: [] };
  if (diagrams.length === 0) return result;

  return withGitHub(checkout, context, async (github) => {
    const issue = { ...github.repository, issue_number: await pullNumber(github, subject, input) };
    const comments = await github.api.paginate(`GET ${COMMENTS}`, { ...issue, per_page: PAGE_SIZE });
    for (const { file, blob } of diagrams) {
      const marker = `<!-- worklore diagram ${blob} -->`;
      const source = new TextDecoder().decode(await gitBytes(["cat-file", "blob", blob], checkout.options));
      const body = [marker, `${codeSpan(file)} at ${commit}`, draw(file, source, server)].join("\n\n");
      if (comments.some((comment) => comment.body?.startsWith(marker))) {
        result.skipped.push({ file, reason: "it is posted already" });
      } else if (body.length > LONGEST_COMMENT) {
        result.skipped.push({ file, reason: "it is too long for a comment" });
      } else {
        await github.api.request(`POST ${COMMENTS}`, { ...issue, body });
        result.posted.push(file);
      }
    }
    return result;
  });
}

async function changedDiagrams(checkout: Checkout, commit: string): Promise<{ file: string; blob: string }[]> {
  const flags = ["-r", "-z", "--root", "--no-commit-id", "--no-renames", "--diff-filter=AM"];
  const fields = await checkout.list("diff-tree", ...flags, commit);
  // Each change is two fields: the modes and blobs from before and after, then the path.
  return fields.flatMap((file, index) => {
    if (index % 2 === 0 || !(MERMAID.test(file) || PLANTUML.test(file))) return [];
    const [, mode = "", , blob = ""] = fields[index - 1]?.split(" ") ?? [];
    return REGULAR_FILE_MODE.test(mode) ? { file, blob } : [];
  });
}

/** GitHub draws Mermaid itself. An image of PlantUML carries the source in its address, so it needs the user's server. */
function draw(file: string, source: string, server: string | undefined): string {
  if (MERMAID.test(file)) return codeBlock("mermaid", source);
  if (!server) return codeBlock("plantuml", source);
  const packed = deflateRawSync(source);
  const whole = Buffer.concat([packed], Math.ceil(packed.length / 3) * 3);
  const digits = [...whole.toString("base64url")].map((digit) => PLANTUML_DIGITS[BASE64URL.indexOf(digit)]);
  return `![diagram](<${server}/svg/${digits.join("")}>)`;
}

function plantUmlServer(): string | undefined {
  const given = process.env.WORKLORE_PLANTUML_SERVER;
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // The address is posted for all to see, so it may hold no password.
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search)
    return url.href.replace(/\/+$/, "");
  const cause = "WORKLORE_PLANTUML_SERVER must be an http or https URL with no credentials or query.";
  throw new WorkloreError("invalid_input", cause, "Correct or unset it.");
}
