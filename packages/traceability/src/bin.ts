#!/usr/bin/env node
import { composeOperations, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { traceabilityPackage } from "./index.js";

const { version, description } = manifest;
const operations = composeOperations([traceabilityPackage]).values();
await runCli({ name: "worklore-trace", version, description, operations });
