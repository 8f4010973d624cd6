#!/usr/bin/env node
import { operationsOf, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { traceabilityPackage } from "./index.js";

const { version, description } = manifest;
await runCli({ name: "worklore-trace", version, description, operations: operationsOf(traceabilityPackage.functions) });
