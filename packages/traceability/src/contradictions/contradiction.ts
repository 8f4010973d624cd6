import type { Decision } from "../decisions/decision.js";

/** One way in which a change goes against a decision. */
export interface Contradiction {
  decision: Decision;
  /**
   * `rejected`: it takes up an option that was turned down. `spreads_rejected`: it does so where that may be right,
   * since a few files already use the option for other things. `replaces_chosen`: it takes away or replaces the choice.
   * `weighed`: it brings into the project a library that the record names, with no verdict that could be read.
   * `same_subject`: it brings in a library whose name or place has words of the record's title.
   */
  kind: "rejected" | "spreads_rejected" | "replaces_chosen" | "weighed" | "same_subject";
  /** The option that was turned down or chosen, in the record's words. */
  option: string;
  /** What matched it, as the change writes it. */
  term: string;
  /** Where in the diff; absent for a proposal. */
  file?: string;
  line?: number;
}
