#!/usr/bin/env node
import { runCli, Session } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { attendCall, workflowOperations } from "./index.js";

await runCli({
  name: "worklore-workflow",
  version: manifest.version,
  description: manifest.description,
  operations: workflowOperations,
  createSession: (options) => new Session({ ...options, beforeCall: attendCall }),
});
