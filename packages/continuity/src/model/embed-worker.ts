import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import type { ModelFiles } from "./model-files.js";

export interface EmbedTask {
  files: ModelFiles;
  text: string;
}

interface Model {
  tokenizer: Tokenizer;
  session: InferenceSession;
}

/** Sentence models are trained on no more, and time grows with the square of it. */
const MAX_TOKENS = 256;

/** A worker serves one model. */
let loading: Promise<Model> | undefined;

/** The text's vector, of length 1: the mean of its tokens' states. */
export default async function embed({ files, text }: EmbedTask): Promise<Float32Array> {
  loading ??= load(files);
  const { tokenizer, session } = await loading;
  const { ids } = tokenizer.encode(text);
  // The last token marks the end.
  if (ids.length > MAX_TOKENS) ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
  const inputs = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
  const feeds = Object.entries(inputs)
    .filter(([name]) => session.inputNames.includes(name))
    .map(([name, values]) => [name, new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length])]);
  const outputs = await session.run(Object.fromEntries(feeds));
  const states = outputs.last_hidden_state ?? outputs.token_embeddings;
  if (!states) throw new Error(`${files.weights} is no embedding model: it gives ${session.outputNames.join(", ")}`);
  const sum = new Float32Array(states.size / ids.length);
  (states.data as Float32Array).forEach((value, at) => {
    sum[at % sum.length] = (sum[at % sum.length] as number) + value;
  });
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

async function load(files: ModelFiles): Promise<Model> {
  env.logLevel = "fatal";
  // Work is spread over workers, a text each.
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = readFileSync(new URL("onnxruntime.wasm", import.meta.url));
  const parse = (bytes: Buffer): object => JSON.parse(bytes.toString());
  const settings = await fromFile(files.tokenizerSettings, parse);
  return {
    tokenizer: await fromFile(files.tokenizer, (bytes) => new Tokenizer(parse(bytes), settings)),
    session: await fromFile(files.weights, (bytes) => InferenceSession.create(bytes, { logSeverityLevel: 4 })),
  };
}

/** The libraries' errors do not say which file they are about. */
async function fromFile<Made>(file: string, make: (bytes: Buffer) => Made | Promise<Made>): Promise<Made> {
  try {
    return await make(readFileSync(file));
  } catch (error) {
    throw new Error(`${file} cannot be read: ${error instanceof Error ? error.message : error}`);
  }
}
