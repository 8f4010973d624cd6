import type { CommitContext } from "@worklore/traceability";
import type { VNode } from "preact";
import { More, Panel } from "../parts/panel.js";
import { SymbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";

export function ChangedSymbols({
  symbols,
  onMore,
}: {
  symbols: CommitContext["symbols"];
  onMore(limit: number): void;
}): VNode | null {
  if (symbols.total === 0) return null;
  return (
    <Panel title="Changed symbols" total={symbols.total}>
      {symbols.items.map((symbol) => (
        <SymbolRow key={`${symbol.file}:${symbol.line} ${symbol.qualified_name}`} symbol={symbol}>
          <Status of={symbol.changes[0] ?? "body"} />
        </SymbolRow>
      ))}
      <More page={symbols} onMore={onMore} />
    </Panel>
  );
}
