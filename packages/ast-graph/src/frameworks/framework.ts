import type { Draft, SymbolDraft } from "../facts/draft.js";
import type { FactsBuilder } from "../facts/facts-builder.js";
import type { Parameter } from "../facts/outline.js";
import type { Span } from "../facts/source-text.js";
import type { Term } from "../facts/terms.js";
import type { RouteNotes } from "./routes/route-notes.js";
import type { WrittenCall } from "./written-call.js";

/** The file that is being read. */
export interface FrameworkFile {
  facts: FactsBuilder;
  routes: RouteNotes;
  /** Whether an import so far has a specifier that matches. */
  imports: (pattern: RegExp) => boolean;
}

/** Reads a call's arguments, as code of `owner` if that is given. */
export type ReadArguments = (owner?: Draft) => void;

/** A rule that finds the call to be its framework's calls `readArguments`, once. Otherwise the next rule is tried. */
export type CallRule = (call: WrittenCall, file: FrameworkFile, readArguments: ReadArguments) => void;

/** What a framework does that the code does not spell out. */
export interface Framework {
  /** By the callee's names, separated by spaces. `*` is for all other names, and must be quick. */
  calls?: Record<string, CallRule>;
  /** Gives a parameter the value that the framework will pass, if it passes one. */
  parameter?(callee: SymbolDraft, parameter: Parameter & Span, file: FrameworkFile): Term | undefined;
  /** Runs once the whole file has been read. */
  finish?(file: FrameworkFile): void;
}
