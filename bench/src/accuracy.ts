import { writeFile } from "node:fs/promises";
import { basename, join, normalize } from "node:path";
import { parseArgs } from "node:util";
import { formatMisses } from "./accuracy/misses.js";
import { type Score, score } from "./accuracy/score.js";
import { LANGUAGES, type LanguageName } from "./oracles/languages.js";
import type { OracleOptions } from "./oracles/oracle.js";
import { CODEGRAPH_VERSION, codegraph } from "./tools/codegraph.js";
import { codegraphEdges } from "./tools/codegraph-edges.js";
import { workloreEdges } from "./tools/worklore.js";
import { cached } from "./workspace/cache.js";
import { cloneHead, headOf, inScratchFolder } from "./workspace/checkout.js";
import { run } from "./workspace/command.js";
import { oneOf, runProgram, userPath } from "./workspace/program.js";
import { markdownTable, percent } from "./workspace/table.js";

const USAGE = `Usage: accuracy.js PATH --language ${Object.keys(LANGUAGES).join("|")}
Scores the call edges of PATH's HEAD against the language's own tooling.
  --within DIR             score only the calls written below DIR (repeatable)
  --only TOOL              worklore or codegraph
  --misses FILE            write the first tool's wrong and missed sites as TSV
  --refresh                ask the oracle again instead of using its cached answer
  --python EXE             python: has the project's dependencies; cpp: has clang's bindings
  --classpath PATHS        java: the project's dependencies
  --compile-commands FILE  cpp (and C): the files to parse and their flags
  --include DIR            cpp: an include folder, absolute or below PATH (repeatable)
  --flag=FLAG              cpp: any other compiler flag (repeatable)`;

const TOOLS = ["worklore", "codegraph"] as const;

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      language: { type: "string" },
      within: { type: "string", multiple: true, default: [] },
      only: { type: "string" },
      misses: { type: "string" },
      refresh: { type: "boolean", default: false },
      python: { type: "string", default: "python3" },
      classpath: { type: "string" },
      "compile-commands": { type: "string" },
      include: { type: "string", multiple: true, default: [] },
      flag: { type: "string", multiple: true, default: [] },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1 || !positionals[0]) throw new Error(USAGE);
  const source = userPath(positionals[0]);
  const language = oneOf("--language", values.language, Object.keys(LANGUAGES) as LanguageName[]);
  const tools = values.only ? [oneOf("--only", values.only, TOOLS)] : TOOLS;
  const options: OracleOptions = {
    python: values.python.includes("/") ? userPath(values.python) : values.python,
    classpath: values.classpath?.split(":").map(userPath).join(":"),
    compileCommands: values["compile-commands"] && userPath(values["compile-commands"]),
    includes: values.include,
    flags: values.flag,
  };
  const folders = values.within.map((folder) => normalize(`${folder}/`).replace(/^\.\/$/, ""));
  const isScored = ({ file }: { file: string }): boolean =>
    LANGUAGES[language].files.test(file) && (folders.length === 0 || folders.some((folder) => file.startsWith(folder)));

  const head = await headOf(source);
  const name = basename(source);
  await inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, name));
    const truth = await cached(`${name}-${language}`, [head, options], values.refresh, async () => {
      console.error(`Asking the ${language} oracle. Its answer is kept for later runs.`);
      // A build may write files, which the tools must not index.
      const own = await cloneHead(source, join(scratch, ".oracle", name));
      return (await LANGUAGES[language].load())({ root: own, source }, options);
    });
    const sites = truth.filter(isScored);
    const inside = sites.filter((site) => site.definitions?.length).length;
    const outside = sites.filter((site) => site.definitions?.length === 0).length;
    if (inside === 0) throw new Error("The oracle placed no call there. Check --language and --within, or --refresh.");

    const scores: [string, Score][] = [];
    if (tools.includes("worklore")) {
      const edges = (await workloreEdges(root)).filter(isScored);
      scores.push(["worklore", score(sites, edges, (site) => [site.line])]);
    }
    if (tools.includes("codegraph")) {
      const all = await cached(`${name}-codegraph`, [head, CODEGRAPH_VERSION], false, async () => {
        await run((await codegraph(root)).firstIndex);
        return codegraphEdges(root);
      });
      const edges = all.filter(isScored);
      scores.push(["codegraph", score(sites, edges, (site) => [site.line, site.start_line])]);
    }

    console.log(
      `${[name, ...values.within].join(" ")} at ${head.slice(0, 8)}: ${sites.length} calls, ` +
        `${inside} into the repository, ${outside} outside, ` +
        `${sites.length - inside - outside} not scored.\n`,
    );
    const header = ["Tool", "Precision", "Recall", "Right", "Wrong", "Missed", "Unscored edges"];
    console.log(markdownTable(header, scores.map(scoreRow)));
    if (values.misses) {
      await writeFile(userPath(values.misses), formatMisses(root, scores[0]?.[1].misses ?? []));
    }
  });
});

function scoreRow([tool, { right, wrong, unscored, found, expected }]: [string, Score]): string[] {
  const counts = [right, wrong, expected - found, unscored].map(String);
  return [tool, percent(right, right + wrong), percent(found, expected), ...counts];
}
