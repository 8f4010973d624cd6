import type { ComponentChildren, VNode } from "preact";
import { formatNumber } from "../text/wording.js";

interface PanelProps {
  title: string;
  total?: number;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, total, tools, children }: PanelProps): VNode {
  return (
    <section class="panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {total !== undefined && <span class="total">{formatNumber(total)}</span>}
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
  const rest = formatNumber(page.total - page.items.length);
  if (page.total <= page.items.length) return null;
  if (!onMore) return <p class="note">and {rest} more</p>;
  return (
    <button type="button" class="more" onClick={() => onMore(page.items.length * 3)}>
      Show more ({rest} left)
    </button>
  );
}

interface ListProps<Item> extends MoreProps {
  page: { items: Item[]; total: number };
  row(item: Item): ComponentChildren;
  whenEmpty?: string;
}

/** A page of a list, and the way to the rest of it. */
export function List<Item>({ page, row, whenEmpty, onMore }: ListProps<Item>): VNode {
  return (
    <>
      {page.items.map((item) => row(item))}
      {page.total === 0 && whenEmpty && <p class="note">{whenEmpty}</p>}
      <More page={page} onMore={onMore} />
    </>
  );
}

/** An empty one is left out, unless it has something to say `whenEmpty`. */
export function ListPanel<Item>({ title, ...list }: ListProps<Item> & { title: string }): VNode | null {
  if (list.page.total === 0 && !list.whenEmpty) return null;
  return (
    <Panel title={title} total={list.page.total}>
      <List {...list} />
    </Panel>
  );
}
