import { laterBy, type PreciousSection } from "@worklore/kernel";
import { migrations } from "./migrations.js";

const partOf = { table: "tickets", column: "ticket_id" };

export const workflowSection: PreciousSection = {
  name: "workflow",
  migrations,
  tables: [
    {
      name: "tickets",
      key: ["id"],
      jsonColumns: ["components", "labels", "metadata", "imported", "criteria"],
      supersedes: (incoming, local) => String(incoming.lineage).startsWith(String(local.lineage)),
    },
    { name: "phases", key: ["ticket_id", "id"], jsonColumns: ["needs", "files", "artifacts"], partOf },
    { name: "gates", key: ["ticket_id", "id"], partOf },
    { name: "gate_contents", key: ["ticket_id", "gate_id"], jsonColumns: ["content"], partOf },
    { name: "dependencies", key: ["ticket_id", "depends_on"], partOf },
    {
      name: "agents",
      key: ["id"],
      supersedes: laterBy("last_seen_at"),
    },
    { name: "audit", key: ["sequence", "origin"], jsonColumns: ["details"] },
    { name: "comments", key: ["ticket_id", "id"], supersedes: laterBy("edited_at") },
  ],
  afterImport: async (db, now) => (await import("../transfer/reconcile.js")).reconcile(db, now),
};
