import { cppProject } from "./cpp.js";
import { goProject } from "./go.js";
import { javaProject } from "./java.js";
import { pythonProject } from "./python.js";
import { rustProject } from "./rust.js";
import { typescriptProject } from "./typescript.js";

/** A comment `=> a b` names all that its line calls in the project, sorted. `@line` picks an overload. */
export const projects: Record<string, Record<string, string>> = {
  python: pythonProject,
  typescript: typescriptProject,
  cpp: cppProject,
  java: javaProject,
  go: goProject,
  rust: rustProject,
};
