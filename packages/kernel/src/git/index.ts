export { blobId, readBlobs } from "./blobs.js";
export {
  type GitOptions,
  gitBytes,
  gitEnvironment,
  gitExit,
  gitFields,
  gitText,
  isMissingObject,
  spawnGit,
} from "./run-git.js";
export { listWorktreeFolders } from "./worktrees.js";
