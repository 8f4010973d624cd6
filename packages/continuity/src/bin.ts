#!/usr/bin/env node
import { composeOperations, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { continuityPackage } from "./index.js";

const { version, description } = manifest;
const operations = composeOperations([continuityPackage]).values();
await runCli({ name: "worklore-continuity", version, description, operations });
