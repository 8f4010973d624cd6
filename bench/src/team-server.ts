// Usage: node bench/dist/team-server.js [CLAIMS]. Needs PostgreSQL's server programs.
import { type Rate, runFailover } from "./team-server/failover.js";
import { benchPath, positiveInteger } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const report = await runFailover(benchPath(".."), positiveInteger("CLAIMS", process.argv[2] ?? "3000"));
const row = (stage: string, { claims, perSecond, medianMs, p99Ms }: Rate): string[] => [
  stage,
  ...[claims, perSecond, medianMs, p99Ms].map((figure) => figure.toFixed(0)),
];
console.log(
  markdownTable(
    ["Stage", "Claims", "Claims a second", "Median, ms", "p99, ms"],
    [row("Claims only", report.steady), row("Create, claim and complete, with both faults", report.faulty)],
  ),
);
console.log(
  `\n${report.acknowledged} writes acknowledged, ${report.lost.length} lost, ${report.shared.length} claims shared.`,
);
console.log(`Failed calls: ${JSON.stringify(report.failures)}`);
if (report.lost.length + report.shared.length > 0) process.exitCode = 1;
