import { parse } from "node:path";
import { groupBy } from "@worklore/kernel";
import type { Answer, Definition, Edge, Place } from "./answers.js";
import { type Role, type RoleAt, rolesOf } from "./roles.js";
import { excerptOf, type Hit, type TextFile, wordOf } from "./word-index.js";

/** The kinds of hit that may be a use, likeliest first. */
export const DOUBTS = [
  "code",
  "taken for a library",
  "string",
  "other text",
  "another language",
  "in a sentence",
] as const;

export interface Unexplained {
  subject: Definition;
  hit: Hit;
  doubt: (typeof DOUBTS)[number];
}

const placeKey = ({ file, line }: Place, name: string): string => `${file}:${line} ${wordOf(name)}`;

/** Makes the function that gives the hits of a name that an answer does not account for. */
export function explainer(
  definitions: Definition[],
  edges: Edge[],
): (answer: Answer, hits: Hit[]) => Promise<Unexplained[]> {
  const defined = new Set(definitions.map((each) => placeKey(each, each.name)));
  const edgesAt = groupBy(edges, (edge) => placeKey(edge, edge.name.split(/\.|::/).at(-1) ?? ""));
  const roles = new Map<TextFile, RoleAt>();
  const roleOf = async ({ file, offset }: Hit): Promise<Role> => {
    const roleAt = roles.get(file) ?? (await rolesOf(file.path, file.text));
    roles.set(file, roleAt);
    return roleAt(offset);
  };

  return async ({ subject, home, listed }, hits) => {
    const listedLines = new Set(listed.map((place) => placeKey(place, subject.name)));
    const listedFiles = new Set(listed.map(({ file }) => file));
    const left: Unexplained[] = [];
    for (const hit of hits) {
      const key = placeKey({ file: hit.file.path, line: hit.line }, subject.name);
      if (listedLines.has(key) || defined.has(key)) continue;
      const here = edgesAt.get(key) ?? [];
      const isNamesake = (edge: Edge): boolean => edge.target_file !== home.file || edge.target_line !== home.line;
      // A file's many calls may be folded into one item.
      if (here.some((edge) => edge.target && (isNamesake(edge) || listedFiles.has(edge.file)))) continue;
      const isLibrary = here.some(({ kind }) => kind === "library");
      if (isLibrary && !mayImport(hit, hits, subject)) continue;

      const role = await roleOf(hit);
      if (role === "code") left.push({ subject, hit, doubt: codeDoubt(hit, subject, isLibrary) });
      if (role === "string" || role === "other text") {
        left.push({ subject, hit, doubt: isInSentence(hit, subject.name) ? "in a sentence" : role });
      }
    }
    return left;
  };
}

const FAMILIES = [/\.([cm]?[jt]sx?|vue|svelte|astro|html)$/, /\.(pyi?|ipynb)$/, /\.([ch](pp|xx)?|cc|hh|cu)$/];

function codeDoubt({ file }: Hit, subject: Definition, isLibrary: boolean): Unexplained["doubt"] {
  const familyOf = (path: string): unknown => FAMILIES.find((family) => family.test(path)) ?? parse(path).ext;
  if (familyOf(file.path) !== familyOf(subject.file)) return "another language";
  return isLibrary ? "taken for a library" : "code";
}

/** The graph's word that a name is a library's is doubted where the file seems to take it from the subject's module. */
function mayImport({ file, offset }: Hit, hits: Hit[], subject: Definition): boolean {
  if (subject.kind !== "function") return false;
  const { dir, name } = parse(subject.file);
  const module = /^(index|__init__|mod)$/.test(name) || subject.file.endsWith(".go") ? parse(dir).name : name;
  if (file.text[offset - 1] === ".") return file.text.endsWith(`${module}.`, offset);
  const importsModule = (line: string): boolean => /\b(from|require|use)\b/.test(line) && line.includes(module);
  // An import over several lines has its module on another line than the name.
  const isAlone = (line: string): boolean => line === `${subject.name},`;
  const lines = hits.filter((hit) => hit.file === file).map(excerptOf);
  return lines.some(importsModule) || (lines.some(isAlone) && file.text.split("\n").some(importsModule));
}

const SENTENCE_REACH = 20;

/** A plain word with a space and another word on one side, and nothing of code on the other. */
function isInSentence({ file: { text }, offset }: Hit, name: string): boolean {
  const before = text.slice(Math.max(0, offset - SENTENCE_REACH), offset);
  const after = text.slice(offset + name.length, offset + name.length + SENTENCE_REACH);
  const hasNeighbour = /[a-z,] $/i.test(before) || /^,? [a-z]/i.test(after);
  return /^[A-Za-z][a-z]*$/.test(name) && hasNeighbour && !/[.|]$|\{[{%] *$/.test(before) && !/^\(/.test(after);
}
