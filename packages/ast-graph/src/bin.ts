#!/usr/bin/env node
import { runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { graphOperations } from "./index.js";

await runCli({
  name: "worklore-graph",
  version: manifest.version,
  description: manifest.description,
  operations: graphOperations,
});
