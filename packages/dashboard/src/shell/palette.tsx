import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decisionHref, symbolHref, ticketHref } from "../navigation/links.js";
import { href } from "../navigation/route.js";
import { Icon, type IconName } from "../parts/icon.js";
import { call } from "../server/call.js";
import { type Query, useLoad } from "../server/use-query.js";
import { symbolLabel } from "../text/wording.js";
import { Dialog } from "./dialog.js";
import { SECTIONS } from "./sections.js";

interface Hit {
  icon: IconName;
  title: string;
  detail: string;
  href: string;
}

type Search = (input: { query: string; limit: number }, signal: AbortSignal) => Promise<Hit[]>;

const HITS_OF_A_KIND = 5;

const tickets: Search = async (input, signal) => {
  const { items } = await call("list_tickets", input, signal);
  return items.map(({ id, title = "" }) => ({ icon: "ticket", title, detail: id, href: ticketHref(id) }));
};

const decisions: Search = async (input, signal) => {
  const { items } = await call("search_decisions", input, signal);
  return items.map((each) => ({ icon: "decision", title: each.title, detail: each.id, href: decisionHref(each) }));
};

const symbols: Search = async (input, signal) =>
  (await call("search_symbols", input, signal)).items.map((symbol) => ({
    icon: "code",
    title: symbolLabel(symbol),
    detail: `${symbol.file}:${symbol.line}`,
    href: symbolHref(symbol),
  }));

/** Each kind is asked for apart, so that tickets show while the code is still being indexed. */
function useHits(search: Search, query: string): Query<Hit[]> {
  const { data, failure } = useLoad(query, async (signal) => ({
    query,
    hits: query ? await search({ query, limit: HITS_OF_A_KIND }, signal) : [],
  }));
  return { failure, data: data?.query === query ? data.hits : undefined };
}

export function Palette({ onClose }: { onClose(): void }): VNode {
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState(0);
  const query = typed.trim();
  const answers = [useHits(symbols, query), useHits(tickets, query), useHits(decisions, query)];
  const hits: Hit[] = [
    ...SECTIONS.filter(({ label }) => label.toLowerCase().startsWith(query.toLowerCase())).map(
      ({ label, icon, views, key }) => ({ icon, title: label, detail: `g ${key}`, href: href(views[0]) }),
    ),
    ...answers.flatMap(({ data }) => data ?? []),
  ];
  useEffect(() => {
    document.getElementById(`hit-${chosen}`)?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && hits.length > 0) setChosen((chosen + by + hits.length) % hits.length);
    else if (event.key === "Enter") document.getElementById(`hit-${chosen}`)?.click();
    else return;
    event.preventDefault();
  };
  const isWaiting = answers.some(({ data, failure }) => !data && !failure);
  const whyNone = answers.find(({ failure }) => failure)?.failure?.message ?? "Nothing matches.";
  return (
    <Dialog label="Search" onClose={onClose}>
      <input
        class="palette-input"
        role="combobox"
        aria-label="Search everything"
        aria-expanded
        aria-controls="hits"
        aria-activedescendant={`hit-${chosen}`}
        placeholder="Search symbols, tickets and decisions"
        maxLength={500}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setChosen(0);
        }}
      />
      <div id="hits" role="listbox">
        {hits.map((hit, index) => (
          <a
            key={hit.href}
            id={`hit-${index}`}
            class="row"
            role="option"
            aria-selected={index === chosen}
            href={hit.href}
            onClick={onClose}
          >
            <Icon name={hit.icon} />
            <span class="row-title">{hit.title}</span>
            <span class="row-detail">{hit.detail}</span>
          </a>
        ))}
      </div>
      {hits.length === 0 && <p class="note">{isWaiting ? "Searching" : whyNone}</p>}
    </Dialog>
  );
}
