import * as z from "zod";
import { attempt } from "./read-text.js";
import {
  isoTime,
  joinSections,
  metadataOf,
  type Problems,
  type SourceState,
  type SourceTicket,
} from "./source-ticket.js";
import { statusOf } from "./status-labels.js";

const text = z.string().nullish();
const id = z.union([z.number(), z.string().trim().min(1)]).transform(String);
const taskSchema = z.looseObject({
  id,
  title: z.string(),
  description: text,
  details: text,
  testStrategy: text,
  status: text,
  priority: text,
  dependencies: z.array(id).nullish(),
  subtasks: z.array(z.unknown()).nullish(),
  createdAt: text,
  updatedAt: text,
});
const listSchema = z.object({ tasks: z.array(z.unknown()) });

/** Where a task is, which decides what its numbers mean. */
type Scope = { tag: string; parent?: SourceTicket; siblings: Set<string> };

const DEFAULT_TAG = "master";
const NOT_OFFERED: SourceState[] = ["implemented", "in_review", "deferred", "closed", "cancelled"];

/** The task lists by tag, if this is Task Master's file. Its older form is one list with no tag. */
export function taskLists(json: unknown): [tag: string, tasks: unknown[]][] {
  const tagged = listSchema.safeParse(json).success ? { [DEFAULT_TAG]: json } : Object(json);
  return Object.entries(tagged).flatMap(([tag, value]): [string, unknown[]][] => {
    const list = listSchema.safeParse(value).data;
    return list ? [[tag, list.tasks]] : [];
  });
}

/** Each tag numbers its tasks from 1, so outside the default tag an id is `tag:number`. */
export function readTaskMaster(lists: [string, unknown[]][], file: string, problems: Problems): SourceTicket[] {
  const read = (raw: unknown, place: string, scope: Scope): SourceTicket[] =>
    attempt(place, problems, () => {
      const task = taskSchema.parse(raw);
      const ticket = toTicket(task, scope, file, problems);
      const subtasks = task.subtasks ?? [];
      const siblings = new Set(subtasks.map((each) => String(Object(each).id).trim()));
      const inner = { tag: scope.tag, parent: ticket, siblings };
      return [ticket, ...subtasks.flatMap((each, index) => read(each, `${place}.subtasks[${index}]`, inner))];
    });
  return lists.flatMap(([tag, tasks]) =>
    tasks.flatMap((task, index) => read(task, `${file} ${tag}.tasks[${index}]`, { tag, siblings: new Set() })),
  );
}

function toTicket(task: z.output<typeof taskSchema>, scope: Scope, file: string, problems: Problems): SourceTicket {
  const { parent, tag } = scope;
  const id = fullId(task.id, scope);
  const dependsOn = (task.dependencies ?? []).map((each) => ({ id: fullId(each, scope) }));
  let state = statusOf(task.status, { id, file, waits: dependsOn.length > 0 }, problems);
  if (parent && NOT_OFFERED.includes(parent.state) && !NOT_OFFERED.includes(state)) {
    state = parent.state === "cancelled" ? "cancelled" : "deferred";
  }
  return {
    id,
    slug: task.title,
    file,
    title: task.title,
    description: joinSections(task.description, { Details: task.details, "Test strategy": task.testStrategy }),
    state,
    milestones: task.status ? [task.status] : [],
    priority: task.priority ?? parent?.priority,
    labels: tag === DEFAULT_TAG ? [] : [tag],
    components: [],
    metadata: metadataOf(task, Object.keys(taskSchema.shape)),
    parent: parent && { id: parent.id },
    dependsOn,
    blocks: [],
    inheritsDependencies: true,
    waitsForChildren: true,
    createdAt: isoTime(task.createdAt),
    updatedAt: isoTime(task.updatedAt),
  };
}

/** A subtask's bare number names a sibling if there is one, and else a task. */
function fullId(number: string, { tag, parent, siblings }: Scope): string {
  if (parent && siblings.has(number) && !number.includes(".")) return `${parent.id}.${number}`;
  return tag === DEFAULT_TAG ? number : `${tag}:${number}`;
}
