import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { userCacheFolder, WorkloreError } from "@worklore/kernel";

/** The model that recall uses. Only the user chooses it: nothing here reads the repository or its config. */
export interface ChosenModel {
  folder: string;
  /** What to do if it does not work. */
  remedy: string;
}

const CHOICE_FILE = "chosen.txt";

/** Holds the downloaded model, and the note of which folder is turned on. */
export async function modelsFolder(): Promise<string> {
  return join(await userCacheFolder(), "models");
}

/** The folder in `WORKLORE_MODEL`, else the one that `enable_model` turned on, else none. */
export async function chosenModel(): Promise<ChosenModel | undefined> {
  const named = process.env.WORKLORE_MODEL;
  if (named && !isAbsolute(named)) {
    const cause = `WORKLORE_MODEL is "${named}", which would be another place in each folder.`;
    throw new WorkloreError("invalid_input", cause, "Give an absolute path.");
  }
  if (named)
    return { folder: named, remedy: "Set WORKLORE_MODEL to a model's folder as it is on the hub, or unset it." };
  const choice = join(await modelsFolder(), CHOICE_FILE);
  if (!existsSync(choice)) return undefined;
  const remedy = "Run `worklore enable-model` to download the model, or `worklore disable-model` to do without.";
  return { folder: readFileSync(choice, "utf8").trim(), remedy };
}

export async function chooseModel(folder: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const models = await modelsFolder();
  mkdirSync(models, { recursive: true });
  await writeFileAtomic(join(models, CHOICE_FILE), `${folder}\n`);
}

/** Removes the choice and what was downloaded, and says whether there was a choice. */
export async function removeModels(): Promise<boolean> {
  const models = await modelsFolder();
  const wasChosen = existsSync(join(models, CHOICE_FILE));
  // The choice goes first, so that no search meets half a model.
  rmSync(join(models, CHOICE_FILE), { force: true });
  rmSync(models, { recursive: true, force: true });
  return wasChosen;
}
