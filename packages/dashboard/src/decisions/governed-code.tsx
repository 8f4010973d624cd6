import type { DecisionDetail } from "@worklore/traceability";
import type { VNode } from "preact";
import { fileHref } from "../navigation/links.js";
import { href } from "../navigation/route.js";
import { Panel } from "../parts/panel.js";
import { Row, SymbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { fileName } from "../text/wording.js";

export function GovernedCode({ decision }: { decision: DecisionDetail }): VNode {
  const { affected_code, mentions } = decision;
  return (
    <Panel title="Code that it governs">
      {affected_code.flatMap(({ written, state, symbols, files }) => {
        const mark =
          state === "renamed" ? (
            <Status of={`was ${written}`} tone="warning" />
          ) : (
            state === "removed" && <Status of={state} />
          );
        if (symbols.length > 0) return symbols.map((symbol) => <SymbolRow symbol={symbol}>{mark}</SymbolRow>);
        if (files.length > 0)
          return files.map((file) => (
            <Row href={fileHref(file)} title={<code>{fileName(file)}</code>} detail={file}>
              {mark}
            </Row>
          ));
        return (
          <Row href={undefined} title={<code>{written}</code>} detail={state === "unknown" && "Not found in the code"}>
            {mark}
          </Row>
        );
      })}
      {affected_code.length === 0 && (
        <p class="note">It has no Affects field to name the symbols and files that it governs.</p>
      )}
      {mentions.length > 0 && (
        <p class="note chips">
          Mentions
          {mentions.map((name) => (
            <a key={name} class="chip" href={href("symbols", { q: name })}>
              {name}
            </a>
          ))}
        </p>
      )}
    </Panel>
  );
}
