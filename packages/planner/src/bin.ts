#!/usr/bin/env node
import { composeOperations, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { plannerPackage } from "./index.js";

const { version, description } = manifest;
const operations = composeOperations([plannerPackage]).values();
await runCli({ name: "worklore-plan", version, description, operations });
