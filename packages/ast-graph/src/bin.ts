#!/usr/bin/env node
import { operationsOf, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { graphPackage } from "./index.js";

const { version, description } = manifest;
await runCli({ name: "worklore-graph", version, description, operations: operationsOf(graphPackage.functions) });
