import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Route, useTitle } from "../navigation/route.js";
import { Answer, Empty, INDEXING } from "../parts/answer.js";
import { SearchBox } from "../parts/controls.js";
import { ListPanel, Panel } from "../parts/panel.js";
import { symbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import type { Item } from "../server/operations.js";
import { useQuery } from "../server/use-query.js";
import { counted, formatNumber } from "../text/wording.js";

export function SymbolsView({ q }: Route["params"]): VNode {
  useTitle("Symbols");
  return (
    <div class="page">
      <header class="page-head">
        <h1>Symbols</h1>
        <SearchBox label="Search symbols" value={q} />
      </header>
      {q ? <Matches query={q} /> : <Overview />}
    </div>
  );
}

function Matches({ query }: { query: string }): VNode {
  const [limit, setLimit] = useState(30);
  const found = useQuery("search_symbols", { query, limit });
  if (found.data?.total === 0)
    return (
      <Empty icon="search" title="No symbol matches">
        Try a part of its name, or words of its documentation.
      </Empty>
    );
  return (
    <Answer to={found} waiting={INDEXING}>
      {(page) => <ListPanel title="Matches" page={page} row={matchRow} onMore={setLimit} />}
    </Answer>
  );
}

function matchRow(symbol: Item<"search_symbols">): VNode {
  return symbolRow(symbol, [<span class="row-detail aside">{symbol.summary}</span>, <Status of={symbol.kind} />]);
}

function Overview(): VNode {
  const query = useQuery("get_overview", {});
  if (query.data?.files === 0) return <NoSource />;
  return (
    <Answer to={query} waiting={INDEXING}>
      {({ name, files, lines, symbols, calls, most_used }) => (
        <>
          <dl class="figures">
            {Object.entries({ files, lines, symbols, "resolved calls": calls.resolved }).map(([label, amount]) => (
              <div key={label} class="panel">
                <dt class="sentence">{label}</dt>
                <dd>{formatNumber(amount)}</dd>
              </div>
            ))}
          </dl>
          <Panel title={`Most used in ${name}`}>
            {most_used.map((symbol) =>
              symbolRow(symbol, <span class="row-detail">called from {counted(symbol.calling_files, "file")}</span>),
            )}
            {most_used.length === 0 && <p class="note">No call from one file to another was resolved.</p>}
          </Panel>
        </>
      )}
    </Answer>
  );
}

export function NoSource(): VNode {
  return (
    <Empty icon="code" title="No source files that Worklore reads">
      Worklore reads Python, TypeScript, JavaScript, C, C++, Java, Go and Rust. Files that git ignores are left out.
    </Empty>
  );
}
