export { type CliDefinition, runCli } from "./cli/run-cli.js";
export { byPlace, getOrInsert, groupBy, memoize } from "./collections.js";
export { copyDatabase } from "./databases/copy-database.js";
export { flushFolder } from "./databases/flush.js";
export { holdLifeSign, isLifeSignDropped } from "./databases/life-sign.js";
export { type Query, RebuildableDatabase, type RebuildableSchema } from "./databases/rebuildable-database.js";
export { withRebuildable } from "./databases/with-rebuildable.js";
export { describeError, errorCode, isDamage, WorkloreError } from "./errors.js";
export * from "./git/index.js";
export { asPath, asSubject, asVerbatim, markedArguments } from "./operations/argument-marks.js";
export { Caller } from "./operations/caller.js";
export { type InputSchema, inputSchema, worktreeField } from "./operations/input-schema.js";
export { type CallOptions, invoke } from "./operations/invoke.js";
export { type LibraryFunction, toFunction } from "./operations/library-function.js";
export type { Noticed } from "./operations/notices.js";
export {
  type AnyOperation,
  type Context,
  commandName,
  defineOperation,
  type Handler,
  kebabCase,
  type Operation,
  type Progress,
} from "./operations/operation.js";
export {
  type Page,
  type PageInput,
  pageFields,
  pageWindow,
  paginate,
  renderPage,
  takeFitting,
  toPage,
} from "./operations/page.js";
export type { ReadableResource } from "./operations/readable-resource.js";
export { renderReference } from "./operations/reference.js";
export { REPLY_BYTES, renderReply } from "./operations/reply.js";
export * from "./precious/index.js";
export { CONFIG_FILE, invalidConfig, readConfigSection, readYamlFile } from "./project/config.js";
export { type Diagnosis, diagnose } from "./project/diagnose.js";
export { whenIdle } from "./project/idle-work.js";
export { ownCheckout } from "./project/own-checkout.js";
export {
  composeOperations,
  definePackage,
  type Health,
  type PackageDescriptor,
  type PackageIndex,
} from "./project/packages.js";
export { PatternTimer } from "./project/pattern-timer.js";
export {
  folderProject,
  locateProject,
  type Project,
  projectPath,
  requireGit,
  userCacheFolder,
} from "./project/project.js";
export { fileInProject, followLinks, isInCheckout, statPath } from "./project/real-paths.js";
export { type Call, type Callbacks, type Resource, Session, type SessionOptions } from "./project/session.js";
export { redact } from "./redaction/redact.js";
export type { Redacted } from "./redaction/redaction-log.js";
export * from "./search/index.js";
export { clip, oneLine, shorten, shortenToBytes } from "./text/clip.js";
export { count } from "./text/count.js";
export { compileGlob, expandBraces, globTokens, matchesCharacter } from "./text/globs.js";
export { joinLines, type Lines, listSome, section } from "./text/lines.js";
export { printable } from "./text/printable.js";
