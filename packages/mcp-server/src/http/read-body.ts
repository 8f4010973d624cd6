import type { IncomingMessage } from "node:http";
import { WorkloreError } from "@worklore/kernel";
import readRaw, { type RawBodyError } from "raw-body";

const MAX_BODY_MIB = 4;

/** The request's JSON, or an empty object for no body. Reading stops at the size limit. */
export async function readBody(request: IncomingMessage): Promise<unknown> {
  try {
    const bytes = await readRaw(request, { limit: MAX_BODY_MIB * 2 ** 20, length: request.headers["content-length"] });
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim() || "{}");
  } catch (error) {
    if ((error as RawBodyError).type === "entity.too.large") {
      throw new WorkloreError("body_too_large", `The body is over ${MAX_BODY_MIB} MiB.`, "Send less at once.");
    }
    const cause = `The body is not JSON: ${(error as Error).message}`;
    throw new WorkloreError("invalid_input", cause, "Send one JSON object, in UTF-8.");
  }
}
