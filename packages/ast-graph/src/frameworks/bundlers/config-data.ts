import jsTokens from "js-tokens";

interface Word {
  type: "name" | "string" | "regex" | "mark";
  text: string;
}

/** What stands between brackets, cut at its commas. */
interface Group {
  type: "group";
  text: string;
  parts: Expression[];
}

export type Expression = (Word | Group)[];

const MAX_DEPTH = 100;
/** How many uses of constants one question may follow. */
const MAX_STEPS = 200;
/** How many words all questions together may look at before constants are no longer followed. */
const MAX_WORK = 200_000;
const STARTS_STATEMENT = /^(const|let|var|export|import|function|module|return|if)$/;

/**
 * A tool's config, as JavaScript, TypeScript or JSON, read as data and never run. Only its brackets are parsed, which
 * any text survives: the native parser could end the process on this thread's stack.
 */
export class ConfigData {
  readonly #values = new Map<string, Expression[]>();
  readonly #constants = new Map<string, Expression>();
  readonly #calls = new Map<string, Expression[][]>();
  #work = 0;
  /** Every run of words, for forms that are neither a property nor a call. */
  readonly runs: Expression[] = [];

  constructor(text: string) {
    for (const part of parseGroups(text)) this.#index(part, false);
  }

  /** The values of every property or variable of this name, at any depth. */
  valuesOf(key: string): Expression[] {
    return this.#values.get(key) ?? [];
  }

  /** An option at the top level of what the config exports. */
  option(key: string): Expression | undefined {
    const isExport = ([first, second, third]: Expression): boolean =>
      (first?.text === "export" && second?.text === "default") ||
      (first?.text === "module" && third?.text === "exports");
    return this.get(this.runs.find(isExport), key);
  }

  /** The arguments of every call of a function of this name. */
  callsOf(name: string): Expression[][] {
    return this.#calls.get(name) ?? [];
  }

  /** The properties of the objects in an expression, with those that are spread into them. */
  entries(expression: Expression | undefined): [key: string, value: Expression][] {
    return this.#partsOf(expression, "{", { steps: 0 }).flatMap((part) => {
      const [key, mark] = part;
      if (key?.type === "name" && !mark) return [[key.text, part]];
      const name = key?.type === "group" ? this.path(part.slice(0, 1)) : key?.text;
      return name !== undefined && mark?.text === ":" ? [[name, part.slice(2)]] : [];
    });
  }

  get(expression: Expression | undefined, key: string): Expression | undefined {
    return this.entries(expression).findLast(([name]) => name === key)?.[1];
  }

  /** The items of a list; anything else is its own only item. */
  items(expression: Expression | undefined): Expression[] {
    if (!expression) return [];
    const items = this.#partsOf(expression, "[", { steps: 0 });
    return items.length > 0 || expression[0]?.text === "[" ? items : [expression];
  }

  /** The strings in an expression, joined as a path. That is what `resolve`, `join`, `new URL` and `+` make of them. */
  path(expression: Expression | undefined): string | undefined {
    const strings = this.#stringsIn(expression ?? [], { steps: 0 }).filter((text) => text !== "");
    const isHere = expression?.some((item) => item.type === "group" || /^(__dirname|dirname)$/.test(item.text));
    if (strings.length > 0) return strings.join("/").replace(/\/{2,}/g, "/");
    return isHere && expression?.[0]?.type === "name" ? "." : undefined;
  }

  paths(expression: Expression | undefined): string[] {
    return this.items(expression).flatMap((item) => this.path(item) ?? []);
  }

  #stringsIn(expression: Expression, budget: { steps: number }): string[] {
    this.#work += expression.length;
    return expression.flatMap((item, index) => {
      if (item.type === "group")
        return item.text === "{" ? [] : item.parts.flatMap((part) => this.#stringsIn(part, budget));
      if (item.type === "string") return item.text;
      const isValue = expression[index - 1]?.text !== "." && expression[index + 1]?.text !== "(";
      return isValue ? this.#stringsIn(this.#constant(item, budget), budget) : [];
    });
  }

  #partsOf(expression: Expression | undefined, bracket: string, budget: { steps: number }): Expression[] {
    return (expression ?? []).flatMap((item, index) => {
      this.#work += item.type === "group" ? item.parts.length + 1 : 1;
      if (item.type !== "group") {
        const isValue = expression?.[index - 1]?.text !== "." && !/^[.(]$/.test(expression?.[index + 1]?.text ?? "");
        return isValue ? this.#partsOf(this.#constant(item, budget), bracket, budget) : [];
      }
      if (item.text === "(") return item.parts.flatMap((part) => this.#partsOf(part, bracket, budget));
      if (item.text !== bracket) return [];
      return item.parts.flatMap((part) => (part[0]?.text === "..." ? this.#partsOf(part, bracket, budget) : [part]));
    });
  }

  #constant(word: Word, budget: { steps: number }): Expression {
    const value = word.type === "name" ? this.#constants.get(word.text) : undefined;
    return value && ++budget.steps <= MAX_STEPS && this.#work <= MAX_WORK ? value : [];
  }

  #index(run: Expression, isInObject: boolean): void {
    this.runs.push(run);
    const [key, mark] = run;
    if (isInObject && key && mark?.text === ":") append(this.#values, key.text, run.slice(2));
    const equals = run.findIndex((item) => item.type === "mark" && item.text === "=");
    const declared = run.findIndex(({ text }) => /^(const|let|var)$/.test(text));
    const target = declared === -1 ? run[equals - 1] : run[declared + 1];
    if (equals > 0 && target?.type === "name") {
      append(this.#values, target.text, run.slice(equals + 1));
      if (declared !== -1) this.#constants.set(target.text, run.slice(equals + 1));
    }
    for (const [index, item] of run.entries()) {
      if (item.type !== "group") continue;
      const callee = run[index - 1];
      if (item.text === "(" && callee?.type === "name") append(this.#calls, callee.text, item.parts);
      for (const part of item.parts) this.#index(part, item.text === "{");
    }
  }
}

function parseGroups(source: string): Expression[] {
  const open: Expression[][] = [[[]]];
  let isLineStart = false;
  for (const { type, value } of jsTokens(source)) {
    if (type === "LineTerminatorSequence") isLineStart = true;
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
    const parts = open.at(-1) as Expression[];
    const last = parts.at(-1)?.at(-1);
    const followsValue = last !== undefined && last.type !== "mark" && !STARTS_STATEMENT.test(last.text);
    if (isLineStart && type === "IdentifierName" && followsValue) parts.push([]);
    isLineStart = false;
    const run = parts.at(-1) as Expression;
    if (type !== "Punctuator") run.push(wordOf(type, value));
    else if (value === "," || value === ";") parts.push([]);
    else if ("([{".includes(value)) {
      if (open.length > MAX_DEPTH) return [];
      open.push([[]]);
      run.push({ type: "group", text: value, parts: open.at(-1) as Expression[] });
    } else if (!")]}".includes(value)) run.push({ type: "mark", text: value });
    else if (open.length > 1 && open.pop()?.at(-1)?.length === 0) parts.pop();
  }
  return open[0] ?? [];
}

function wordOf(type: string, value: string): Word {
  if (type === "RegularExpressionLiteral") return { type: "regex", text: value.slice(1, value.lastIndexOf("/")) };
  if (type !== "StringLiteral" && !type.includes("Template")) return { type: "name", text: value };
  return { type: "string", text: value.slice(1, value.endsWith("${") ? -2 : -1).replace(/\\(.)/g, "$1") };
}

function append<Item>(map: Map<string, Item[]>, key: string, item: Item): void {
  const known = map.get(key);
  if (known) known.push(item);
  else map.set(key, [item]);
}
