import type { VNode } from "preact";
import { fileHref, symbolHref } from "../navigation/links.js";
import { href, type Route, useTitle } from "../navigation/route.js";
import { Answer, Empty, INDEXING } from "../parts/answer.js";
import { Status } from "../parts/status.js";
import { useLoad } from "../server/use-query.js";
import { counted, fileName, shortName, symbolLabel } from "../text/wording.js";
import { CallGraph } from "./call-graph.js";
import { type Definition, locate, referenceTo } from "./locate.js";
import { Members } from "./members.js";
import { Source } from "./source.js";
import { Timeline } from "./timeline.js";

const NOT_INDEXED = ["symbol_not_found", "file_not_found", "file_skipped"];

export function SymbolView({ name, at, depth }: Route["params"]): VNode {
  const query = useLoad([name, at], async (signal) => {
    const symbol = await locate({ name, at }, signal);
    return { symbol, reference: await referenceTo(symbol, signal) };
  });
  const asked = name ?? at ?? "";
  useTitle(query.data ? titleOf(query.data.symbol) : asked);
  if (query.failure?.code === "ambiguous_symbol") {
    return (
      <Empty icon="code" title={`${asked} names several symbols`}>
        <a href={href("symbols", { q: asked })}>Choose one</a>
      </Empty>
    );
  }
  if (NOT_INDEXED.includes(query.failure?.code ?? "")) {
    return (
      <div class="page">
        <h1>{asked}</h1>
        <p class="notice plain">
          It is not in the code graph today.{" "}
          <a href={href("symbols", { q: shortName(asked, 1) })}>Search for its name</a>
        </p>
        <Timeline reference={asked} />
      </div>
    );
  }
  return (
    <div class="page">
      <Answer to={query} waiting={INDEXING}>
        {({ symbol, reference }) => (
          <>
            <Heading symbol={symbol} />
            <CallGraph symbol={symbol} reference={reference} depth={depth} />
            <div class="columns">
              <div>
                <Source symbol={symbol} reference={reference} />
                {symbol.members.length > 0 && <Members symbol={symbol} />}
              </div>
              <div>
                <Timeline reference={reference} />
              </div>
            </div>
          </>
        )}
      </Answer>
    </div>
  );
}

function titleOf({ kind, file, qualified_name }: Definition): string {
  return kind === "module" ? fileName(file) : symbolLabel({ qualified_name, file });
}

function Heading({ symbol }: { symbol: Definition }): VNode {
  const folder = symbol.file.slice(0, -fileName(symbol.file).length);
  return (
    <header class="heading">
      <p class="crumbs">
        <a href={href("map", { path: folder.slice(0, -1) })}>{folder}</a>
        <a href={fileHref(symbol.file)}>{fileName(symbol.file)}</a>
        {symbol.kind !== "module" && `:${symbol.line}`}
      </p>
      <h1>{titleOf(symbol)}</h1>
      <p class="facts">
        <Status of={symbol.kind} tone="active" />
        {symbol.qualified_name !== titleOf(symbol) && <code>{symbol.qualified_name}</code>}
        <span>{counted(symbol.line_count, "line")}</span>
        {symbol.other_definitions.length > 0 && <span>Also defined at</span>}
        {symbol.other_definitions.map((other) => (
          <a key={`${other.file}:${other.line}`} href={symbolHref(other)} title={other.signature}>
            {fileName(other.file)}:{other.line}
          </a>
        ))}
      </p>
    </header>
  );
}
