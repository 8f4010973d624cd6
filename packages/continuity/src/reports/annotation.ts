/** A finding as the tools of code review show it. */
export interface Annotation {
  level: "error" | "warning" | "note";
  /** The same for all findings of one decision or check. */
  ruleId: string;
  title: string;
  /** What is wrong at this place. */
  message: string;
  /** Why the rule exists, and where that is written. */
  help?: string;
  /** Absent for one that is about the change as a whole. */
  file?: string;
  line?: number;
}
