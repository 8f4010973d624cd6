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

const stored = statSync(cacheFile, { throwIfNoEntry: false }) && readFileSync(cacheFile);
const cachedData = stored?.subarray(0, stamp.length).equals(stamp) ? stored.subarray(stamp.length) : undefined;
// The build makes the program one function, in ASCII, which is read without decoding or copying.
const script = new Script(readFileSync(program, "latin1"), { filename: program, cachedData });
if (!cachedData || script.cachedDataRejected) process.once("exit", keepCompiledCode);
script.runInThisContext()(createRequire(program), program);

/** At the end of a run, when the functions that the command uses have been compiled. */
function keepCompiledCode(exitCode: number): void {
  if (exitCode !== 0) return;
  try {
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(`${cacheFile}.${process.pid}`, Buffer.concat([stamp, script.createCachedData()]), { mode: 0o644 });
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  } catch {
    // A read-only installation only starts more slowly.
  }
}
