#!/usr/bin/env node
import { runCli, Session } from "@worklore/kernel";
import { attendCall } from "@worklore/workflow-core";
import manifest from "../package.json" with { type: "json" };
import { continuityOperations, pendingDecisions } from "./index.js";

await runCli({
  name: "worklore-continuity",
  version: manifest.version,
  description: manifest.description,
  operations: continuityOperations,
  createSession: (options) => new Session({ ...options, beforeCall: attendCall, pendingDecisions }),
});
