import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Context, WorkloreError } from "@worklore/kernel";
import writeFileAtomic from "write-file-atomic";
import { DEFAULT_MODEL, defaultModelFolder, type PublishedFile } from "./default-model.js";
import { sha256, sha256OfFile } from "./model-files.js";

const HUB = "https://huggingface.co";
const NEXT_STEP =
  "Try again, set HF_ENDPOINT to a mirror, or fetch the model another way and give its folder with --path.";

/** Fetches the files of the default model that are missing or damaged. Each is checked before it is written. */
export async function downloadModel(context: Context): Promise<{ folder: string; bytes: number }> {
  const folder = await defaultModelFolder();
  let bytes = 0;
  for (const published of DEFAULT_MODEL.files) {
    const file = join(folder, published.path);
    if (existsSync(file) && (await sha256OfFile(file)) === published.sha256) continue;
    mkdirSync(dirname(file), { recursive: true });
    await writeFileAtomic(file, await download(addressOf(published), published, context));
    bytes += published.bytes;
  }
  return { folder, bytes };
}

function addressOf({ path }: PublishedFile): URL {
  const endpoint = (process.env.HF_ENDPOINT || HUB).replace(/\/+$/, "");
  const url = URL.parse(`${endpoint}/${DEFAULT_MODEL.name}/resolve/${DEFAULT_MODEL.revision}/${path}`);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const cause = "HF_ENDPOINT must be an http or https address without a user or password.";
  throw new WorkloreError("invalid_input", cause, `Give one such as ${HUB}, or unset it.`);
}

async function download(url: URL, published: PublishedFile, { signal, progress }: Context): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let done = 0;
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      done += chunk.length;
      if (done > published.bytes) break;
      progress({ message: `Downloading ${published.path}`, done, total: published.bytes });
    }
    const content = Buffer.concat(chunks);
    if (sha256(content) !== published.sha256) throw new Error("what came is not the published file, by its SHA-256");
    return content;
  } catch (error) {
    signal.throwIfAborted();
    // fetch says only "fetch failed", and keeps the reason in its cause.
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const reason = cause?.message || cause?.code || message;
    throw new WorkloreError("download_failed", `${url} could not be downloaded: ${reason}.`, NEXT_STEP);
  }
}
