import manifest from "../../package.json" with { type: "json" };
import type { Annotation } from "./annotation.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/** A SARIF 2.1.0 log. Code scanning refuses a result that has no place, so those are notifications of the run. */
export function toSarif(annotations: readonly Annotation[]): string {
  const placed = annotations.filter(({ file }) => file);
  const rules = [...new Map(placed.map((each) => [each.ruleId, toRule(each)])).values()];
  const toolExecutionNotifications = annotations
    .filter(({ file }) => !file)
    .map(({ level, title, message }) => ({ level, message: toMessage(`${title}: ${message}`) }));
  const run = {
    tool: { driver: { name: "Worklore", version: manifest.version, rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results: placed.map(toResult),
  };
  return JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, null, 2);
}

function toRule({ ruleId, title, help = title }: Annotation) {
  return { id: ruleId, shortDescription: toMessage(title), fullDescription: toMessage(help), help: toMessage(help) };
}

function toResult({ ruleId, level, message, help, file = "", line }: Annotation) {
  const artifactLocation = { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
  const physicalLocation = { artifactLocation, region: { startLine: line || 1 } };
  const text = help ? `${message}\n${help}` : message;
  return { ruleId, level, message: toMessage(text), locations: [{ physicalLocation }] };
}

/** In a message, square brackets would make a link and braces a placeholder. */
function toMessage(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
