import type { StepDefinition as Step, Template } from "./templates.js";

function step(
  name: string,
  role: string,
  concerns: Step["concerns"],
  rest: Omit<Step, "name" | "role" | "concerns">,
): Step {
  return { name, role, concerns, ...rest };
}

const review = step("Review", "reviewer", "dependents", {
  instructions: "Read the diff against what uses the changed code ({dependents}) and against {decisions}.",
  done_when: "check_change reports nothing that is left unanswered.",
  from_complexity: 7,
});

const verify = step("Verify", "tester", "tests", {
  instructions: "Run {tests}, then whatever else check_change names.",
  done_when: "All of them pass.",
});

export const BUILT_IN_TEMPLATES: readonly Template[] = [
  {
    type: "feature",
    checks_existing: true,
    steps: [
      step("Design", "architect", "targets", {
        instructions: "Read {targets}. See whether existing code does part of the job, and keep to {decisions}.",
        done_when: "You can name the interface to add and the file it goes in.",
      }),
      step("Implement", "implementer", "targets", {
        instructions: "Build it in {files}, in the manner of the code around it.",
        done_when: "The new behaviour can be reached from the public interface.",
      }),
      step("Test", "tester", "tests", {
        instructions: "Add cases for the new behaviour and its errors to {tests}, and run them.",
        done_when: "The new cases fail without the change and pass with it.",
      }),
      step("Document", "writer", "documents", {
        instructions: "Describe it in {documents}.",
        done_when: "A reader can use it from the text alone.",
        from_complexity: 4,
      }),
      review,
    ],
  },
  {
    type: "bug_fix",
    steps: [
      step("Reproduce", "tester", "tests", {
        instructions: "Add a case that shows the fault to {tests}.",
        done_when: "The case fails for the reported reason.",
      }),
      step("Find the cause", "investigator", "targets", {
        instructions: "Follow the failing case through {targets}. why_symbol tells why that code is as it is.",
        done_when: "You can name the line at fault, and say why it is wrong.",
        from_complexity: 4,
      }),
      step("Fix", "implementer", "targets", {
        instructions: "Correct the cause, most likely in {targets}.",
        done_when: "The new case passes.",
      }),
      verify,
      review,
    ],
  },
  {
    type: "refactor",
    steps: [
      step("Pin the behaviour", "tester", "tests", {
        instructions: "Run {tests}, and add cases for what they miss of {targets}.",
        done_when: "The tests pass before anything is changed.",
      }),
      step("Restructure", "implementer", "targets", {
        instructions: "Rework {targets} in small steps, within {decisions}.",
        done_when: "The new structure stands, and no test had its expectations changed.",
      }),
      step("Update the callers", "implementer", "dependents", {
        instructions: "Bring {dependents} in line.",
        done_when: "find_callers shows no use of the old form.",
        from_complexity: 4,
      }),
      verify,
      review,
    ],
  },
  {
    type: "documentation",
    steps: [
      step("Read the code", "investigator", "targets", {
        instructions: "Learn what is true today from {targets}.",
        done_when: "You have listed what the text lacks or gets wrong.",
      }),
      step("Write", "writer", "documents", {
        instructions: "Bring {documents} up to date.",
        done_when: "Every item on that list is covered.",
      }),
      step("Check the examples", "tester", "documents", {
        instructions: "Run the examples and follow the links in {documents}.",
        done_when: "Each gives what the text says.",
      }),
    ],
  },
  {
    type: "analysis",
    steps: [
      step("Map the code", "investigator", "targets", {
        instructions: "Start at {targets}, and follow find_callees from there.",
        done_when: "You can trace the path in question from end to end.",
      }),
      step("Trace its use", "investigator", "dependents", {
        instructions: "See what {dependents} expect of it.",
        done_when: "You know what would break if it changed.",
        from_complexity: 4,
      }),
      step("Read the history", "investigator", "targets", {
        instructions: "Ask why_symbol about {targets}, and read {decisions}.",
        done_when: "You know which parts are deliberate.",
      }),
      step("Report", "writer", "nothing", {
        instructions: "Answer the question, with a file and line for each claim.",
        done_when: "The answer is recorded, along with what is still unknown.",
      }),
    ],
  },
  {
    type: "tests",
    steps: [
      step("Find the gaps", "investigator", "targets", {
        instructions: "Compare the branches of {targets} with what {tests} cover.",
        done_when: "You have a list of the untested behaviour.",
      }),
      step("Write the tests", "tester", "tests", {
        instructions: "Add the cases to {tests}, with the fixtures used there.",
        done_when: "Each item on the list has a case that passes.",
      }),
      step("Prove the tests", "tester", "targets", {
        instructions: "Break {targets} on purpose, run the new cases, and undo the damage.",
        done_when: "Each new case has been seen to fail.",
      }),
    ],
  },
  {
    type: "migration",
    checks_existing: true,
    steps: [
      step("Take stock", "investigator", "dependents", {
        instructions: "List every use of the old form, starting from {targets} and {dependents}.",
        done_when: "The list is whole, and names any stored data that must be carried over.",
      }),
      step("Prepare the way back", "architect", "targets", {
        instructions: "Let old and new work side by side in {files}.",
        done_when: "The change can be undone with no loss.",
        from_complexity: 4,
      }),
      step("Migrate", "implementer", "targets", {
        instructions: "Move {files} over, then the rest of the list.",
        done_when: "Nothing on the list uses the old form.",
      }),
      verify,
      review,
    ],
  },
  {
    type: "dependency_upgrade",
    steps: [
      step("Read the release notes", "investigator", "targets", {
        instructions: "Compare what changed between the two versions with how {files} use the dependency.",
        done_when: "You have listed the breaking changes that apply.",
      }),
      step("Raise the version", "implementer", "config", {
        instructions: "Change {config}, and refresh the lock file.",
        done_when: "A clean install succeeds.",
      }),
      step("Adapt the code", "implementer", "targets", {
        instructions: "Deal with each breaking change, starting in {files}.",
        done_when: "The build passes with no new deprecation warning.",
        from_complexity: 4,
      }),
      verify,
    ],
  },
  {
    type: "contested_decision",
    checks_existing: true,
    steps: [
      step("Read what is settled", "investigator", "targets", {
        instructions: "Read {decisions} and the rejected approaches, beside {targets}.",
        done_when: "You can say what has changed since, or that nothing has.",
      }),
      step("Argue each side", "architect", "dependents", {
        instructions: "Make the best case for each option, with what it costs {dependents}.",
        done_when: "Each option has its evidence and its strongest objection.",
      }),
      step("Try the options", "implementer", "tests", {
        instructions: "Prototype the leading options, and measure them with {tests}.",
        done_when: "The disputed claim has a number.",
        from_complexity: 6,
      }),
      step("Record the ruling", "architect", "targets", {
        instructions: "Call record_decision with what it affects ({files}), what it supersedes and what was rejected.",
        done_when: "The decision has an id.",
      }),
    ],
  },
  {
    type: "general",
    checks_existing: true,
    steps: [
      step("Scope", "investigator", "targets", {
        instructions: "Read {targets} and {decisions}.",
        done_when: "You can say what must change, and how you will know that it has.",
      }),
      step("Change", "implementer", "targets", {
        instructions: "Make the change, starting in {files}.",
        done_when: "The outcome that you stated holds.",
      }),
      verify,
      review,
    ],
  },
];
