import { cppProject } from "./cpp.js";
import { dialectsProject } from "./dialects.js";
import { goProject } from "./go.js";
import { javaProject } from "./java.js";
import { modernJavaProject } from "./modern-java.js";
import { nuxtProject } from "./nuxt.js";
import { pythonProject } from "./python.js";
import { rustProject } from "./rust.js";
import { svelteProject } from "./svelte.js";
import { typescriptProject } from "./typescript.js";
import { vueProject } from "./vue.js";

/** A comment `=> a b` names all that its line calls in the project, sorted. `@line` picks an overload. */
export const projects: Record<string, Record<string, string>> = {
  python: pythonProject,
  typescript: typescriptProject,
  cpp: cppProject,
  java: javaProject,
  go: goProject,
  rust: rustProject,
  vue: vueProject,
  nuxt: nuxtProject,
  svelte: svelteProject,
  "modern Java": modernJavaProject,
  dialects: dialectsProject,
};
