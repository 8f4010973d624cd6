import { type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { type SelectQueryBuilder, sql } from "kysely";

/** One page of an ordered query, with the count of all that it matches. */
export async function selectPage<Tables, Name extends keyof Tables, Row, Item>(
  query: SelectQueryBuilder<Tables, Name, Row>,
  input: PageInput,
  toItems: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  const { offset, limit } = pageWindow(input);
  const rows = await query.limit(limit).offset(offset).execute();
  let total = offset + rows.length;
  if (rows.length === limit || (rows.length === 0 && offset > 0)) {
    const counting = query.clearSelect().clearOrderBy().select(sql`count(*)`.as("total"));
    total = Number((await counting.$castTo<{ total: unknown }>().executeTakeFirstOrThrow()).total);
  }
  return toPage(await toItems(rows as Row[]), total, input);
}
