import type { Facts } from "../../facts/facts-builder.js";
import { hashText } from "../../facts/hash-text.js";
import type { OutlineSymbol } from "../../facts/outline.js";
import { ANY_METHOD, COMMAND } from "../../facts/route-parts.js";
import { EXPORTS, type Expression, type Ref, type Semantics } from "../../facts/semantics.js";
import { FILE_CONVENTIONS, type FileConvention, MODULE } from "./file-roles.js";
import { HTTP_METHODS, normalPath } from "./url-path.js";

const METHOD_IN_NAME = new RegExp(`\\.(${HTTP_METHODS.join("|")})$`);

/** Adds the routes that a file serves because of where it lies. `role` is what `roleOf` gave. */
export function addFileRoutes(facts: Facts, role: string): void {
  const { outline, semantics } = facts;
  const [, name = "", written = ""] = /^(\S+) (.*)$/s.exec(role) ?? [];
  const { handlers, sign }: FileConvention = FILE_CONVENTIONS[name as keyof typeof FILE_CONVENTIONS];
  const signs = [
    ...outline.imports.map(({ module }) => module),
    ...semantics.sites.map((site) => site[3]),
    ...outline.symbols.map((each) => each.name),
  ];
  if (sign && !signs.some((text) => sign.test(text))) return;
  const routes = new Map<string, number>();
  for (const [exported, usual] of Object.entries(handlers)) {
    const handler = topLevel(semantics, exported);
    if (handler === undefined) continue;
    const method = (usual === ANY_METHOD && METHOD_IN_NAME.exec(written)?.[1]?.toUpperCase()) || usual;
    const place =
      outline.symbols.find((symbol) => symbol.parent === 0 && symbol.name === handler.name) ??
      (outline.symbols[0] as OutlineSymbol);
    const route = routes.get(method) ?? addRoute(facts, method, written, place);
    routes.set(method, route);
    const callees =
      method === COMMAND ? [handler.ref, add(semantics, ["member", "handle", handler.ref])] : [handler.ref];
    for (const callee of callees)
      semantics.sites.push(["implied", add(semantics, ["call", "", callee]), route, handler.name, place.line]);
  }
}

/** An export, or in a language with none, a definition. */
function topLevel(semantics: Semantics, name: string): { name: string; ref: Ref } | undefined {
  const { declarations, expressions } = semantics;
  const owner = Math.max(
    0,
    declarations.findIndex((each) => each.name === EXPORTS),
  );
  // A component is its file's module.
  const index = name === MODULE ? 0 : declarations.findIndex((each) => each.parent === owner && each.name === name);
  if (index === -1) return undefined;
  const [operator, label] = expressions[declarations[index]?.value ?? 0] ?? [];
  return { name: owner > 0 && operator === "name" ? String(label) : name, ref: add(semantics, ["declaration", index]) };
}

/** Returns the index of its declaration. */
function addRoute({ outline, semantics }: Facts, method: string, written: string, handler: OutlineSymbol): number {
  const isCommand = method === COMMAND;
  const path = isCommand ? written : urlOf(written);
  const name = `${method} ${path}`;
  const { line, end_line, start, body_start, end } = handler;
  const symbol = { key: hashText(name, 0), name, kind: isCommand ? "command" : "route", parent: 0, line } as const;
  outline.symbols.push({ ...symbol, local_name: name, signature: name, end_line, start, body_start, end });
  const index = semantics.declarations.push(symbol) - 1;
  const node = add(semantics, ["declaration", index]);
  semantics.routing.push({ kind: "route", node, method, ...(isCommand ? { path: [], name: path } : { path: [path] }) });
  return index;
}

/** Folders in parentheses only group files, and names in brackets are parameters. */
function urlOf(written: string): string {
  const path = written
    .replace(METHOD_IN_NAME, "")
    .replace(/(^|\/)(\([^/]*\)|@[\w-]+|index)(?=\/|$)/g, "")
    .replace(/\[+\.\.\.(\w*)[^\]]*\]+/g, "{*$1}")
    .replace(/\[+(\w+)[^\]]*\]+/g, "{$1}");
  return normalPath(path);
}

function add({ expressions }: Semantics, expression: Expression): Ref {
  return expressions.push(expression) - 1;
}
