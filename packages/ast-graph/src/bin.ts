#!/usr/bin/env node
import { composeOperations, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { graphPackage } from "./index.js";

const { version, description } = manifest;
const operations = composeOperations([graphPackage]).values();
await runCli({ name: "worklore-graph", version, description, operations });
