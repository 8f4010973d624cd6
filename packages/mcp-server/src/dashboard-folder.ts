import { fileURLToPath } from "node:url";

/** The build copies the page's files next to the program. */
export function dashboardFolder(): string {
  return fileURLToPath(new URL("dashboard", import.meta.url));
}
