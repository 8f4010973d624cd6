export { type Backup, backupFolder, listBackups } from "./backup-folder.js";
export { batches, insertRows } from "./batches.js";
export { cloneId } from "./clone-id.js";
export { createTable } from "./create-table.js";
export type { MergeCounts } from "./merge-rows.js";
export {
  openPrecious,
  type Place,
  type PreciousReader,
  peekPrecious,
  readPrecious,
  writePrecious,
} from "./open-precious.js";
export { hasSection, type PreciousDatabase } from "./precious-database.js";
export { databaseUrl, EXPORT_FOLDER, hasPreciousData, preciousFile, requireDatabaseServer } from "./precious-file.js";
export { type AnyTables, laterBy, type PreciousSection, type PreciousTable } from "./section.js";
export type { PreciousStore } from "./store.js";
export { type ExportCounts, exportPrecious, importPrecious } from "./transfer.js";
