/** One procedure for agents: a skill in the project, and a prompt of the server. */
export interface Guide {
  /** In kebab-case. */
  name: string;
  /** What it does and when it applies. Clients choose a skill by this. */
  description: string;
  /** Names in backticks that are operations are the tools that the guide needs. */
  steps: string[];
}

export const GUIDES: readonly Guide[] = [
  {
    name: "start-session",
    description: "Learn what earlier sessions settled and left open. Use at the start of a task in this repository.",
    steps: [
      "Call `get_briefing` with the task as `request`. Skip this if a Worklore briefing is already in context and the task is the one that it hands off.",
      "Treat its decisions as settled and its done tickets as done. Retros and notes are observations, which may be outdated.",
      "If it shows a plan in progress for this task, take it up with `claim_phase`, by its `ticket_id`.",
      "Before building something, look for it with `explore` and `recall`.",
    ],
  },
  {
    name: "work-ticket",
    description: "Take a ticket or a request from claim to commit. Use when asked to implement, fix or pick up work.",
    steps: [
      "For a new request, `start_workflow` plans it and makes it a ticket. Take the ticket or plan with `claim_phase`, by its `ticket_id`.",
      "Find the code with `explore`, which takes the request or the error as it is. Before changing a symbol, ask `why_symbol` and `get_impact`.",
      "`declare_files` for what you will change. If another agent has declared one, tell the user before you edit it.",
      "Make the change, call `check_change`, and run the tests that it lists.",
      "Fix each violation or rejected option that it reports. Never edit a decision's rules to get past the check: if one seems wrong, ask the user.",
      "When a commit is wanted, end its message with the trailer `Ticket:` and the ticket's id, which ties the code to it.",
      "Finish with `complete_phase`, or each step of a plan with `execute_workflow_step`. If you stop early, `release_phase` with the reason.",
      "If the reply says that a gate waits for a person, tell the user and stop. Never decide or work around a gate yourself.",
    ],
  },
  {
    name: "consult-decisions",
    description:
      "Find the decisions that bind a piece of work. Use before writing a spec or design, or briefing another agent.",
    steps: [
      "Call `check_change` with the idea as `proposal` and the `files` that it would touch, and `recall` with its topic.",
      "Read each that applies, at the place that the reply gives. For code that looks odd, ask `why_symbol`, or `explore` with its path:line.",
      "Put the ids and rulings, and the approaches already rejected, into the spec or brief: its reader has none of your context.",
      "If the work needs a decision reversed, ask the user, then `record_decision` with `supersedes`.",
    ],
  },
  {
    name: "triage-finding",
    description: "File a bug, risk or idea that is outside the task. Use when a review or your own work turns one up.",
    steps: [
      "`recall` it first: it may be filed, fixed or ruled out already.",
      "If it is new, call `triage_finding`, with the code concerned as `affects`. Choose `subtask` if the current ticket needs it, `backlog` if it can be taken at any time, `roadmap` if it is for later, and `no_action` if nothing is wrong.",
      "`wont_fix` records a ruling that binds later sessions. Use it only once the user agrees, and give the reason.",
      "Go back to the task.",
    ],
  },
  {
    name: "hand-off",
    description: "Leave what the next session needs. Use when stopping, or when the context is nearly full.",
    steps: [
      "`record_decision` for each design question that was settled, with what it `affects` and the rejected `alternatives`. If it bans an import, a call or a cycle, give `rules` too, and `check_change` will hold later changes to it.",
      "`remember` each fact that was hard to find out and each approach that failed, with the code that it is `about`.",
      "`complete_phase` if your claim is done, else `release_phase` with what is left.",
      "`write_handoff` with the next focus. Leave out git and ticket state, which are added.",
    ],
  },
];

/**
 * The server's instructions, a sentence at a time, so that a sentence is left out with its tools.
 * Codex shows only the first 250 characters until a tool is used, and the first four sentences fit in those.
 */
export const INSTRUCTIONS: readonly string[] = [
  "This repository's code, decisions, tickets and memory.",
  "Ask `explore` before you grep or read files: one call returns the source.",
  "Before editing a symbol, ask `why_symbol` and `get_impact`.",
  "Before a commit or a spec, call `check_change`.",
  "Start a task with `get_briefing`, unless its briefing is in context already.",
  "Take work with `claim_phase`, or plan a new request with `start_workflow`.",
  "Keep what is settled with `record_decision`, file side findings with `triage_finding`, and end with `write_handoff`.",
];

export function renderSteps({ steps }: Guide): string {
  return steps.map((step, index) => `${index + 1}. ${step}`).join("\n");
}
