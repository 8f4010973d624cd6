import { classifyFile } from "@worklore/ast-graph";
import { groupBy } from "@worklore/kernel";
import type { FileVersion, SymbolVersion } from "../symbols/file-version.js";
import { bareName, type Field, type Layer, type Shape } from "./record-shape.js";

const MAPS_TO = /\bMaps[- ]to:\s*`?([\w:.]*\w)/i;
const INTERSECTED = /=\s*(\w+)\s*&|&\s*(\w+)/g;
const ALIAS = /\b(?:validation_|serialization_)?alias\s*=\s*["']([^"']+)/;

export function layerOfFile(path: string): Layer | undefined {
  const { language, dialect } = classifyFile(path);
  if (language === "python") return "pydantic";
  // JavaScript declares no types.
  return (language === "typescript" && dialect !== "jsx") || language === "cpp" ? language : undefined;
}

/** The types of a file with their own fields: C++ structs and classes, Python classes, TypeScript interfaces and types. */
export function readTypes(file: FileVersion): (Shape & { kind: string })[] {
  const layer = layerOfFile(file.path);
  if (!layer) return [];
  const members = groupBy(file.symbols, (symbol) => symbol.parent);
  return file.symbols.flatMap((symbol) => {
    const { name, kind, line, docstring = "", bases = [], is_declaration } = symbol.outline;
    const typeKinds = layer === "typescript" ? ["interface", "type"] : ["class", "struct"];
    if (!typeKinds.includes(kind) || (layer === "cpp" && is_declaration)) return [];
    const fields = (members.get(symbol) ?? []).flatMap((member) => readField(member, symbol, layer));
    // `type Admin = User & { … }` inherits as an interface does.
    const joined = kind === "type" ? [...symbol.text.matchAll(INTERSECTED)].map(([, a, b]) => a ?? b ?? "") : [];
    const mapsTo = MAPS_TO.exec(docstring)?.[1];
    return [{ layer, kind, name, file: file.path, line, fields, mapsTo, bases: [...bases, ...joined].map(bareName) }];
  });
}

function readField({ outline, text, file }: SymbolVersion, owner: SymbolVersion, layer: Layer): Field[] {
  const { name, kind, line, type = "" } = outline;
  if (kind !== "field" && kind !== "variable") return [];
  const lineStart = Math.max(file.source.lastIndexOf("\n", outline.start), owner.outline.body_start);
  const declaration = file.source.slice(lineStart, outline.start).split(/[;{]/).at(-1) + text;
  if (layer === "cpp" && /^[^={]*\bstatic\b/.test(declaration)) return [];
  const isSetting = /^_|^model_config$/.test(name) || /^(?:\w+\.)?ClassVar\b/.test(type) || text.startsWith("self.");
  if (layer === "pydantic" && (type === "" || isSetting)) return [];
  const isArray = layer === "cpp" && text.includes(`${name}[`) && !type.includes("[");
  const alias = layer === "pydantic" ? ALIAS.exec(text)?.[1] : undefined;
  return [{ name, type: isArray ? `${type}[]` : type, line, alias }];
}
