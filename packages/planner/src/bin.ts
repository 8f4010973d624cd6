#!/usr/bin/env node
import { operationsOf, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { plannerPackage } from "./index.js";

const { version, description } = manifest;
await runCli({ name: "worklore-plan", version, description, operations: operationsOf(plannerPackage.functions) });
