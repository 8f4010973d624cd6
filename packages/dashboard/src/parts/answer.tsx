import type { ComponentChildren, VNode } from "preact";
import type { Failure } from "../server/call.js";
import type { Query } from "../server/use-query.js";
import { Icon, type IconName } from "./icon.js";

interface AnswerProps<Data> {
  to: Query<Data>;
  /** Shown if the wait is long. */
  waiting?: string;
  children(data: Data): ComponentChildren;
}

export const INDEXING = "Reading the repository, which takes longer the first time";

export function Answer<Data>({ to, waiting = "Loading", children }: AnswerProps<Data>): VNode {
  if (to.data !== undefined) return <>{children(to.data)}</>;
  if (to.failure) return <Problem failure={to.failure} />;
  return (
    <p class="waiting" role="status">
      {waiting}
    </p>
  );
}

export function Problem({ failure }: { failure: Failure }): VNode {
  return <Alert title={failure.message}>{failure.next_step}</Alert>;
}

export function Alert({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="notice bad" role="alert">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
  commands?: string[];
}

export function Empty({ icon, title, children, commands }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
      {commands && <pre>{commands.join("\n")}</pre>}
    </div>
  );
}
