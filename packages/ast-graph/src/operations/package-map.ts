import { asPath, count, defineOperation, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";

export const getPackageMapOperation = defineOperation({
  name: "get_package_map",
  summary: "The subfolders and files of a folder, largest first, with how often each imports the others.",
  toolset: "graph-extras",
  effect: "read",
  input: () =>
    z.object({
      path: asPath(z.string().default("").describe("A folder, from the project's root")),
      tests: z.boolean().default(false).describe("Count test files too"),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/get-package-map.js")).getPackageMap,
  render: (map) =>
    renderPage(
      map,
      ({ path, is_folder, files, lines, imports }) =>
        `${path}${is_folder ? "/" : ""}: ${count(files, "file")}, ${count(lines, "line")}${imports.length > 0 ? "; imports " : ""}${imports.map(({ name, times }) => `${name} (${times})`).join(", ")}`,
      "No source files.",
    ),
});
