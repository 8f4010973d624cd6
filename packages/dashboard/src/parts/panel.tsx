import type { ComponentChildren, VNode } from "preact";

interface PanelProps {
  title: string;
  total?: number | undefined;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, total, tools, children }: PanelProps): VNode {
  return (
    <section class="panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {total !== undefined && <span class="total">{total.toLocaleString("en")}</span>}
        <span class="tools">{tools}</span>
      </header>
      {children}
    </section>
  );
}

interface MoreProps {
  page: { items: unknown[]; total: number };
  /** Without it, the rest is only counted. */
  onMore?(limit: number): void;
}

export function More({ page, onMore }: MoreProps): VNode | null {
  const rest = (page.total - page.items.length).toLocaleString("en");
  if (page.total <= page.items.length) return null;
  if (!onMore) return <p class="note">and {rest} more</p>;
  return (
    <button type="button" class="more" onClick={() => onMore(page.items.length * 3)}>
      Show more ({rest} left)
    </button>
  );
}
