import type { CommitSummary, DecisionSummary } from "@worklore/traceability";
import type { ComponentChildren, VNode } from "preact";
import { commitHref, decisionHref, type SymbolPlace, symbolHref } from "../navigation/links.js";
import { symbolLabel } from "../text/wording.js";
import { Status } from "./status.js";
import { Time } from "./time.js";

interface RowProps {
  href?: string;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Shown at the end. */
  children?: ComponentChildren;
  isCurrent?: boolean;
}

/** A line of a list. The keys j and k step through those that are links. */
export function Row({ href, title, detail, children, isCurrent }: RowProps): VNode {
  const content = (
    <>
      <span class="row-text">
        <span class="row-title">{title}</span>
        {detail && <span class="row-detail">{detail}</span>}
      </span>
      {children}
    </>
  );
  if (href === undefined) return <div class="row">{content}</div>;
  return (
    <a class="row" href={href} aria-current={isCurrent} data-step>
      {content}
    </a>
  );
}

export function commitRow(commit: CommitSummary, change?: string): VNode {
  const detail = (
    <>
      <code>{commit.sha.slice(0, 8)}</code> · {commit.author} · <Time at={commit.date} />
      {commit.tickets.map(({ id }) => ` · ${id}`)}
    </>
  );
  return (
    <Row key={commit.sha} href={commitHref(commit.sha)} title={commit.subject} detail={detail}>
      {change && <Status of={change} />}
    </Row>
  );
}

export function decisionRow(decision: DecisionSummary, detail: string = decision.id): VNode {
  return (
    <Row key={decision.id} href={decisionHref(decision)} title={decision.title} detail={detail}>
      <Status of={decision.status} />
    </Row>
  );
}

/** `end` is shown at the end of the row. */
export function symbolRow(symbol: SymbolPlace, end: ComponentChildren): VNode {
  const place = `${symbol.file}:${symbol.line}`;
  const title = <code title={symbol.qualified_name}>{symbolLabel(symbol)}</code>;
  return (
    <Row key={`${place} ${symbol.qualified_name}`} href={symbolHref(symbol)} title={title} detail={place}>
      {end}
    </Row>
  );
}

export function changedSymbolRow(symbol: SymbolPlace & { changes: string[] }): VNode {
  return symbolRow(symbol, <Status of={symbol.changes[0] ?? "body"} />);
}

/** With `href`, a link. */
export function chip(text: string, href?: string, title?: string): VNode {
  if (!href) return <span class="chip">{text}</span>;
  return (
    <a class="chip" href={href} title={title}>
      {text}
    </a>
  );
}
