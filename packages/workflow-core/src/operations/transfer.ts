import { count, defineOperation, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import { prose } from "./fields.js";
import { counted, labelled, lines } from "./render.js";

const transferOperations = () => import("../transfer/transfer-operations.js");

export const exportData = defineOperation({
  name: "export",
  summary: "Write all data that cannot be rebuilt to files that can be read and committed.",
  toolset: "data",
  effect: "write",
  servedOverMcp: false,
  input: z.object({ to: prose.optional().describe("A folder. Default: .workflow/export") }),
  load: async () => (await transferOperations()).exportData,
  render: ({ folder, rows }) => `Exported to ${folder}: ${counted(rows).join(", ")}.`,
});

export const importData = defineOperation({
  name: "import",
  summary: "Merge an export or a backup into this repository's data. What was changed here is kept.",
  toolset: "data",
  effect: "write",
  servedOverMcp: false,
  input: z.object({
    from: prose.optional().describe("An export's folder or a backup's file. Default: .workflow/export"),
    overwrite: z.boolean().optional().describe("Where the two differ, take the imported state"),
  }),
  load: async () => (await transferOperations()).importData,
  render: ({ added, replaced, unchanged, kept }) =>
    lines(
      `Added ${count(added, "record")}, brought ${replaced} up to date, and had ${unchanged} already.`,
      labelled("Changed here, and kept (--overwrite takes the imported state)", kept),
    ),
});

export const listBackups = defineOperation({
  name: "list_backups",
  summary: "List this repository's backups, newest first. `import --from` restores one.",
  toolset: "data",
  effect: "read",
  servedOverMcp: false,
  input: z.object(pageFields),
  load: async () => (await transferOperations()).listBackups,
  render: (page) =>
    renderPage(page, (backup) => `${backup.made_at} ${backup.file} (${count(backup.bytes, "byte")})`, "No backups."),
});
