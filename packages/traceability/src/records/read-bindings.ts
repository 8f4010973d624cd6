import { lineFinder, matchesFrom } from "../documents/scan-text.js";
import { bareName, type Field, LETTER, type Shape } from "./record-shape.js";
import { blankOut, splitList } from "./split-list.js";

const COMMENTS = /(?<!\\)"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/g;
const DESCRIBE = /\bBOOST_DESCRIBE_(?:STRUCT|CLASS)\s*\(/g;
const BOUND_CLASS = /\b(?:(\w+)\s*=\s*)?\b(?:\w+::)?class(?:_|h)\s*<([^;(){}]{1,500})>\s*(?:(\w+)\s*)?\(/g;
const NAME = new RegExp(`^${LETTER}+$`);
const QUALIFIED_NAME = new RegExp(`^(?:${LETTER}|:)+$`);
const RETURNED_MEMBER = new RegExp(String.raw`return\s+\w+\.(${LETTER}+)\s*;`);
const MEMBER_POINTER = new RegExp(`::(${LETTER}+)$`);
const VARIABLE_USE = /\b\w+(?=\s*\.def)/g;
const BINDS_FIELD = /^def_(?:readwrite|readonly|property|property_readonly|rw|ro|prop_rw|prop_ro)$/;

type LineAt = (offset: number) => number;

/** The layers that C++ code states in calls: Boost.Describe member lists and pybind11 classes. */
export function readBindings(file: string, text: string): Shape[] {
  const source = blankOut(text, COMMENTS);
  const lineAt = lineFinder(source);
  return [...readDescriptions(file, source, lineAt), ...readBoundClasses(file, source, lineAt)];
}

function readDescriptions(file: string, source: string, lineAt: LineAt): Shape[] {
  return [...source.matchAll(DESCRIBE)].flatMap((call) => {
    const [type, baseList, ...lists] = splitList(source, call.index + call[0].length - 1).items;
    if (!type || !baseList || !QUALIFIED_NAME.test(type.text)) return [];
    const fields = lists
      .flatMap(({ offset }) => splitList(source, offset).items)
      .filter(({ text }) => NAME.test(text))
      .map(({ text, offset }) => ({ name: text, type: "", line: lineAt(offset) }));
    const bases = splitList(source, baseList.offset).items.map(({ text }) => bareName(text));
    const line = lineAt(call.index);
    return { layer: "describe", name: bareName(type.text), mapsTo: type.text, file, line, fields, bases };
  });
}

function readBoundClasses(file: string, source: string, lineAt: LineAt): Shape[] {
  const bindings = [...source.matchAll(BOUND_CLASS)];
  const laterFields = fieldsByVariable(source, bindings, lineAt);
  return bindings.flatMap((binding) => {
    const [whole, , typeList = ""] = binding;
    const { items, end } = splitList(source, binding.index + whole.length - 1);
    const name = /^"(.+)"$/.exec(items[1]?.text ?? "")?.[1];
    if (!name) return [];
    const [mapsTo = "", ...others] = typeList.split(",").map((part) => part.trim());
    const fields = [...readChain(source, end, lineAt), ...(laterFields.get(binding) ?? [])];
    const bases = others.filter((other) => !/_ptr\b|holder/.test(other)).map(bareName);
    return { layer: "pybind", name, mapsTo, file, line: lineAt(binding.index), fields, bases };
  });
}

/** The fields that are bound later, on the variable that holds a class. Another class may take the variable over. */
function fieldsByVariable(source: string, bindings: RegExpExecArray[], lineAt: LineAt): Map<RegExpExecArray, Field[]> {
  const fields = new Map(bindings.map((binding): [RegExpExecArray, Field[]] => [binding, []]));
  const holders = new Map<string | undefined, Field[] | undefined>();
  for (const match of [...bindings, ...source.matchAll(VARIABLE_USE)].sort((a, b) => a.index - b.index)) {
    if (fields.has(match)) holders.set(match[3] ?? match[1], fields.get(match));
    else holders.get(match[0])?.push(...readChain(source, match.index + match[0].length, lineAt));
  }
  return fields;
}

function readChain(source: string, start: number, lineAt: LineAt): Field[] {
  const fields: Field[] = [];
  const call = /\s*\.\s*(\w+)\s*\(/y;
  for (const [, method = ""] of matchesFrom(call, source, start)) {
    const { items, end } = splitList(source, call.lastIndex - 1);
    call.lastIndex = end;
    const [label, getter] = items;
    const name = /^"(.+)"$/.exec(label?.text ?? "")?.[1];
    if (!label || !name || !BINDS_FIELD.test(method)) continue;
    const member = /prop/.test(method) ? RETURNED_MEMBER : MEMBER_POINTER;
    fields.push({ name, type: "", line: lineAt(label.offset), alias: member.exec(getter?.text ?? "")?.[1] });
  }
  return fields;
}
