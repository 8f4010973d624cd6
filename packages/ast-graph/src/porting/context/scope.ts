import type { CallOptions } from "@worklore/kernel";
import { groupValues } from "../../group-values.js";
import {
  type ClassFacts,
  effectiveMethods,
  type Placed,
  passedParameters,
  type Routine,
  type StatementFacts,
} from "../class-facts.js";
import { lastName, withoutLastName } from "../codebase/names.js";
import type { ScopeInput } from "./load-scope.js";

export interface Counterpart extends Pick<Placed, "qualified_name"> {
  project: string | null;
  /** Null if it is named by a mapping, but not written yet. */
  file: string | null;
  line: number | null;
}

/** A name, and the members of the class that use it. */
export interface Usage {
  name: string;
  used_by: string[];
}

type Use = [name: string, user: string];

const VALIDATOR = /validat|^(Assert(True|False)|PostConstruct)\b/i;
const ENVIRONMENT_READ =
  /\b(?:environ(?:\.(?:get|pop|setdefault))?|[gG]etenv|LookupEnv|env::var(?:_os)?|env!|Deno\.env\.get|process\.env)\s*[([]\s*["'`]([\w.-]+)["'`]|\b(?:process|import\.meta|Bun)\.env\??\.(\w+)/g;
const BUILT_IN_TYPE =
  /^(Any|Optional|Union|None|Callable|Literal|Annotated|Sequence|Iterable|Iterator|Mapping|List|Dict|Set|Map|Tuple|Type|Array|Record|Promise|String|Object|Integer|Long|Boolean|Double|Option|Vec|Box|Rc|Arc|Self|ClassVar|Final|Partial|Readonly|[A-Z])$/;

/**
 * All that is known of one class and its ancestors. It is loaded once, and answers from memory.
 *
 * @example
 * const scope = await Scope.load({ symbol: "Flask" });
 * scope.exceptionsRaised();
 */
export class Scope {
  readonly facts: ClassFacts;
  readonly ancestors: ClassFacts[];
  /** What a mapping, or MAPS_TO in either direction, pairs it with. */
  readonly counterparts: Counterpart[];

  constructor([facts, ...ancestors]: ClassFacts[], counterparts: Counterpart[]) {
    this.facts = facts as ClassFacts;
    this.ancestors = ancestors;
    this.counterparts = counterparts;
  }

  /** Loads the class that `symbol` names, from a folder, an output of `serialize` or Neo4j. */
  static async load(input: ScopeInput, options?: CallOptions): Promise<Scope> {
    return (await import("./load-scope.js")).invokeLoadScope(input, options);
  }

  /** Its own, or else those of the nearest ancestor that has any. */
  constructors(): Routine[] {
    return this.#effective().filter(({ kind }) => kind === "constructor");
  }

  /** Its ancestors' methods that it does not override. */
  inheritedMethods(): Routine[] {
    return this.#effective().slice(this.facts.methods.length);
  }

  /** The types that it is given or holds, and the project's other classes and functions that it calls. */
  servicesUsed(): Usage[] {
    const own = new Set([this.facts, ...this.ancestors].map(({ qualified_name }) => qualified_name));
    const isOwn = (name: string): boolean => name !== "" && (own.has(name) || isOwn(withoutLastName(name)));
    const called = this.#inMethods(({ calls }) =>
      calls.flatMap(({ target }) => {
        if (target === null || isOwn(target)) return [];
        const owner = withoutLastName(target);
        return /^_*\p{Lu}/u.test(lastName(owner)) ? owner : target;
      }),
    );
    const qualified = new Map(called.map(([name]) => [lastName(name), name]));
    const held = [...this.constructors().flatMap(passedParameters), ...this.facts.fields].flatMap(
      ({ name, type_annotation }) =>
        (type_annotation?.match(/\b\p{Lu}\w*/gu) ?? [])
          .filter((type) => !BUILT_IN_TYPE.test(type) && type !== this.facts.name)
          .map((type): Use => [qualified.get(type) ?? type, name]),
    );
    return toUsages([...held, ...called]);
  }

  /** The methods, own or inherited, whose name or decorator says that they validate. */
  validators(): Routine[] {
    const isValidator = ({ name, decorators }: Routine): boolean =>
      /^_*(validate|__post_init__$|model_post_init$)/i.test(name) ||
      decorators.some((each) => VALIDATOR.test(each.replace(/^@|\(.*/gs, "")));
    return this.#effective().filter(isValidator);
  }

  /** Those that are made or named where they are raised; raising a caught one again adds none. */
  exceptionsRaised(): Usage[] {
    return toUsages(this.#inMethods(({ statements }) => statements.flatMap(raisedName)));
  }

  /** Its own methods that are empty, or say that they are not implemented. */
  stubMethods(): Routine[] {
    return this.facts.methods.filter(({ is_stub }) => is_stub);
  }

  /** Those whose names are written out where they are read. */
  environmentVariables(): Usage[] {
    const read = (text: string | null): string[] =>
      [...(text ?? "").matchAll(ENVIRONMENT_READ)].map((match) => (match[1] ?? match[2]) as string);
    return toUsages([
      ...this.facts.fields.flatMap(({ name, value }) => read(value).map((variable): Use => [variable, name])),
      ...this.#inMethods(({ statements, parameters }) => [
        ...parameters.flatMap((parameter) => read(parameter.default)),
        ...statements.flatMap(({ text, is_docstring }) => (is_docstring ? [] : read(text))),
      ]),
    ]);
  }

  #effective(): Routine[] {
    return effectiveMethods([this.facts, ...this.ancestors]);
  }

  #inMethods(find: (method: Routine) => string[]): Use[] {
    return this.facts.methods.flatMap((method) => find(method).map((name): Use => [name, method.name]));
  }
}

function raisedName({ type, exception }: StatementFacts): string[] {
  const [, name, call] = (type === "Raise" && /^(?:new\s+)?([\w.:$]+)\s*([({<])?/.exec(exception ?? "")) || [];
  return name && (call || /^\p{Lu}/u.test(lastName(name))) ? [name] : [];
}

function toUsages(pairs: Use[]): Usage[] {
  return [...groupValues(pairs, (pair) => pair)].map(([name, users]) => ({ name, used_by: [...users] }));
}
