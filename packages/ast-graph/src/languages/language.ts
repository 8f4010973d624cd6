import type { BuilderRules, Facts } from "../facts/facts-builder.js";
import type { Settings } from "../settings.js";

export type Extractor = (source: string) => Facts;

/** The files of a checkout. Module rules may look at nothing else, so that equal checkouts give equal graphs. */
export interface Layout {
  /** Source files and manifests, sorted. */
  paths: ReadonlySet<string>;
  /** The name for a package at the root that has none of its own. */
  rootName: string;
  /** The text of a manifest; empty if there is none. */
  read(path: string): string;
}

/**
 * Where an import leads. `standard` is a library whose types the prelude may describe; `missing` is something of
 * the project's that is not there. `files` are the paths that a glob matches, one a line.
 */
export type ModuleTarget =
  `file:${string}` | `files:${string}` | `namespace:${string}` | "library" | "standard" | "missing";

export interface ModulePlace {
  /** The module's qualified name. */
  module: string;
  /** What the qualified names of its symbols start with. */
  prefix: string;
  package: string;
  /** The path of the namespace that its top level shares with other files, if it does. */
  namespace: string | null;
}

export interface ModuleRules {
  place(path: string): ModulePlace;
  resolve(specifier: string, fromPath: string): ModuleTarget;
  /** Whether the text of this source file bears on `resolve`, as a bundler's config does. */
  reads?(path: string): boolean;
}

/** Everything that code outside a language's folder knows of it. A rule that is left out does not hold. */
export interface Language<Dialect extends string = string> extends BuilderRules, LookupRules, TypeRules {
  name: string;
  /** The syntax of each file extension. The prelude is in the first. */
  dialects: Record<string, Dialect>;
  /** The programs that run its scripts, as a shebang names them. Such a script is in the first dialect. */
  interpreters?: RegExp;
  /** Names of the files that its module rules read. */
  manifests?: RegExp;
  /** Finds, as its first group, the encoding that a file declares for itself. */
  encodingDeclaration?: RegExp;
  /** The dialects whose files hold code among much else, with the reader that takes it out and keeps its lines. */
  containers?: Partial<Record<string, () => Promise<(text: string) => string>>>;
  /** The parser that the settings ask for in place of the usual one. */
  chosenParser?(settings: Settings): string | undefined;
  /** Its parser ends the process if it runs out of stack, and so needs the large stack of a worker. */
  hasNativeParser?: true;
  loadExtractor(dialect: Dialect, parser?: string): Promise<Extractor>;
  loadModuleRules(): Promise<(layout: Layout) => ModuleRules>;
  /**
   * Declarations, in the language itself, of the standard containers through which project types pass. A class named
   * `<type>Methods` describes the methods of a library type that literals have.
   */
  loadPrelude(): Promise<string>;
  /** Names of the functions and methods that may run though no code calls them by name. */
  implicitlyCalled: RegExp;
  /** The names of methods that templates and libraries call as a property. Its group is the property, with a capital. */
  accessors?: RegExp;
  /** Whether a constructor with this signature can set fields though its body is empty. */
  initializesInHeader?(signature: string): boolean;
}

/** How names lead to declarations. */
interface LookupRules {
  /** What a name means that nothing declares. `module` tries it as an import specifier. */
  unboundName(name: string): "library" | "standard" | "unknown" | "module";
  /** The specifier to try for a name that no scope declares, where tools add imports by themselves. */
  implicitSpecifier?(name: string): string | undefined;
  /** The members through which the language does things that the source does not spell out. */
  protocol: {
    /** Runs when the class is called. */
    construct?: string;
    /** Runs when an instance is called. */
    call?: string;
    /** Gives the value that is asked for the members an instance lacks. */
    forward?: string;
    /** The prelude's class for a tuple's own members. */
    tuple?: string;
  };
  /** Whether a module has the modules in its folder as members. */
  isPackage?(path: string): boolean;
  /** Names that a wildcard import leaves behind. */
  unexported?: RegExp;
  /** Files of one namespace use each other with no import, so every use counts as a dependency. */
  implicitImports?: true;
  /** A file sees a shared namespace's members only through what it includes. */
  needsIncludes?: true;
  isHeader?(path: string): boolean;
  /** A function can be declared in one place and defined in another. */
  hasPrototypes?: true;
  /** An override that is only declared is for a type checker: calls still reach the base's method. */
  inertDeclarations?: true;
  /** Overloads in a base class stay visible beside a subclass's. */
  inheritsOverloads?: true;

  /** Set where files for different platforms define the same names; true for all but the usual platform's. */
  isVariant?(path: string): boolean;
  /** Names that several files of a package may each define, without being variants of one definition. */
  repeatableNames?: RegExp;
  /** Members that every object has without declaring them. */
  universalMembers?: RegExp;
  /** Members that every function has. */
  functionMembers?: RegExp;
}

/** What a value can be, and which parameters it suits. */
interface TypeRules {
  /** An argument must be of the parameter's very type, a subtype, or convertible: having its members is not enough. */
  nominalTypes?: true;
  /** Though types are not nominal, only a standard container passes as that container. */
  nominalContainers?: true;
  /** A type implements an interface by having its methods. */
  structuralInterfaces?: true;

  /** An object that can be called takes type arguments, as a function does. */
  genericValues?: true;
  /** A call of a type's alias constructs that type. */
  constructsThroughAliases?: true;
  /** A constructor of one argument also converts that argument. */
  convertingConstructors?: true;
  /** An enum's value passes as the library type `enum`, which `conversion` may turn into others. */
  enumsConvert?: true;
  /** A variadic overload only ranks lower. Otherwise it is taken only if no other fits. */
  variadicsCompete?: true;
  /** The library types that no class of the project can be. */
  primitives?: RegExp;

  /** Library names whose call makes an instance, where no keyword tells. */
  libraryClasses?: RegExp;
  /** How well a value of one library type passes as another, from 0 to 1; undefined if it does not. */
  conversion?(from: string, to: string): number | undefined;
}
