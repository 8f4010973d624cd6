import { Script } from "node:vm";
import { expect, test, vi } from "vitest";
import { messageReader, readMessage } from "../src/tickets/read-message.js";
import { TicketIds, ticketSpellings } from "../src/tickets/ticket-ids.js";

const ids = new TicketIds();

test.each([
  ["impl: retry on timeout (0085)", ["0085"]],
  ["design for 0035b1_cone_solver and [0039a]", ["0035b1", "0039a"]],
  ["Close ticket 1204", ["1204"]],
  ["PAY-312: refund twice, see BACK-12.3", ["PAY-312", "BACK-12.3"]],
  ["wl-7k3m9x2qa fix login", ["wl-7k3m9x2qa"]],
  ["Fix #12, gh-13 and issue 14", ["#12", "#13", "#14"]],
  ["Update the copyright to 2024 (2023)", []],
  ["Listen on port 8080, not localhost:0443", []],
  ["chmod 0755 the script, with mode 0640", []],
  ["Use UTF-8, SHA-256 and ISO-8601 for CVE-2021-44228", []],
  ["Apply ADR-0012 and migration 0003", []],
  ["Round to 0.0001 at 2024-0102 +0100", []],
])("%s", (line, expected) => {
  expect(ids.inLine(line)).toEqual(expected);
});

test("a trailer is taken as written, and outranks what the prose mentions", () => {
  const facts = readMessage("fix: retry", "As in 0042.\nFixes #7\n\nTicket: bv-2a4.1\nPhase: Code review", ids);
  expect(facts.tickets).toEqual([
    { id: "bv-2a4.1", via: "trailer" },
    { id: "#7", via: "body" },
  ]);
  expect(facts.phase).toBe("Code review");
});

test("a squashed pull request belongs to the tickets of its commits", () => {
  const { tickets } = readMessage("0072e: cleanup (#88)", "* impl: endpoint (0072b)\n\nAs in 0056c.", ids);
  expect(tickets.map(({ id }) => id)).toEqual(["0072e", "#88", "0072b"]);
});

test("branch names give tickets, but not their years", () => {
  expect(["fix/123-crash", "2024-cleanup", "0073-solver"].map((name) => ids.inBranch(name))).toEqual([
    ["#123"],
    [],
    ["0073"],
  ]);
});

test("only comments name tickets in source", () => {
  const lines = ["// Ticket: 0042_retry", " * @ticket 0043a_x", 'call("ticket 0044")', "x = 1  # see ticket 0045"];
  expect(lines.flatMap((line) => ids.inComment(line))).toEqual(["0042", "0043a", "0045"]);
});

test("configured patterns replace the defaults", () => {
  expect(new TicketIds(["T(\\d+)"]).inLine("T77 (0085)")).toEqual(["77"]);
});

test("a padded number is never a pull request", () => {
  expect(ticketSpellings("85")).toContain("#85");
  expect(ticketSpellings("0085")).not.toContain("#85");
});

test("a batch of messages starts one timer for each setting", () => {
  const timerStarts = vi.spyOn(Script.prototype, "runInContext");
  const commits = Array.from({ length: 500 }, (_, at) => ({ subject: `spike: T${at}`, body: "a\nb" }));
  const facts = messageReader(new TicketIds(["T(\\d+)"]), "^(\\w+):")(commits);
  expect(facts.at(-1)).toMatchObject({ phase: "spike", tickets: [{ id: "499" }] });
  expect(timerStarts).toHaveBeenCalledTimes(2);
  timerStarts.mockRestore();
});
