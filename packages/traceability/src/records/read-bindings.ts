import { lineFinder } from "../documents/line-finder.js";
import { bareName, type Field, type Shape } from "./record-shape.js";
import { blankOut, splitList } from "./split-list.js";

const COMMENTS = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/g;
const DESCRIBE = /\bBOOST_DESCRIBE_(?:STRUCT|CLASS)\s*\(/g;
const BOUND_CLASS = /(?:(\w+)\s*=\s*)?\b(?:\w+::)?class(?:_|h)\s*<([^;(){}]+)>\s*(\w+)?\s*\(/g;
const BINDS_FIELD = /^def_(?:readwrite|readonly|property|property_readonly|rw|ro|prop_rw|prop_ro)$/;

/** The layers that C++ code states in calls: Boost.Describe member lists and pybind11 classes. */
export function readBindings(file: string, text: string): Shape[] {
  const source = blankOut(text, COMMENTS);
  return [...readDescriptions(file, source), ...readBoundClasses(file, source)];
}

function readDescriptions(file: string, source: string): Shape[] {
  const lineAt = lineFinder(source);
  return [...source.matchAll(DESCRIBE)].flatMap((call): Shape[] => {
    const [name, bases, ...lists] = splitList(source, call.index + call[0].length - 1).items;
    if (!name || !bases || !/^[\w:]+$/.test(name.text)) return [];
    const members = lists
      .flatMap(({ offset }) => splitList(source, offset).items)
      .filter(({ text }) => /^\w+$/.test(text));
    return [
      {
        layer: "describe",
        name: bareName(name.text),
        mapsTo: name.text,
        file,
        line: lineAt(call.index),
        fields: members.map(({ text, offset }) => ({ name: text, type: "", line: lineAt(offset) })),
        bases: splitList(source, bases.offset).items.map(({ text }) => bareName(text)),
      },
    ];
  });
}

function readBoundClasses(file: string, source: string): Shape[] {
  const lineAt = lineFinder(source);
  const bindings = [...source.matchAll(BOUND_CLASS)];
  return bindings.flatMap((binding, position): Shape[] => {
    const [whole, assigned, typeList = "", declared] = binding;
    const { items, end } = splitList(source, binding.index + whole.length - 1);
    const name = /^"(.+)"$/.exec(items[1]?.text ?? "")?.[1];
    if (!name) return [];
    // Fields are bound on the expression itself, or later on the variable that holds it.
    const variable = declared ?? assigned;
    const reuse = variable
      ? bindings.slice(position + 1).find((later) => (later[3] ?? later[1]) === variable)
      : undefined;
    const uses = variable
      ? source.slice(end, reuse?.index).matchAll(new RegExp(`\\b${variable}(?=\\s*\\.def)`, "g"))
      : [];
    const chains = [end, ...[...uses].map((use) => end + use.index + use[0].length)];
    const [type = "", ...others] = typeList.split(",").map((part) => part.trim());
    return [
      {
        layer: "pybind",
        name,
        mapsTo: type,
        file,
        line: lineAt(binding.index),
        fields: chains.flatMap((start) => readChain(source, start, lineAt)),
        bases: others.filter((other) => !/_ptr\b|holder/.test(other)).map(bareName),
      },
    ];
  });
}

function readChain(source: string, start: number, lineAt: (offset: number) => number): Field[] {
  const fields: Field[] = [];
  const call = /\s*\.\s*(\w+)\s*\(/y;
  call.lastIndex = start;
  for (let match = call.exec(source); match; match = call.exec(source)) {
    const { items, end } = splitList(source, call.lastIndex - 1);
    call.lastIndex = end;
    const [label, getter] = items;
    const name = /^"(.+)"$/.exec(label?.text ?? "")?.[1];
    if (!label || !name || !BINDS_FIELD.test(match[1] as string)) continue;
    const member = /prop/.test(match[1] as string) ? /return\s+\w+\.(\w+)\s*;/ : /::(\w+)$/;
    fields.push({ name, type: "", line: lineAt(label.offset), alias: member.exec(getter?.text ?? "")?.[1] });
  }
  return fields;
}
