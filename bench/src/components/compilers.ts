import { createRequire } from "node:module";
import { join } from "node:path";
import { installedFromNpm } from "../workspace/cache.js";

const VUE_VERSION = "3.5.49";
const SVELTE2TSX_VERSION = "0.7.65";
const SVELTE2TSX_PEERS = ["svelte@5.65.0", "typescript@6.0.3"];
/** Renamed, or the compiler would follow their types into dependencies that are not installed. */
const TYPED_MACRO = /\b(?:defineProps(?=<)|defineEmits(?=<)|withDefaults(?=\())/g;

interface VueDescriptor {
  script: { content: string } | null;
  scriptSetup: object | null;
  template: { content: string; lang?: string } | null;
}

interface VueCompiler {
  parse(source: string, options: object): { descriptor: VueDescriptor };
  compileScript(descriptor: VueDescriptor, options: object): { content: string };
  compileTemplate(options: object): { code: string };
}

interface SvelteCompiler {
  svelte2tsx(source: string, options: object): { code: string };
}

/** A component, template and all, as the script that its framework makes of it. Throws if it does not compile. */
export async function compiled(file: string, source: string): Promise<string> {
  if (file.endsWith(".vue")) return compileVue(await load("@vue/compiler-sfc", VUE_VERSION), file, source);
  if (!file.endsWith(".svelte")) return source;
  const { svelte2tsx } = await load<SvelteCompiler>("svelte2tsx", SVELTE2TSX_VERSION, SVELTE2TSX_PEERS);
  return svelte2tsx(source, { filename: file, isTsFile: true, mode: "ts" }).code;
}

async function load<Compiler>(name: string, version: string, peers: string[] = []): Promise<Compiler> {
  // Or Vue prints its advice on each component.
  process.env.NODE_ENV = "production";
  const folder = await installedFromNpm(name, version, peers);
  return createRequire(join(folder, "package.json"))(folder);
}

function compileVue(vue: VueCompiler, filename: string, source: string): string {
  const { descriptor } = vue.parse(source.replace(TYPED_MACRO, "$&Untyped"), { filename });
  const { script, scriptSetup, template } = descriptor;
  if (template?.lang && template.lang !== "html") throw new Error(`Its template is in ${template.lang}.`);
  if (scriptSetup) return vue.compileScript(descriptor, { id: filename, inlineTemplate: true }).content;
  // Without `<script setup>`, the template sees the component's members and not the script's names.
  if (script) return script.content;
  return vue.compileTemplate({ id: filename, filename, source: template?.content ?? "" }).code;
}
