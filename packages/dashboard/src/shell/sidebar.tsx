import type { VNode } from "preact";
import { href } from "../navigation/route.js";
import { Icon } from "../parts/icon.js";
import { token } from "../server/access.js";
import { useQuery } from "../server/use-query.js";
import type { Overlay } from "./app.js";
import { SECTIONS } from "./sections.js";
import { toggleTheme } from "./theme.js";

export function Sidebar({ view, onOpen }: { view: string; onOpen(overlay: Overlay): void }): VNode {
  const gates = useQuery("list_gates", { limit: 1 }, { live: true });
  const waiting = gates.data?.total ?? 0;
  const isAway = gates.failure?.code === "unreachable";
  return (
    <aside class="sidebar">
      <a class="brand" href="#/board">
        <img src="icon.svg" alt="" />
        <span>Worklore</span>
      </a>
      <button type="button" class="find" aria-label="Search" onClick={() => onOpen("palette")}>
        <Icon name="search" />
        <span>Search</span>
        <kbd>{navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl"} K</kbd>
      </button>
      <nav>
        {SECTIONS.map(({ label, icon, views }) => (
          <a key={label} href={href(views[0])} title={label} aria-current={views.includes(view) ? "page" : undefined}>
            <Icon name={icon} />
            <span>{label}</span>
            {label === "Gates" && waiting > 0 && <b class="badge warning">{waiting}</b>}
          </a>
        ))}
      </nav>
      <footer>
        <p class="connection" role="status">
          <i class={`dot ${isAway ? "bad" : "good"}`} />
          <span>{isAway ? "Offline" : "Live"}</span>
        </p>
        <button type="button" title="Switch theme" onClick={toggleTheme}>
          <Icon name="theme" />
        </button>
        <button type="button" title="Keyboard shortcuts" onClick={() => onOpen("keys")}>
          <Icon name="keys" />
        </button>
        <button type="button" title="Sign out" onClick={() => token.set(null)}>
          <Icon name="leave" />
        </button>
      </footer>
    </aside>
  );
}
