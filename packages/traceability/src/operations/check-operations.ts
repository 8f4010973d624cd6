import { asPath, count, defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { RecordLayer } from "../queries/record-queries.js";
import type { OrphanTag, Trace, TracedRequirement } from "../queries/traceability-matrix.js";
import type { Drift } from "../records/compare-layers.js";
import { renderPagedSection, renderSection } from "./render-parts.js";

const recordName = z.string().trim().min(1).describe("Its name in any layer");
const specFile = asPath(z.string().min(1).optional().describe("Only this spec file"));

function renderDrift({ record, kind, layer, name, field, detail, file, line }: Drift): string {
  return `${file}:${line} ${kind} in ${layer} ${name}: ${record}.${field} ${detail}`;
}

function renderLayer({ layer, name, file, line, fields }: RecordLayer): string[] {
  const lines = fields.map((field) => {
    const origin = field.maps_to && field.maps_to !== field.name ? ` (${field.maps_to})` : "";
    return `${field.name}${field.type && `: ${field.type}`}${origin}`;
  });
  return renderSection(`${layer} ${name} (${file}:${line})`, lines.length > 0 ? lines : ["no fields"]);
}

function renderTrace({ file, line, symbol }: Trace): string {
  return symbol ? `${symbol} (${file}:${line})` : `${file}:${line}`;
}

function renderOrphan(tag: OrphanTag): string {
  return `${renderTrace(tag)} ${tag.reason}: ${[tag.spec, tag.requirement].filter(Boolean).join(" ")}`;
}

function renderRequirement({ id, spec, line, traces }: TracedRequirement): string {
  return `${id} (${spec}:${line}): ${traces.map(renderTrace).join(", ") || "untraced"}`;
}

export const getRecordMappingsOperation = defineOperation({
  name: "get_record_mappings",
  summary: "Show one record's fields in each of its layers: C++ struct, SQL table, pybind11, Pydantic and TypeScript.",
  toolset: "why-extras",
  effect: "read",
  input: () => z.object({ record_name: recordName, ...worktreeField }),
  load: async () => (await import("../queries/record-queries.js")).getRecordMappings,
  render: ({ layers, drift }) =>
    joinLines(...layers.map(renderLayer), renderSection("Drift", drift.map(renderDrift)), !drift.length && "No drift."),
});

export const checkRecordDriftOperation = defineOperation({
  name: "check_record_drift",
  summary:
    "Check that the layers of each record agree. Finds missing and extra fields, and mismatched names and types.",
  toolset: "why-extras",
  effect: "read",
  input: () => z.object({ record_name: recordName.optional(), ...pageFields, ...worktreeField }),
  load: async () => (await import("../queries/record-queries.js")).checkRecordDrift,
  hasFindings: (report) => report.total > 0,
  render: (report) => renderPage(report, renderDrift, `No drift in ${count(report.records_checked, "record")}.`),
});

export const getTraceabilityMatrixOperation = defineOperation({
  name: "get_traceability_matrix",
  summary:
    "Check @traces tags against the spec files. Shows the code for each requirement, untraced ones and orphan tags.",
  toolset: "why-extras",
  effect: "read",
  input: () => z.object({ spec: specFile, ...pageFields, ...worktreeField }),
  load: async () => (await import("../queries/traceability-matrix.js")).getTraceabilityMatrix,
  hasFindings: ({ untraced, orphan_tags }) => untraced.total + orphan_tags.total > 0,
  render: ({ specs, requirements, untraced, orphan_tags }) =>
    joinLines(
      `${requirements.total - untraced.total} of ${count(requirements.total, "requirement")} in ${count(specs.length, "spec")} traced.`,
      renderPagedSection("Untraced", untraced, ({ id, title, spec, line }) => `${id} ${title} (${spec}:${line})`),
      renderPagedSection("Orphan tags", orphan_tags, renderOrphan),
      renderPagedSection("Requirements", requirements, renderRequirement),
    ),
});
