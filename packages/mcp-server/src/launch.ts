#!/usr/bin/env node
// Starts the bundled program from V8's compiled code for the same command, since compiling is a third of a short run.
// Node 20 has no `module.enableCompileCache`, and only a CommonJS script can be given compiled code by hand.
const { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { dirname, join } = process.getBuiltinModule("node:path");
const { Script } = process.getBuiltinModule("node:vm");

const program = join(import.meta.dirname, "program.cjs");
const [first = "none", second] = process.argv.slice(2).filter((word) => /^[a-z][a-z\d-]*$/.test(word));
const command = first === "hook" ? `${first}-${second}` : first;
const cacheFile = join(import.meta.dirname, "compiled", command);
// V8 checks only the length of the source, so the cache also names the build that it was made from.
const { ctimeMs, size } = statSync(program);
const stamp = Buffer.from(`${ctimeMs} ${size}\n`);
/** After the stamp comes the CPU time of the run that made the cache, as a double. */
const codeStart = stamp.length + 8;
/** A run that takes this much longer has used functions that the cache lacks, as after a first run with nothing to do. */
const MORE_WORK = 1.5;

const stored = statSync(cacheFile, { throwIfNoEntry: false }) && readFileSync(cacheFile);
const current =
  stored && stored.length > codeStart && stored.subarray(0, stamp.length).equals(stamp) ? stored : undefined;
const cachedData = current?.subarray(codeStart);
// The build makes the program one function, in ASCII, which is read without decoding or copying.
const script = new Script(readFileSync(program, "latin1"), { filename: program, cachedData });
process.once("exit", keepCompiledCode);
script.runInThisContext()(createRequire(program), program);

/** At the end of a run, when the functions that the command uses have been compiled. */
function keepCompiledCode(exitCode: number): void {
  const cpuTime = process.cpuUsage().user;
  const isEnough = current && !script.cachedDataRejected && cpuTime < current.readDoubleLE(stamp.length) * MORE_WORK;
  // A check that has findings exits 1.
  if (exitCode > 1 || isEnough) return;
  const header = Buffer.concat([stamp], codeStart);
  header.writeDoubleLE(cpuTime, stamp.length);
  try {
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(`${cacheFile}.${process.pid}`, Buffer.concat([header, script.createCachedData()]), { mode: 0o644 });
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  } catch {
    // A read-only installation only starts more slowly.
  }
}
