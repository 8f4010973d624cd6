import { type AnyFunction, namedOperations } from "../operations/library-function.js";
import type { AnyOperation, Context } from "../operations/operation.js";
import type { ReadableResource } from "../operations/readable-resource.js";
import type { PreciousSection } from "../precious/section.js";
import type { Project } from "./project.js";
import type { Callbacks } from "./session.js";

/** A database that can be made again from the repository. */
export interface PackageIndex {
  file(project: Project): string;
  /** Without it, the next query that needs the index builds it. */
  rebuild?(context: Context): Promise<unknown>;
}

export interface Health {
  status: "ok" | "repaired" | "problem";
  detail: string;
}

/** All that a package adds to a program. What is slow to import is behind a function. */
export interface PackageDescriptor {
  name: string;
  dependsOn?: readonly PackageDescriptor[];
  /** The package's operations, as `toFunction` made them. */
  functions: Record<string, AnyFunction>;
  /** What the whole product serves in place of an operation of a package that this one depends on. */
  extend?(operation: AnyOperation, owner: PackageDescriptor): AnyOperation;
  resources?: readonly ReadableResource[];
  /** The top-level keys of the config file that it reads. */
  configKeys?: readonly string[];
  loadSections?(): Promise<readonly PreciousSection[]>;
  callbacks?: Callbacks;
  indexes?: readonly PackageIndex[];
  /**
   * Builds ahead of time what a first call would wait for. A server runs it whenever its calls pause, and `pauseEnds`
   * tells of the next one.
   */
  prepare?(context: Context, pauseEnds: AbortSignal): Promise<void>;
  /** Reads the package's settings, and throws if they are wrong. */
  checkConfig?(context: Context): Promise<unknown>;
  /** By name. Packages may share one, such as `store`. A check that throws has found a problem. */
  healthChecks?: Record<string, (context: Context) => Promise<Health>>;
}

const imported: PackageDescriptor[] = [];

/** Declares a package. From now on it is part of every new session that does not name its own packages. */
export function definePackage(descriptor: PackageDescriptor): PackageDescriptor {
  imported.push(descriptor);
  return descriptor;
}

/** The packages with all that they depend on, lowest first. By default, those that the program has imported. */
export function withDependencies(packages: readonly PackageDescriptor[] = imported): PackageDescriptor[] {
  return [...new Set(packages.flatMap((each) => [...withDependencies(each.dependsOn ?? []), each]))];
}

/** The packages' operations by the names of their functions, each as the packages above its own have extended it. */
export function composeOperations(packages: readonly PackageDescriptor[]): Map<string, AnyOperation> {
  const composed = new Map<string, AnyOperation>();
  for (const owner of packages) {
    const extenders = packages.filter(({ dependsOn }) => dependsOn?.includes(owner));
    for (const [name, operation] of namedOperations(owner.functions)) {
      composed.set(
        name,
        extenders.reduce((extended, { extend }) => extend?.(extended, owner) ?? extended, operation),
      );
    }
  }
  return composed;
}
