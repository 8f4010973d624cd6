import { basename } from "node:path";
import { type Decision, decisionKey } from "@worklore/traceability";

const NUMBER_BUT_NO_DATE = /^(?:adr[\W_]?)?(\d{1,5})(?!\d|-\d\d-)/i;

/** What `ADR 7` names: the key of a record by the number in its file's name. Undefined for any other decision. */
export function recordKey({ extraction_method, source_file }: Decision): string | undefined {
  const number = extraction_method === "adr" && NUMBER_BUT_NO_DATE.exec(basename(source_file))?.[1];
  return number ? decisionKey(`ADR-${number}`) : undefined;
}
