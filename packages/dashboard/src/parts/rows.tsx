import type { CommitSummary, DecisionSummary } from "@worklore/traceability";
import type { ComponentChildren, VNode } from "preact";
import { commitHref, decisionHref, symbolHref } from "../navigation/links.js";
import { symbolLabel } from "../text/wording.js";
import { Status } from "./status.js";
import { Time } from "./time.js";

interface RowProps {
  href: string | undefined;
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

export function CommitRow({ commit, children }: { commit: CommitSummary; children?: ComponentChildren }): VNode {
  const detail = (
    <>
      <code>{commit.sha.slice(0, 8)}</code> · {commit.author} · <Time at={commit.date} />
      {commit.tickets.map(({ id }) => ` · ${id}`)}
    </>
  );
  return (
    <Row href={commitHref(commit.sha)} title={commit.subject} detail={detail}>
      {children}
    </Row>
  );
}

export function DecisionRow({ decision }: { decision: DecisionSummary }): VNode {
  return (
    <Row href={decisionHref(decision)} title={decision.title} detail={decision.id}>
      <Status of={decision.status} />
    </Row>
  );
}

export function SymbolRow(props: { symbol: Parameters<typeof symbolHref>[0]; children?: ComponentChildren }): VNode {
  const { symbol, children } = props;
  const title = <code title={symbol.qualified_name}>{symbolLabel(symbol)}</code>;
  return (
    <Row href={symbolHref(symbol)} title={title} detail={`${symbol.file}:${symbol.line}`}>
      {children}
    </Row>
  );
}
