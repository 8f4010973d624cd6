import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Answer } from "../parts/answer.js";
import { More, Panel } from "../parts/panel.js";
import { useQuery } from "../server/use-query.js";
import { highlightLines } from "../text/highlight.js";
import type { Definition } from "./locate.js";

export function Source({ symbol, reference }: { symbol: Definition; reference: string }): VNode {
  const [limit, setLimit] = useState(300);
  const query = useQuery("get_symbol", { symbol: reference, source: true, limit });
  return (
    <Panel title="Source" tools={symbol.language}>
      <Answer to={query}>
        {({ source, language, end_line }) => {
          const { text = "", line: first = 1, next_line = null } = source ?? {};
          const lines = text.split(/\r?\n/);
          return (
            <div class="source">
              <table class="code">
                <tbody>
                  {highlightLines(lines, language).map((code, index) => (
                    <tr>
                      <td class="number">{first + index}</td>
                      <td>{code}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
              {next_line !== null && <More page={{ items: lines, total: end_line - first + 1 }} onMore={setLimit} />}
            </div>
          );
        }}
      </Answer>
    </Panel>
  );
}
