import { getOrInsert, type RebuildableDatabase, type RebuildableSchema } from "@worklore/kernel";
import type { Generated } from "kysely";

declare const BUILT_VECTORS_VERSION: number;

interface Listed {
  digest: string;
  /** Null for a memory or a ticket. */
  decision_stored_at: number | null;
}

export interface VectorTables {
  vectors: Listed & { id: Generated<number>; model: string; numbers: Buffer };
}

/** An entry's vectors end to end: that of each passage, and after several, that of the whole. */
export type PackedVectors = Int16Array;

export interface Embedded {
  digest: string;
  isDecision: boolean;
  passages: Float32Array[];
}

/** A query's two vectors: of all its words, and of those that tell entries apart. */
export interface QueryVectors {
  whole: Float32Array;
  distinctive: Float32Array;
}

export interface Nearness {
  /** A cosine, from the best passage's and the whole entry's. */
  similarity: number;
  passage: number;
}

// Ids are never used again, so a process finds what others have added by asking for the higher ones.
export const vectorSchema: RebuildableSchema<VectorTables> = {
  version: BUILT_VECTORS_VERSION,
  create: ({ connection }) =>
    connection.exec(`
      CREATE TABLE vectors (
        id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT, model TEXT, decision_stored_at INTEGER, numbers BLOB
      );
      CREATE UNIQUE INDEX vectors_by_digest ON vectors (digest, model)`),
};

/** A component of a vector of length 1 is stored as this many times itself. */
const UNIT = 32_767;
/** What a passage is still worth in an entry that is otherwise about something else. */
const LONE_PASSAGE_WEIGHT = 0.8;

/** The vectors of entries by their content and the model. All processes share them, and keep what they have read. */
export class VectorIndex {
  readonly #database: RebuildableDatabase<VectorTables>;
  readonly #read = new Map<string, { lastId: number; byDigest: Map<string, PackedVectors> }>();

  constructor(database: RebuildableDatabase<VectorTables>) {
    this.#database = database;
    // What is forgotten is overwritten, since a text can be guessed from its vector.
    database.connection.pragma("secure_delete = ON");
  }

  /** All of the model's vectors by digest, with those that other processes have added. */
  of(model: string): ReadonlyMap<string, PackedVectors> {
    const read = getOrInsert(this.#read, model, () => ({ lastId: 0, byDigest: new Map() }));
    const later = this.#database.build.selectFrom("vectors").where("id", ">", read.lastId).where("model", "=", model);
    for (const { id, digest, numbers } of this.#database.all(later.select(["id", "digest", "numbers"]))) {
      read.byDigest.set(digest, new Int16Array(numbers.buffer, numbers.byteOffset, numbers.length >> 1));
      read.lastId = Math.max(read.lastId, id);
    }
    return read.byDigest;
  }

  async add(model: string, entries: readonly Embedded[]): Promise<void> {
    const database = this.#database;
    await database.write(() => {
      for (const { digest, isDecision, passages } of entries) {
        const packed = pack(passages);
        const row = { digest, model, decision_stored_at: isDecision ? Date.now() : null };
        database.run(
          database.build
            .insertInto("vectors")
            .orIgnore()
            .values({ ...row, numbers: Buffer.from(packed.buffer) }),
        );
        // Also here, since ids start over when another version of the program empties the file.
        this.#read.get(model)?.byDigest.set(digest, packed);
      }
    });
  }

  /** Of every model. */
  list(): Listed[] {
    return this.#database.all(this.#database.build.selectFrom("vectors").select(["digest", "decision_stored_at"]));
  }

  async remove(digests: readonly string[]): Promise<void> {
    if (digests.length === 0) return;
    const database = this.#database;
    await database.write(() => {
      for (const digest of digests) {
        database.run(database.build.deleteFrom("vectors").where("digest", "=", digest));
        for (const { byDigest } of this.#read.values()) byDigest.delete(digest);
      }
    });
  }

  /** Gives the space back. The file stays, since a server may have it open. */
  async clear(): Promise<void> {
    await this.#database.write(() => this.#database.run(this.#database.build.deleteFrom("vectors")));
    this.#read.clear();
    this.#database.connection.exec("VACUUM");
  }
}

export function compare(packed: PackedVectors, { whole, distinctive }: QueryVectors): Nearness {
  const last = Math.floor(packed.length / whole.length) - 1;
  let best = { cosine: cosine(packed, 0, distinctive), passage: 0 };
  for (let passage = 1; passage < last; passage++) {
    const next = cosine(packed, passage, distinctive);
    if (next > best.cosine) best = { cosine: next, passage };
  }
  const ofWhole = last === 0 && whole === distinctive ? best.cosine : cosine(packed, last, whole);
  return {
    similarity: Math.max((best.cosine + ofWhole) / 2, LONE_PASSAGE_WEIGHT * best.cosine),
    passage: best.passage,
  };
}

function cosine(packed: PackedVectors, index: number, query: Float32Array): number {
  const start = index * query.length;
  let sum = 0;
  for (let at = 0; at < query.length; at++) sum += (packed[start + at] as number) * (query[at] as number);
  return sum / UNIT;
}

function pack(passages: Float32Array[]): PackedVectors {
  const sum = passages.reduce((total, vector) => total.map((value, at) => value + (vector[at] as number)));
  const length = Math.hypot(...sum);
  const vectors = passages.length > 1 ? [...passages, sum.map((value) => value / length)] : passages;
  return Int16Array.from(vectors.flatMap((vector) => Array.from(vector, (value) => Math.round(value * UNIT))));
}
