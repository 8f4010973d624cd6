import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ticketHref } from "../navigation/links.js";
import { type Route, useTitle } from "../navigation/route.js";
import { Answer, INDEXING } from "../parts/answer.js";
import { More, Panel } from "../parts/panel.js";
import { DecisionRow, Row } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { Time } from "../parts/time.js";
import { useQuery } from "../server/use-query.js";
import { fileName } from "../text/wording.js";
import { ChangedSymbols } from "./changed-symbols.js";

export function CommitView({ sha = "" }: Route["params"]): VNode {
  const [limit, setLimit] = useState(20);
  const query = useQuery("get_commit_context", { commit_sha: sha, limit });
  useTitle(query.data?.subject);
  return (
    <div class="page">
      <Answer to={query} waiting={INDEXING}>
        {({ subject, body, author, date, tickets, decisions, symbols, files, sha }) => (
          <>
            <header class="heading">
              <p class="crumbs">
                Commit <code>{sha}</code>
              </p>
              <h1>{subject}</h1>
              <p class="facts">
                <span>{author}</span>
                <Time at={date} />
              </p>
            </header>
            <div class="columns">
              <div>
                {body && (
                  <Panel title="Message">
                    <p class="prose said">{body}</p>
                  </Panel>
                )}
                <Panel title="Files" total={files.total}>
                  {files.items.map(({ path, change }) => (
                    <Row key={path} href={undefined} title={fileName(path)} detail={path}>
                      <Status of={change} />
                    </Row>
                  ))}
                  <More page={files} onMore={setLimit} />
                </Panel>
              </div>
              <div>
                {tickets.length > 0 && (
                  <Panel title="Tickets">
                    {tickets.map(({ id, title }) => (
                      <Row key={id} href={ticketHref(id)} title={title ?? id} detail={title && id} />
                    ))}
                  </Panel>
                )}
                {decisions.total > 0 && (
                  <Panel title="Decisions" total={decisions.total}>
                    {decisions.items.map((decision) => (
                      <DecisionRow key={decision.id} decision={decision} />
                    ))}
                    <More page={decisions} onMore={setLimit} />
                  </Panel>
                )}
                <ChangedSymbols symbols={symbols} onMore={setLimit} />
              </div>
            </div>
          </>
        )}
      </Answer>
    </div>
  );
}
