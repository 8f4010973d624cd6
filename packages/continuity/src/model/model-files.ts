import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { WorkloreError } from "@worklore/kernel";
import type { ChosenModel } from "./chosen-model.js";

/** The paths of what a model is run from. */
export interface ModelFiles {
  weights: string;
  tokenizer: string;
  tokenizerSettings: string;
}

/** Finds them in a folder that is laid out as on the hub. */
export function findModelFiles(model: ChosenModel): ModelFiles {
  if (!existsSync(model.folder)) throw unusableModel(model, "there is no such folder");
  const find = (...names: string[]): string => {
    const found = names.map((name) => join(model.folder, name)).find((file) => existsSync(file));
    if (!found) throw unusableModel(model, `it has no ${names.join(" or ")}`);
    return found;
  };
  return {
    weights: find("onnx/model_quantized.onnx", "onnx/model.onnx"),
    tokenizer: find("tokenizer.json"),
    tokenizerSettings: find("tokenizer_config.json"),
  };
}

export function unusableModel({ folder, remedy }: ChosenModel, reason: string): WorkloreError {
  const cause = `The model in ${folder} cannot be used: ${reason.replace(/\.$/, "")}.`;
  return new WorkloreError("unusable_model", cause, remedy);
}

export async function sha256OfFile(file: string): Promise<string> {
  return sha256(await readFile(file));
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}
