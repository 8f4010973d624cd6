import type { Criterion, Discussion as Said } from "@worklore/workflow-core";
import type { VNode } from "preact";
import { Panel } from "../parts/panel.js";
import { Time } from "../parts/time.js";
import { Markdown } from "../text/markdown.js";

export function Discussion({ criteria, comments, notes }: Said & { criteria: Criterion[] }): VNode {
  return (
    <>
      {criteria.length > 0 && (
        <Panel title="Criteria">
          {criteria.map(({ text, done }) => (
            <label key={text} class="row">
              <input type="checkbox" checked={done} disabled />
              <span class="row-text">{text}</span>
            </label>
          ))}
        </Panel>
      )}
      {comments.length > 0 && <Panel title="Comments">{comments.map(remark)}</Panel>}
      {notes.length > 0 && <Panel title="Notes">{notes.map(remark)}</Panel>}
    </>
  );
}

function remark({ id, author, written_at, text }: Said["notes"][number] & { author?: string }): VNode {
  return (
    <article key={id}>
      <p class="row">
        <span class="row-text row-title">{author ?? id}</span>
        <span class="row-detail">
          <Time at={written_at} />
        </span>
      </p>
      <Markdown text={text} />
    </article>
  );
}
