import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Route, useTitle } from "../navigation/route.js";
import { Answer, Empty, INDEXING } from "../parts/answer.js";
import { SearchBox } from "../parts/controls.js";
import { More, Panel } from "../parts/panel.js";
import { SymbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { useQuery } from "../server/use-query.js";
import { counted } from "../text/wording.js";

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
  return (
    <Answer to={useQuery("search_symbols", { query, limit })} waiting={INDEXING}>
      {(page) =>
        page.total === 0 ? (
          <Empty icon="search" title="No symbol matches">
            Try a part of its name, or words of its documentation.
          </Empty>
        ) : (
          <Panel title="Matches" total={page.total}>
            {page.items.map((symbol) => (
              <SymbolRow key={`${symbol.file}:${symbol.line} ${symbol.qualified_name}`} symbol={symbol}>
                <span class="row-detail aside">{symbol.summary}</span>
                <Status of={symbol.kind} />
              </SymbolRow>
            ))}
            <More page={page} onMore={setLimit} />
          </Panel>
        )
      }
    </Answer>
  );
}

function Overview(): VNode {
  return (
    <Answer to={useQuery("get_overview", {})} waiting={INDEXING}>
      {(overview) =>
        overview.files === 0 ? (
          <NoSource />
        ) : (
          <>
            <dl class="figures">
              {(["files", "lines", "symbols"] as const).map((name) => (
                <div key={name} class="panel">
                  <dt class="sentence">{name}</dt>
                  <dd>{overview[name].toLocaleString("en")}</dd>
                </div>
              ))}
              <div class="panel">
                <dt>Resolved calls</dt>
                <dd>{overview.calls.resolved.toLocaleString("en")}</dd>
              </div>
            </dl>
            <Panel title={`Most used in ${overview.name}`}>
              {overview.most_used.map((symbol) => (
                <SymbolRow key={`${symbol.file}:${symbol.line}`} symbol={symbol}>
                  <span class="row-detail">called from {counted(symbol.calling_files, "file")}</span>
                </SymbolRow>
              ))}
              {overview.most_used.length === 0 && <p class="note">No code here calls other code here.</p>}
            </Panel>
          </>
        )
      }
    </Answer>
  );
}

export function NoSource(): VNode {
  return (
    <Empty icon="code" title="No source files here">
      Worklore reads Python, TypeScript, JavaScript, C, C++, Java, Go and Rust. Files that git ignores are left out.
    </Empty>
  );
}
