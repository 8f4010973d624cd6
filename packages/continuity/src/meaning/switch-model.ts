import { resolve } from "node:path";
import { type Context, WorkloreError } from "@worklore/kernel";
import { type ChosenModel, chooseModel, chosenModel, removeModels } from "../model/chosen-model.js";
import { downloadModel } from "../model/download-model.js";
import { type Embedder, openEmbedder } from "../model/embedder.js";
import { hasVectors, withVectors } from "./current-vectors.js";
import { embedAll } from "./embed-all.js";

export interface EnabledModel {
  /** Of the model that recall now uses. */
  folder: string;
  downloaded_bytes: number;
  /** This project's entries, all of which are embedded. */
  entries: number;
}

export interface DisabledModel {
  was_enabled: boolean;
}

/** A model is turned on only once it has embedded a text. Run again, it keeps a model that works and embeds what is new. */
export async function enableModel(input: { path?: string }, context: Context): Promise<EnabledModel> {
  let downloaded_bytes = 0;
  if (input.path !== undefined) {
    await turnOn(context, resolve(context.session.cwd, input.path));
  } else if (!process.env.WORKLORE_MODEL && !(await isWorkingModelOn(context))) {
    const { folder, bytes } = await downloadModel(context);
    await turnOn(context, folder);
    downloaded_bytes = bytes;
  }
  if (process.env.WORKLORE_MODEL) context.notices?.add("WORKLORE_MODEL is set. Where it is, no other model is used.");
  const embedder = await openChecked(context, (await chosenModel()) as ChosenModel);
  return { folder: embedder.model.folder, downloaded_bytes, entries: await embedAll(context, embedder) };
}

export async function disableModel(_input: object, context: Context): Promise<DisabledModel> {
  const was_enabled = await removeModels();
  if (process.env.WORKLORE_MODEL)
    context.notices?.add("WORKLORE_MODEL is set, so its model is used until you unset it.");
  else if (hasVectors(context)) await withVectors(context, (vectors) => vectors.clear());
  return { was_enabled };
}

async function turnOn(context: Context, folder: string): Promise<void> {
  await openChecked(context, { folder, remedy: "Nothing was turned on. Give a model's folder as it is on the hub." });
  await chooseModel(folder);
}

async function isWorkingModelOn(context: Context): Promise<boolean> {
  const model = await chosenModel();
  try {
    return model !== undefined && Boolean(await openChecked(context, model));
  } catch (error) {
    if (!(error instanceof WorkloreError)) throw error;
    context.session.warn(`${error.message} The default model is downloaded in its place.`);
    return false;
  }
}

async function openChecked({ session }: Context, model: ChosenModel): Promise<Embedder> {
  const embedder = await openEmbedder(session, model);
  await embedder.check();
  return embedder;
}
