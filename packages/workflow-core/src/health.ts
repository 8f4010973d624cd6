import { type Context, count, type Health } from "@worklore/kernel";
import { readLifecycle, readPriorities, readSettings, SECTION_KEYS } from "./config/settings.js";
import { countTickets } from "./reads/tickets.js";
import { readWorkflow } from "./store/transactions.js";

export async function checkConfig(context: Context): Promise<void> {
  for (const key of SECTION_KEYS) await readSettings(context, key);
  await readPriorities(context);
  await readLifecycle(context);
}

export async function checkStore(context: Context): Promise<Health> {
  const total = await readWorkflow(context, countTickets);
  return { status: "ok", detail: `${count(total, "ticket")}.` };
}
