#!/usr/bin/env node
import { runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { plannerOperations } from "./index.js";

const { version, description } = manifest;
await runCli({ name: "worklore-plan", version, description, operations: plannerOperations });
