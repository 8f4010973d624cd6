import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../drawing/diagram.js";
import { fileHref } from "../navigation/links.js";
import { hrefWith, type Route, useTitle } from "../navigation/route.js";
import { Answer, Empty, INDEXING } from "../parts/answer.js";
import { Toggle } from "../parts/controls.js";
import { More, Panel } from "../parts/panel.js";
import type { Item, Result } from "../server/operations.js";
import { useQuery } from "../server/use-query.js";
import { NoSource } from "../symbols/symbols-view.js";
import { counted, formatNumber } from "../text/wording.js";
import { mainImports } from "./main-imports.js";

type Entry = Item<"get_package_map">;

const DRAWN = 24;
/** More boxes than this may not fit side by side, and so stand in columns. */
const MOST_IN_ROWS = 12;
const IMPORTS_LISTED = 5;

export function MapView({ path, tests }: Route["params"]): VNode {
  useTitle(path ? `Map of ${path}` : "Map");
  const [limit, setLimit] = useState(100);
  const query = useQuery("get_package_map", { path, tests: Boolean(tests), limit });
  return (
    <div class="page">
      <header class="page-head">
        <h1>{query.data ? <Breadcrumbs map={query.data} /> : "Map"}</h1>
        <Toggle param="tests" value={tests} off="Without tests" on={["1", "With tests"]} />
      </header>
      <Answer to={query} waiting={INDEXING}>
        {(map) =>
          map.total === 0 ? (
            <NothingToMap hidesTests={!tests} />
          ) : (
            <>
              <Drawing entries={map.items.slice(0, DRAWN)} total={map.total} />
              <Panel title="Contents" total={map.total}>
                <Contents entries={map.items} />
                <More page={map} onMore={setLimit} />
              </Panel>
            </>
          )
        }
      </Answer>
    </div>
  );
}

function NothingToMap({ hidesTests }: { hidesTests: boolean }): VNode {
  if (!hidesTests) return <NoSource />;
  return (
    <Empty icon="code" title="No source files that Worklore reads, apart from any tests">
      <a href={hrefWith({ tests: "1" })}>Show tests</a>
    </Empty>
  );
}

const labelOf = ({ name, is_folder }: Entry): string => (is_folder ? `${name}/` : name);
const hrefOf = ({ path, is_folder }: Entry): string => (is_folder ? hrefWith({ path }) : fileHref(path));

function Breadcrumbs({ map }: { map: Result<"get_package_map"> }): VNode {
  const folders = map.path.split("/").filter(Boolean);
  return (
    <span class="trail">
      <a href={hrefWith({ path: undefined })}>{map.repository}</a>
      {folders.flatMap((name, index) => [
        " / ",
        <a href={hrefWith({ path: folders.slice(0, index + 1).join("/") })}>{name}</a>,
      ])}
    </span>
  );
}

function Drawing({ entries, total }: { entries: Entry[]; total: number }): VNode {
  const boxes = entries.map((entry) => ({
    id: entry.name,
    label: labelOf(entry),
    detail: counted(entry.lines, "line"),
    href: hrefOf(entry),
    tone: entry.is_folder ? ("active" as const) : ("plain" as const),
    share: entry.lines / (entries[0]?.lines || 1),
  }));
  const direction = entries.length > MOST_IN_ROWS ? "LR" : "TB";
  const legend = `${total > entries.length ? `The largest ${entries.length}. ` : ""}Each one's main imports lie along its arrows`;
  return (
    <Panel title="Package map" tools={legend}>
      <Diagram label="Packages" boxes={boxes} arrows={mainImports(entries)} direction={direction} />
    </Panel>
  );
}

function Contents({ entries }: { entries: Entry[] }): VNode {
  return (
    <table class="contents">
      <thead>
        <tr>
          <th>Name</th>
          {["Files", "Lines", "Symbols"].map((name) => (
            <th key={name} class="amount">
              {name}
            </th>
          ))}
          <th>Imports</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const imports = entry.imports.map(({ name, times }) => `${name} (${times})`);
          return (
            <tr key={entry.path}>
              <td>
                <a href={hrefOf(entry)} data-step>
                  {labelOf(entry)}
                </a>
              </td>
              {(["files", "lines", "symbols"] as const).map((name) => (
                <td key={name} class="amount">
                  {formatNumber(entry[name])}
                </td>
              ))}
              <td class="row-detail imports" title={imports.join(", ")}>
                {imports.slice(0, IMPORTS_LISTED).join(", ")}
                {imports.length > IMPORTS_LISTED && ` and ${imports.length - IMPORTS_LISTED} more`}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
