import { asPath, count, defineOperation, joinLines, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import { prose } from "./fields.js";
import { counted, labelled } from "./render.js";

const transferOperations = () => import("../transfer/transfer-operations.js");

export const importTickets = defineOperation({
  name: "import_tickets",
  summary:
    "Import Markdown tickets, Beads, Backlog.md or Task Master. Repeating it adds nothing and undoes no progress.",
  toolset: "tickets-extras",
  effect: "write",
  input: () =>
    z.object({ from: asPath(prose.optional().describe("A file or folder. Default: every tracker in the project")) }),
  load: async () => (await import("../importers/import-tickets.js")).importTickets,
  render: ({ created, updated, unchanged, sources, errors, warnings }) =>
    joinLines(
      `Created ${created}, updated ${updated}, unchanged ${unchanged}.`,
      ...sources.map(({ format, path, tickets }) => `${path}: ${count(tickets, "ticket")} (${format})`),
      ...errors.map(({ file, message }) => `Not imported: ${file}: ${message}`),
      ...warnings.map(({ file, message }) => `Warning: ${file}: ${message}`),
    ),
});

export const exportData = defineOperation({
  name: "export",
  summary:
    "Write all data that cannot be rebuilt to files that can be read and committed. It keeps what others exported there.",
  toolset: "data",
  effect: "write",
  servedOverMcp: false,
  input: () =>
    z.object({
      to: asPath(prose.optional().describe("A folder. Default: .workflow/export")),
      overwrite: z.boolean().optional().describe("Where both sides changed a record, write this clone's state"),
    }),
  load: async () => (await transferOperations()).exportData,
  render: ({ folder, rows, unimported, conflicts }) =>
    joinLines(
      `Exported to ${folder}: ${counted(rows).join(", ")}.`,
      unimported > 0 && `Kept ${count(unimported, "record")} that this clone has not imported.`,
      labelled(
        "Changed on both sides, and left as it was in the export (--overwrite writes this clone's state)",
        conflicts,
      ),
    ),
});

export const importData = defineOperation({
  name: "import",
  summary: "Merge an export or a backup into this repository's data. What was changed here is kept.",
  toolset: "data",
  effect: "write",
  servedOverMcp: false,
  input: () =>
    z.object({
      from: asPath(prose.optional().describe("An export's folder or a backup's file. Default: .workflow/export")),
      overwrite: z.boolean().optional().describe("Where the two differ, take the imported state"),
    }),
  load: async () => (await transferOperations()).importData,
  render: ({ added, replaced, unchanged, kept }) =>
    joinLines(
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
  input: () => z.object(pageFields),
  load: async () => (await transferOperations()).listBackups,
  render: (page) =>
    renderPage(page, (backup) => `${backup.made_at} ${backup.file} (${count(backup.bytes, "byte")})`, "No backups."),
});
