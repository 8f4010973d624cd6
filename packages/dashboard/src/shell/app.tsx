import type { FunctionComponent, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { BoardView } from "../board/board-view.js";
import { CommitView } from "../commits/commit-view.js";
import { DecisionsView } from "../decisions/decisions-view.js";
import { GatesView } from "../gates/gates-view.js";
import { MapView } from "../map/map-view.js";
import { type Route, useRoute } from "../navigation/route.js";
import { Alert, Empty } from "../parts/answer.js";
import { token } from "../server/access.js";
import { SymbolView } from "../symbols/symbol-view.js";
import { SymbolsView } from "../symbols/symbols-view.js";
import { TicketView } from "../tickets/ticket-view.js";
import { KeyHelp, useKeys } from "./keys.js";
import { Palette } from "./palette.js";
import { Sidebar } from "./sidebar.js";
import { SignIn } from "./sign-in.js";
import { useTheme } from "./theme.js";

/** Each view, with the parameters that make it a page about something else. */
const VIEWS = new Map<string, [FunctionComponent<Route["params"]>, ...string[]]>([
  ["board", [BoardView]],
  ["ticket", [TicketView, "id"]],
  ["gates", [GatesView]],
  ["decisions", [DecisionsView]],
  ["symbols", [SymbolsView]],
  ["symbol", [SymbolView, "name", "at"]],
  ["commit", [CommitView, "sha"]],
  ["map", [MapView, "path"]],
]);

export type Overlay = "palette" | "keys";

export function App(): VNode {
  useTheme();
  const given = token.use();
  return given ? <Workspace key={given} /> : <SignIn />;
}

function Workspace(): VNode {
  const route = useRoute();
  const [overlay, setOverlay] = useState<Overlay>();
  const close = (): void => setOverlay(undefined);
  useKeys(setOverlay);
  const [, ...subject] = VIEWS.get(route.view) ?? [];
  return (
    <div class="workspace">
      <Sidebar view={route.view} onOpen={setOverlay} />
      <Page key={JSON.stringify([route.view, subject.map((name) => route.params[name])])} route={route} />
      {overlay === "palette" && <Palette onClose={close} />}
      {overlay === "keys" && <KeyHelp onClose={close} />}
    </div>
  );
}

function Page({ route }: { route: Route }): VNode {
  const [error] = useErrorBoundary(console.error);
  const [View = NoSuchView] = VIEWS.get(route.view) ?? [];
  // With the focus here the arrow keys scroll, and a screen reader starts at the new page.
  useLayoutEffect(() => document.querySelector("main")?.focus(), []);
  const { key: _key, ref: _ref, ...params } = route.params;
  return (
    <main tabIndex={-1}>
      {error ? <Alert title="This page could not be drawn.">{String(error)}</Alert> : <View {...params} />}
    </main>
  );
}

function NoSuchView(): VNode {
  return (
    <Empty icon="search" title="There is no such page">
      Go to <a href="#/board">the board</a>, or press Ctrl K to search.
    </Empty>
  );
}
