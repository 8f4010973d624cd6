export { BlobReader, blobId, readBlobs } from "./blobs.js";
export { type DefaultBranch, defaultBranches, madeFrom, USUAL_TRUNKS } from "./default-branch.js";
export { type FileListing, type IndexEntry, listFiles, listIndexEntries, literalPath } from "./files.js";
export {
  indexWrittenMs,
  shallowCommits,
  unfinishedOperation,
  type WorktreeRecord,
  worktreeRecords,
} from "./git-directory.js";
export { currentBranch, gitAnswer, type ReflogEntry, readReflog, resolveCommit } from "./refs.js";
export {
  type GitOptions,
  gitBytes,
  gitEnvironment,
  gitExit,
  gitFields,
  gitText,
  isMissingObject,
  spawnGit,
  withTemporaryIndex,
} from "./run-git.js";
export { isPartialClone, listSparseFiles, readSparseBlobs } from "./sparse-files.js";
export { type FileStatus, readStatus } from "./status.js";
export { MINIMUM_GIT_VERSION } from "./version.js";
export { listWorktreeFolders, listWorktrees, type Worktree } from "./worktrees.js";
