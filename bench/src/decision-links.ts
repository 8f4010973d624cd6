import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { isSourceFile } from "@worklore/ast-graph";
import { readGraph, symbolsAt } from "@worklore/ast-graph/engine";
import { type Context, groupBy, WorkloreError } from "@worklore/kernel";
import { type GoverningDecision, governingDecisions } from "@worklore/traceability";
import { withContext } from "./decisions/with-context.js";
import { cloneHead, inScratchFolder, trackedFiles } from "./workspace/checkout.js";
import { positiveInteger, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: decision-links.js PATH... [--links N] [--seed TEXT]
Draws links between decisions in force and code from each checkout, to be judged by reading.
  --links N    how many from each (default 20)
  --seed TEXT  the same seed draws the same links (default 1)`;

/** Links through commits and tickets need a symbol's history, which is worked out for this many. */
const FOLLOWED_SYMBOLS = 60;

await runProgram(async () => {
  const options = { links: { type: "string", default: "20" }, seed: { type: "string", default: "1" } } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  if (positionals.length === 0) throw new Error(USAGE);
  const rows: string[][] = [];
  for (const source of positionals.map(userPath)) {
    const governing = await inScratchFolder(async (scratch) =>
      withContext(await cloneHead(source, join(scratch, "copy")), (context) => findLinks(context, values.seed)),
    );
    const links = governing.flatMap(({ decision, reasons }) => reasons.map(({ text }) => ({ id: decision.id, text })));
    const distinct = [...new Map(links.map((link) => [`${link.id} ${link.text}`, link])).values()];
    // Decisions take turns, so that one which governs a large folder does not fill the sample.
    const byDecision = groupBy(shuffled(distinct, values.seed), ({ id }) => id).values();
    const turns = [...byDecision].flatMap((own) => own.map((link, turn) => ({ ...link, turn })));
    const drawn = shuffled(turns, values.seed).sort((a, b) => a.turn - b.turn);
    console.error(`${basename(source)}: ${distinct.length} links`);
    for (const { id, text } of drawn.slice(0, positiveInteger("--links", values.links))) {
      rows.push([basename(source), id, text]);
    }
  }
  console.log(markdownTable(["Repository", "Decision", "Link"], rows));
});

async function findLinks(context: Context, seed: string): Promise<GoverningDecision[]> {
  const files = (await trackedFiles(context.project.root, /./)).filter(isSourceFile);
  const found = await governingDecisions(context, { files }, { bindingOnly: true });
  const symbols = await readGraph(context, (graph) => files.flatMap((file) => symbolsAt(graph, file)));
  const callables = symbols.filter(({ kind }) => /^(?:function|method|class)$/.test(kind));
  const names = callables.map(({ qualified_name }) => qualified_name);
  for (const symbol of shuffled(names, seed).slice(0, FOLLOWED_SYMBOLS)) {
    const linked = governingDecisions(context, { symbols: [symbol] }, { bindingOnly: true });
    found.push(...(await linked.catch(unlessAmbiguous)));
  }
  return found;
}

function unlessAmbiguous(error: unknown): [] {
  if (error instanceof WorkloreError && error.code === "ambiguous_symbol") return [];
  throw error;
}

function shuffled<Item>(items: Item[], seed: string): Item[] {
  const keyed = items.map((item) => ({
    item,
    key: createHash("sha1")
      .update(JSON.stringify([seed, item]))
      .digest("hex"),
  }));
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ item }) => item);
}
