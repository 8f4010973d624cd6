import { rarity } from "@worklore/kernel";
import { invert } from "../arithmetic.js";
import type { Document } from "../search/corpus.js";
import { distinctTerms } from "../search/terms.js";
import type { Changes } from "./changes.js";
import type { Evidence } from "./evidence.js";
import type { TextMatch } from "./match-text.js";
import { wantedKinds } from "./match-traits.js";
import type { Request } from "./read-request.js";
import { oddsOf, recordOf } from "./term-worth.js";
import { SCALES } from "./weights.js";

const ASSUMED_LIFT = 0.4;
const CODE_WEIGHT = 0.5;

/** The request's words and its scope, against the words of each path. */
export function matchPathWords(request: Request, { weights }: TextMatch, evidence: Evidence, changes: Changes): void {
  const { documents } = evidence;
  const byTerm = invert(documents, ({ pathTerms }) => pathTerms);
  const scopeTerms = distinctTerms(request.scope ?? "");
  const wanted = wantedKinds(request);
  for (const [term, holders] of byTerm) {
    const inTitle = weights.title.get(term) ?? 0;
    const inBody = (weights.prose.get(term) ?? 0) + CODE_WEIGHT * (weights.code.get(term) ?? 0);
    const isScope = scopeTerms.includes(term);
    if (inTitle + inBody === 0) continue;
    const rare = rarity(holders.length, documents.length);
    const odds = request.terms.title.has(term) ? oddsOf(recordOf(term, holders, changes, ASSUMED_LIFT)) : 0;
    for (const index of holders) {
      evidence.add("titlePath", index, inTitle * rare);
      evidence.add("bodyPath", index, inBody * rare);
      if (isScope) evidence.add("scopePath", index, rare);
      // Tests and documents are named after their subjects, whether or not they are to change.
      const { kind, nameTerm } = documents[index] as Document;
      if (!wanted.includes(kind)) continue;
      evidence.add("pathOdds", index, odds / SCALES.pathOdds);
      if (!isScope && nameTerm === term) evidence.add("fileName", index, Math.min(1, inTitle));
    }
  }
  // A label such as `docs:`, `test:` or `build:` is often the name of a folder too.
  for (const index of distinctTerms(request.label ?? "").flatMap((term) => byTerm.get(term) ?? [])) {
    evidence.add("labelPath", index, 1);
  }
  evidence.relativeToBest("titlePath", "bodyPath", "scopePath");
  if (request.scope) matchScope(request.scope, evidence);
}

/** The `utils/url` of `fix(utils/url):` is a path, though often one with gaps. */
function matchScope(scope: string, evidence: Evidence): void {
  const plain = (segment: string): string => segment.toLowerCase().replace(/[-_ ]/g, "");
  const scopes = scope.split(",").map((each) => plain(each.replace(/\.\w{1,3}$/, "")).split(/[/.]/));
  for (const [index, document] of evidence.documents.entries()) {
    if (evidence.value("scopePath", index) === 0) continue;
    const segments = document.segments.map(plain);
    const within = scopes.filter((parts) => parts.every((part) => segments.includes(part)));
    if (within.length > 0) evidence.add("inScope", index, 1, `lies in ${scope}`);
    if (within.some((parts) => parts.at(-1) === segments.at(-2))) evidence.add("rightInScope", index, 1);
  }
}
