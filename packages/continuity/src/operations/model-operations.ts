import { asPath, count, defineOperation } from "@worklore/kernel";
import * as z from "zod";
import { FULL_TOOLSET, path } from "./fields.js";

export const enableModel = defineOperation({
  name: "enable_model",
  summary:
    "Turn on recall by meaning for this user. It downloads a 24 MB model from the Hugging Face hub, unless one is on already, and embeds this project's entries.",
  toolset: FULL_TOOLSET,
  effect: "write",
  servedOverMcp: false,
  input: () =>
    z.object({ path: asPath(path().optional().describe("Use the model in this folder, laid out as on the hub")) }),
  load: async () => (await import("../meaning/switch-model.js")).enableModel,
  render: ({ folder, entries }) =>
    `Recall by meaning is on, with the model in ${folder}.\nEmbedded here: ${count(entries, "entry", "entries")}.`,
});

export const disableModel = defineOperation({
  name: "disable_model",
  summary: "Turn off recall by meaning. It removes the downloaded model and this project's vectors.",
  toolset: FULL_TOOLSET,
  effect: "write",
  servedOverMcp: false,
  input: () => z.object({}),
  load: async () => (await import("../meaning/switch-model.js")).disableModel,
  render: ({ was_enabled }) => (was_enabled ? "Recall by meaning is off." : "No model was turned on."),
});
