#!/usr/bin/env node
import { pendingDecisions } from "@worklore/continuity";
import { runCli, Session } from "@worklore/kernel";
import { attendCall } from "@worklore/workflow-core";
import manifest from "../package.json" with { type: "json" };
import { plannerOperations } from "./index.js";

await runCli({
  name: "worklore-plan",
  version: manifest.version,
  description: manifest.description,
  operations: plannerOperations,
  createSession: (options) => new Session({ ...options, beforeCall: attendCall, pendingDecisions }),
});
