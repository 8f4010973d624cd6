import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Route, useTitle } from "../navigation/route.js";
import { Answer, Empty } from "../parts/answer.js";
import { SearchBox } from "../parts/controls.js";
import { List } from "../parts/panel.js";
import { Dot } from "../parts/status.js";
import type { Result } from "../server/operations.js";
import { useQuery } from "../server/use-query.js";
import { formatNumber } from "../text/wording.js";
import { Agents } from "./agents.js";
import { card } from "./card.js";

type Lanes = Result<"get_lanes">;

const LANES: { lane: keyof Lanes; label: string; whenEmpty?: string }[] = [
  { lane: "blocked", label: "Blocked", whenEmpty: "Nothing is held up." },
  { lane: "ready", label: "Ready", whenEmpty: "Nothing waits for an agent." },
  { lane: "working", label: "In progress", whenEmpty: "Work shows here once an agent claims it." },
  { lane: "review", label: "Needs review", whenEmpty: "Nothing waits for a person." },
  { lane: "deferred", label: "Deferred" },
  { lane: "done", label: "Done", whenEmpty: "Nothing is finished yet." },
];
const MOST_CARDS = 10_000;

export function BoardView({ q }: Route["params"]): VNode {
  useTitle("Board");
  const [limit, setLimit] = useState(30);
  const board = useQuery("get_lanes", { query: q, limit }, { live: true });
  const showMore = (more: number): void => setLimit(Math.min(more, MOST_CARDS));
  return (
    <div class="board">
      <header class="page-head">
        <h1>Board</h1>
        <SearchBox label="Filter tickets" value={q} />
      </header>
      <Agents />
      <Answer to={board}>
        {(lanes) => {
          if (Object.values(lanes).every(({ total }) => total === 0)) return <NoTickets isFiltered={Boolean(q)} />;
          const shown = LANES.filter(({ lane, whenEmpty }) => whenEmpty || lanes[lane].total > 0);
          return (
            <div class="lanes">
              {shown.map(({ lane, label, whenEmpty }) => (
                <section key={lane} class="lane" aria-label={label}>
                  <header>
                    <Dot of={lane} />
                    <h2>{label}</h2>
                    <span class="total">{formatNumber(lanes[lane].total)}</span>
                  </header>
                  <div class="cards">
                    <List page={lanes[lane]} row={card} onMore={showMore} whenEmpty={q ? "No match." : whenEmpty} />
                  </div>
                </section>
              ))}
            </div>
          );
        }}
      </Answer>
    </div>
  );
}

function NoTickets({ isFiltered }: { isFiltered: boolean }): VNode {
  if (isFiltered) {
    return (
      <Empty icon="search" title="No ticket matches">
        Every word has to be in a ticket's id, title or description.
      </Empty>
    );
  }
  return (
    <Empty
      icon="board"
      title="No tickets yet"
      commands={['worklore create-ticket --title "Fix login"', "worklore import-tickets"]}
    >
      Create one, or import those in Markdown, Beads, Backlog.md or Task Master. They show here at once.
    </Empty>
  );
}
