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
import { readStatus } from "./status-labels.js";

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
  const read = (
    tag: string,
    raw: unknown,
    place: string,
    parent?: SourceTicket,
    siblings = new Set<string>(),
  ): SourceTicket[] =>
    attempt(place, problems, () => {
      const {
        id: number,
        title,
        description,
        details,
        testStrategy,
        status,
        priority,
        dependencies,
        subtasks,
        createdAt,
        updatedAt,
        ...others
      } = taskSchema.parse(raw);
      const inTag = (each: string): string => (tag === DEFAULT_TAG ? each : `${tag}:${each}`);
      // A subtask's bare number names a sibling if there is one, and else a task.
      const full = (each: string): string =>
        parent && siblings.has(each) && !each.includes(".") ? `${parent.id}.${each}` : inTag(each);
      const dependsOn = (dependencies ?? []).map((each) => ({ id: full(each) }));
      const own = readStatus(status, { id: full(number), file, waits: dependsOn.length > 0 }, problems);
      const isLeftOver = parent && NOT_OFFERED.includes(parent.state) && !NOT_OFFERED.includes(own);
      const ticket: SourceTicket = {
        id: full(number),
        slug: title,
        file,
        title,
        description: joinSections(description, { Details: details, "Test strategy": testStrategy }),
        state: isLeftOver ? (parent.state === "cancelled" ? "cancelled" : "deferred") : own,
        milestones: status ? [status] : [],
        priority: priority ?? parent?.priority,
        labels: tag === DEFAULT_TAG ? [] : [tag],
        components: [],
        metadata: metadataOf(others),
        parent: parent && { id: parent.id },
        dependsOn,
        blocks: [],
        inheritsDependencies: true,
        waitsForChildren: true,
        createdAt: isoTime(createdAt),
        updatedAt: isoTime(updatedAt),
      };
      const numbers = new Set(subtasks?.map((each) => String(Object(each).id).trim()));
      return [
        ticket,
        ...(subtasks ?? []).flatMap((each, index) => read(tag, each, `${place}.subtasks[${index}]`, ticket, numbers)),
      ];
    });
  return lists.flatMap(([tag, tasks]) =>
    tasks.flatMap((task, index) => read(tag, task, `${file} ${tag}.tasks[${index}]`)),
  );
}
