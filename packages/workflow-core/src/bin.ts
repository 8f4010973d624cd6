#!/usr/bin/env node
import { composeOperations, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { workflowPackage } from "./index.js";

const { version, description } = manifest;
const operations = composeOperations([workflowPackage]).values();
await runCli({ name: "worklore-workflow", version, description, operations });
