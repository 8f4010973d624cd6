import type { SymbolKind } from "./outline.js";
import type { RoutePart } from "./route-parts.js";

/**
 * Values and types are written in one small language. A type expression stands for a value of that type.
 * `label` is the second element of an expression; a, b, ... are its operands.
 */
export type Operator =
  | "unknown"
  /** null, None, void: nothing can be called on it, so unions drop it. */
  | "nothing"
  /** A value of the library type `label`, such as a primitive. */
  | "library"
  /** The string `label`. */
  | "text"
  /** The declaration whose index is `label`. */
  | "declaration"
  /** The name `label`, looked up from declaration a outwards. */
  | "name"
  /** The same, but not through a's own wildcard imports, one of which it is part of. */
  | "own-name"
  /** The name `label` in the language's prelude, whatever the file calls so. */
  | "builtin"
  /** What the import specifier `label` leads to. */
  | "module"
  /** The shared namespace whose path is `label`. */
  | "namespace"
  /** The member `label` of a. */
  | "member"
  /** The receiver inside class a, and the same seen as its bases. */
  | "this"
  | "super"
  /** The result of calling a with the rest. `label` is "new" where the syntax says that it constructs. */
  | "call"
  /** The argument a, passed by the name `label`. */
  | "keyword"
  /** A value of type a, with the rest as type arguments. */
  | "instance"
  /** The generic a, with the rest as type arguments. */
  | "specialize"
  | "class-of"
  /** a, through which only const members can be called. */
  | "const"
  | "union"
  | "intersection"
  | "tuple"
  /** c if a value of type a fits type b, else d. */
  | "conditional"
  /** The first operand that is known. */
  | "first"
  /** Item `label` of a where a is a tuple; else b. */
  | "item"
  /** The member of a that b names, or an element of a. */
  | "index"
  /** What a wraps, by its member `label`; a itself if it has none. Serves await, -> and the like. */
  | "unwrap"
  /** The type that call a expects of its argument at position `label`. */
  | "expected"
  /** The type of parameter `label` of the function type a. */
  | "parameter"
  /** What the callers of function a pass as its parameter `label`. */
  | "passed"
  /**
   * What is registered as providing `label` to the code in a: by its class, its file, or a file named b in a folder
   * around it. For `EVERY_TEST` it is all of those, else the nearest.
   */
  | "provided";

/** Provided to each test, though none asks for it. */
export const EVERY_TEST = "*";

/** The names under which a file registers a provider, and its calls of a name. No identifier looks like them. */
export const providerName = (name: string): string => `@${name}`;
export const callsName = (name: string): string => `${name}(`;

/** The member that holds what iterating or indexing a container gives. */
export const ELEMENT = "__element";
/** The member that stands for every name that an object does not declare. */
export const ANY_KEY = "[]";

/** The member that holds what a module shows to importers, in languages where that differs from its own scope. */
export const EXPORTS = "<exports>";

/** The overload key of a C function, which suits any prototype of its name. */
export const ANY_OVERLOAD = "*";

/** An index in `Semantics.expressions`. */
export type Ref = number;

export type Expression = [operator: Operator, label: string | number, ...operands: Ref[]];

export type DeclarationKind =
  | SymbolKind
  /** Another name for `value`: an import, an export, a using-declaration. */
  | "alias"
  | "type-parameter"
  /** An unnamed object or object type. */
  | "object"
  /** Adds members to the type or namespace `value` from outside it: an impl block, an out-of-line member. */
  | "extension";

export interface Traits {
  /** `value` was written as a type, not inferred. */
  typed?: true;
  static?: true;
  /** A field that is known only from assignments to it. */
  assigned?: true;
  /** Reading it gives its result: a property or a getter. */
  getter?: true;
  setter?: true;
  /** It has no body. */
  signature?: true;
  /** Not visible from other files of its namespace. */
  private?: true;
  /** Its members are in the root namespace of all files of the language. */
  global?: true;
  /** It does not change its receiver: a C++ const member. */
  const?: true;
  /** Only reachable through expressions, not as a member of its parent. */
  local?: true;
  /** The module is compiled only for some platforms or options, in place of another. */
  variant?: true;
  /** The class's `uses` hold only if it has a base outside the project, which generates its constructor. */
  usesByBase?: true;
  /** What it is looked up by, if not its name: languages that keep methods and fields apart mark one kind. */
  memberName?: string;
  /** Equal for the declaration and the definition of one overload. */
  overloadKey?: string;
  /** The only names that a wildcard import takes from this module. */
  publicNames?: string[];
  /** The path or the URL that a constant holds, or that a function returns. */
  text?: string;
}

export interface DeclaredParameter<Value> {
  name: string;
  value: Value;
  optional?: true;
  /** Takes all further arguments; `value` is the type of one. */
  rest?: true;
}

/** The parts of a declaration that are expressions. */
export interface Meaning<Value> {
  /** A variable's value, a function's result, an alias's target, a type parameter's bound. */
  value?: Value;
  /** What a variable means when used as a type; a type parameter's default; the type expected of an object. */
  asType?: Value;
  parameters?: DeclaredParameter<Value>[];
  typeParameters?: Value[];
  bases?: Value[];
  /** Scopes whose members are visible here. */
  wildcards?: Value[];
  /** The fields that a generated method, or the generated constructor of a class, reads or sets. */
  uses?: Value[];
}

export interface Declaration extends Traits, Meaning<Ref> {
  key: number;
  name: string;
  kind: DeclarationKind;
  parent: number;
  /** Set when it is in the outline, and so can be the end of an edge. */
  line?: number;
}

/** `implied` is a call that a framework makes. It has an edge only if it leads into the project. */
export type SiteKind = "call" | "implied" | "reference" | "import" | "mock";

/** The places in one symbol where one expression is used in one way. `name` is as written. */
export type Site = [kind: SiteKind, expression: Ref, owner: number, name: string, ...lines: number[]];

/** What the resolver needs of a file. It holds no path, so one version of a file serves wherever it is. */
export interface Semantics {
  declarations: Declaration[];
  expressions: Expression[];
  sites: Site[];
  /** Specifiers of the files that are textually included. */
  includes: string[];
  routing: RoutePart<Ref>[];
}
