// The first statement of each test file calls this, so it works under any test runner.
// From then on the probes in the product's functions log themselves, except while a module loads.
(testFile, log) => {
  const { openSync, writeSync } = process.getBuiltinModule("node:fs");
  const descriptor = openSync(log, "a");
  const seen = new Set();
  let loading = 0;
  const probe = {
    ran(id) {
      if (loading > 0 || seen.has(id)) return;
      seen.add(id);
      writeSync(descriptor, `${testFile}\t${id}\n`);
    },
    startLoading() {
      loading++;
      // A module that throws never reaches its end.
      Promise.resolve().then(() => {
        loading = 0;
      });
    },
    endLoading() {
      loading = Math.max(0, loading - 1);
    },
  };
  globalThis.traceProbe = probe;
  process.env.TRACE_TEST_FILE = testFile;
  probe.ran("");
};
