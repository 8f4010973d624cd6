#!/usr/bin/env node
import { operationsOf, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { workflowPackage } from "./index.js";

const { version, description } = manifest;
await runCli({ name: "worklore-workflow", version, description, operations: operationsOf(workflowPackage.functions) });
