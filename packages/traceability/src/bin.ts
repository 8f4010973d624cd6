#!/usr/bin/env node
import { runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { traceabilityOperations } from "./index.js";

const { version, description } = manifest;
await runCli({ name: "worklore-trace", version, description, operations: traceabilityOperations });
