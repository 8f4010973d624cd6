import type { Decision } from "../decisions/decision.js";

/** One way in which a change goes against a decision. */
export interface Contradiction {
  decision: Decision;
  /** It takes up an option that was turned down, or it takes away or replaces what was chosen. */
  kind: "rejected" | "replaces_chosen";
  /** The option that was turned down or chosen, in the record's words. */
  option: string;
  /** What matched it, as the change writes it. */
  term: string;
  /** Where in the diff; absent for a proposal. */
  file?: string;
  line?: number;
}
