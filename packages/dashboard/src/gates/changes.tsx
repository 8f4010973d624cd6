import type { GateView } from "@worklore/workflow-core";
import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Answer } from "../parts/answer.js";
import { More } from "../parts/panel.js";
import { Status } from "../parts/status.js";
import type { Item, Result } from "../server/operations.js";
import { useQuery } from "../server/use-query.js";
import { highlightLines } from "../text/highlight.js";
import { counted } from "../text/wording.js";
import { Impact } from "../tickets/impact.js";
import { type PatchLine, readPatch } from "./read-patch.js";

type File = Item<"get_gate_diff">;

const FOLDED_FROM_LINES = 400;
const MARKS: Partial<Record<PatchLine["kind"], string>> = { added: "+", removed: "−" };

interface ChangesProps {
  gate: GateView;
  /** Told the revision of each answer. */
  onLoad(revision: string): void;
}

export function Changes({ gate, onLoad }: ChangesProps): VNode {
  const [limit, setLimit] = useState(30);
  const query = useQuery("get_gate_diff", { gate_id: gate.gate_id, limit });
  useEffect(() => query.data && onLoad(query.data.revision), [query.data]);
  return (
    <section class="changes" aria-label="Changes">
      <Answer to={query}>
        {(diff) => (
          <>
            <Provenance diff={diff} />
            {diff.missing.length > 0 && (
              <p class="notice warning">
                This clone lacks {diff.missing.join(", ")}. Run git fetch there to see all changes.
              </p>
            )}
            {diff.total === 0 && (
              <>
                <p class="notice plain">
                  There is no diff: no changes are recorded on a branch, in a commit or in an artifact of this ticket.
                </p>
                <Impact id={gate.ticket_id} />
              </>
            )}
            {diff.total > 0 && <h2>{counted(diff.total, "changed file")}</h2>}
            {diff.items.map((file, index) => (
              <Fragment key={`${file.part} ${file.path}`}>
                {file.part !== diff.items[index - 1]?.part && <h3 class="crumbs">{file.part}</h3>}
                <ChangedFile file={file} />
              </Fragment>
            ))}
            <More page={diff} onMore={setLimit} />
          </>
        )}
      </Answer>
    </section>
  );
}

function Provenance({ diff: { status, is_kept, has_moved } }: { diff: Result<"get_gate_diff"> }): VNode | null {
  if (status === "pending" && !has_moved) return null;
  if (status === "pending")
    return <p class="notice warning">The work has changed since this gate opened. This is its new state.</p>;
  if (!is_kept) return <p class="notice warning">No copy was kept for this gate. This is the work as it is now.</p>;
  return (
    <p class={`notice ${has_moved ? "warning" : "plain"}`}>
      This is the work as it was at the gate.{" "}
      {has_moved && "Its branch has changed since, which this gate does not cover."}
    </p>
  );
}

function ChangedFile({ file }: { file: File }): VNode {
  const [isOpen, setOpen] = useState(file.added + file.removed < FOLDED_FROM_LINES);
  const table = useMemo(() => isOpen && <Patch file={file} />, [isOpen, file]);
  return (
    <details class="panel" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <code>{file.old_path ? `${file.old_path} → ${file.path}` : file.path}</code>
        {file.change !== "modified" && <Status of={file.change} />}
        {file.is_cut && <Status of="cut short" tone="warning" />}
        <span class="tools">
          <ins>+{file.added}</ins> <del>−{file.removed}</del>
        </span>
      </summary>
      {table}
    </details>
  );
}

function Patch({ file }: { file: File }): VNode {
  if (file.patch === "") return <p class="note">{file.is_binary ? "A binary file." : "No line differs."}</p>;
  const lines = readPatch(file.patch);
  const texts = lines.map(({ text }) => text);
  // A diff does not tell the language, but each grammar knows its usual extensions.
  const code = highlightLines(texts, file.path.slice(file.path.lastIndexOf(".") + 1));
  return (
    <>
      <table class="code wrapped">
        <tbody>
          {lines.map(({ kind, text, before, after }, index) => (
            <tr class={kind}>
              <td class="number">{before}</td>
              <td class="number">{after}</td>
              <td class="mark">{MARKS[kind]}</td>
              <td>{kind === "hunk" || kind === "remark" ? text : code[index]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {file.is_cut && <p class="notice warning">This file's diff is too long to show whole. Read the rest with git.</p>}
    </>
  );
}
