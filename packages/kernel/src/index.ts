export { type CliDefinition, runCli } from "./cli/run-cli.js";
export { isDamage, type Query, RebuildableDatabase, type RebuildableSchema } from "./databases/rebuildable-database.js";
export { describeError, errorCode, WorkloreError } from "./errors.js";
export { blobId, readBlobs } from "./git/blobs.js";
export { type GitOptions, gitBytes, gitExit, gitFields, gitText, spawnGit } from "./git/run-git.js";
export { listWorktreeFolders } from "./git/worktrees.js";
export { type InputSchema, inputSchema, worktreeField } from "./operations/input-schema.js";
export { type CallOptions, invoke, type LibraryFunction, toFunction } from "./operations/invoke.js";
export {
  type AnyOperation,
  type Context,
  defineOperation,
  type Handler,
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
export { renderReference } from "./operations/reference.js";
export { REPLY_CHARACTERS, renderReply } from "./operations/reply.js";
export { CONFIG_FILE, readConfigSection, readYamlFile } from "./project/config.js";
export { folderProject, locateProject, type Project, projectPath, requireGit } from "./project/project.js";
export { type Resource, Session, type SessionOptions } from "./project/session.js";
export { count } from "./text/count.js";
export { ftsTerm, spaceOutWords, splitWords } from "./text/search-terms.js";
