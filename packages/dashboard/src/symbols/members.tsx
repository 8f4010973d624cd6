import type { VNode } from "preact";
import { symbolHref } from "../navigation/links.js";
import { Answer } from "../parts/answer.js";
import { Panel } from "../parts/panel.js";
import { chip } from "../parts/rows.js";
import { useQuery } from "../server/use-query.js";
import type { Definition } from "./locate.js";

const EVERY_DEFINITION = 100_000;

export function Members({ symbol }: { symbol: Definition }): VNode {
  const { file } = symbol;
  return (
    <Panel title="Members">
      <Answer to={useQuery("get_outline", { path: file, limit: EVERY_DEFINITION })}>
        {({ items }) => {
          const own = items.findIndex(
            ({ qualified_name, line }) => qualified_name === symbol.qualified_name && line === symbol.line,
          );
          const depth = (items[own]?.depth ?? -1) + 1;
          const end = items.findIndex((entry, index) => index > own && entry.depth < depth);
          const members = items.slice(own + 1, end === -1 ? undefined : end).filter((entry) => entry.depth === depth);
          return (
            <p class="note chips">
              {members.map((member) => chip(member.name, symbolHref({ ...member, file }), member.signature))}
              {members.length === 0 && "They are defined in other files."}
            </p>
          );
        }}
      </Answer>
    </Panel>
  );
}
