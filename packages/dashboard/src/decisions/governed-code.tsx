import type { DecisionDetail } from "@worklore/traceability";
import type { VNode } from "preact";
import { fileHref } from "../navigation/links.js";
import { href } from "../navigation/route.js";
import { Panel } from "../parts/panel.js";
import { chip, Row, symbolRow } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { fileName } from "../text/wording.js";

export function GovernedCode({ decision }: { decision: DecisionDetail }): VNode {
  const { affected_code, cited_in, mentions } = decision;
  return (
    <Panel title="Code that it governs">
      {affected_code.flatMap(targetRows)}
      {cited_in.map(({ file, line }) => (
        <Row
          key={`${file}:${line}`}
          href={fileHref(file)}
          title={<code>{fileName(file)}</code>}
          detail={`${file}:${line}`}
        >
          <Status of="cites it" />
        </Row>
      ))}
      {affected_code.length + cited_in.length === 0 && (
        <p class="note">It has no Affects field, and no comment in the code cites it.</p>
      )}
      {mentions.length > 0 && (
        <p class="note chips">
          Mentions
          {mentions.map((name) => chip(name, href("symbols", { q: name })))}
        </p>
      )}
    </Panel>
  );
}

function targetRows({ written, state, symbols, files }: DecisionDetail["affected_code"][number]): VNode[] {
  const mark =
    state === "renamed" ? (
      <Status of={`was ${written}`} tone="warning" />
    ) : (
      state === "removed" && <Status of={state} />
    );
  const row = (title: string, detail: string | false, href?: string): VNode => (
    <Row href={href} title={<code>{title}</code>} detail={detail}>
      {mark}
    </Row>
  );
  if (symbols.length > 0) return symbols.map((symbol) => symbolRow(symbol, mark));
  if (files.length > 0) return files.map((file) => row(fileName(file), file, fileHref(file)));
  return [row(written, state === "unknown" && "Not found in the code")];
}
