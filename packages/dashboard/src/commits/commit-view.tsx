import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ticketHref } from "../navigation/links.js";
import { type Route, useTitle } from "../navigation/route.js";
import { Answer, INDEXING } from "../parts/answer.js";
import { ListPanel, Panel } from "../parts/panel.js";
import { changedSymbolRow, decisionRow, Row } from "../parts/rows.js";
import { Status } from "../parts/status.js";
import { Time } from "../parts/time.js";
import { useQuery } from "../server/use-query.js";
import { fileName } from "../text/wording.js";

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
                <ListPanel title="Files" page={files} row={fileRow} whenEmpty="It changes none." onMore={setLimit} />
              </div>
              <div>
                {tickets.length > 0 && (
                  <Panel title="Tickets">
                    {tickets.map(({ id, title }) => (
                      <Row key={id} href={ticketHref(id)} title={title ?? id} detail={title && id} />
                    ))}
                  </Panel>
                )}
                <ListPanel title="Decisions" page={decisions} row={decisionRow} onMore={setLimit} />
                <ListPanel title="Changed symbols" page={symbols} row={changedSymbolRow} onMore={setLimit} />
              </div>
            </div>
          </>
        )}
      </Answer>
    </div>
  );
}

function fileRow({ path, change }: { path: string; change: string }): VNode {
  return (
    <Row key={path} title={fileName(path)} detail={path}>
      <Status of={change} />
    </Row>
  );
}
