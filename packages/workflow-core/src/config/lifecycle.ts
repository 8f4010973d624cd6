import { readYamlFile } from "@worklore/kernel";
import { DEFAULT_PHASE, type Lifecycle } from "../model/plan-phases.js";
import type { Place } from "../store/transactions.js";
import { cachedByFile } from "./cached-file.js";

const PHASES_FILE = ".workflow/phases.yaml";

export function readLifecycle(place: Place): Promise<Lifecycle> {
  return cachedByFile(place, PHASES_FILE, "lifecycle", async () => {
    const content = await readYamlFile(place.project, PHASES_FILE);
    if (Object.keys(content).length === 0) return { phases: [DEFAULT_PHASE], fields: [] };
    const { parseLifecycle } = await import("./parse-lifecycle.js");
    return parseLifecycle(content, PHASES_FILE, (message) => place.session.warn(message));
  });
}
