#!/usr/bin/env node
import { operationsOf, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { continuityPackage } from "./index.js";

const { version, description } = manifest;
await runCli({
  name: "worklore-continuity",
  version,
  description,
  operations: operationsOf(continuityPackage.functions),
});
