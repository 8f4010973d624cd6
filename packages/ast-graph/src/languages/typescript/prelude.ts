/** The libraries that the prelude describes in part. */
export const DESCRIBED_LIBRARIES = /^(vue|pinia|svelte\/store)$/;

// Vue unwraps a ref in templates, stores and reactive objects, so a ref also has the members of what it holds.
const VUE = `
interface __Ref<T> extends __Unknown { value: T; __unwrapped: T }
type Ref<T> = __Ref<T> & T; type ShallowRef<T> = Ref<T>; type ComputedRef<T> = Ref<T>; type PropType<T> = T;
declare function ref<T>(value?: T): Ref<T>; declare function shallowRef<T>(value?: T): Ref<T>;
declare function useTemplateRef<T>(key): Ref<T>; declare function defineModel<T>(...options): Ref<T>;
declare function computed<T>(get: () => T): Ref<T>;
declare function reactive<T>(value: T): T; declare function markRaw<T>(value: T): T;
declare function defineProps<T>(options?): T; declare function withDefaults<T>(props: T, defaults): T;
declare function defineExpose<T>(exposed: T): T; declare function storeToRefs<T>(store: T): T;
interface ComponentCustomProperties extends __Unknown {}
declare function useNuxtApp(): ComponentCustomProperties;
declare function getCurrentInstance(): { proxy: ComponentCustomProperties };
`;

const SVELTE = `
interface Readable<T> extends __Unknown { __stored: T; subscribe(run: (value: T) => void): () => void }
interface Writable<T> extends Readable<T> { set(value: T): void; update(change: (value: T) => T): void }
declare function writable<T>(value?: T): Writable<T>; declare function readable<T>(value?: T): Readable<T>;
declare function $state<T>(value?: T): T; declare namespace $state { function raw<T>(value?: T): T; function snapshot<T>(value: T): T }
declare function $derived<T>(value: T): T; declare namespace $derived { function by<T>(get: () => T): T }
`;

export const PRELUDE = `
interface Iterable<T> { __element: T }
interface Iterator<T> extends Iterable<T> { next(): { value: T } }
declare class Array<T> implements Iterable<T> {
  static from<T, U>(items: Iterable<T>, map: (item: T) => U): U[];
  static from<T>(items: Iterable<T>): T[];
  at(index): T; pop(): T; shift(): T;
  push(...items: T[]): number; unshift(...items: T[]): number;
  find(test: (item: T) => unknown): T; findLast(test: (item: T) => unknown): T;
  findIndex(test: (item: T) => unknown): number;
  filter(test: (item: T) => unknown): T[];
  some(test: (item: T) => unknown): boolean; every(test: (item: T) => unknown): boolean;
  forEach(visit: (item: T) => void): void;
  map<U>(map: (item: T) => U): U[];
  flatMap<U>(map: (item: T) => U[]): U[];
  flat(): T["__element"][];
  reduce<U>(fold: (sum: U, item: T) => U, initial?: U): U;
  sort(compare?: (a: T, b: T) => number): T[]; toSorted(compare?: (a: T, b: T) => number): T[];
  slice(start?, end?): T[]; splice(...args): T[]; concat(...more): T[]; reverse(): T[]; toReversed(): T[];
  values(): Iterator<T>; entries(): Iterator<[number, T]>;
}
declare class Set<T> implements Iterable<T> {
  constructor(items?: Iterable<T>);
  add(item: T): this; forEach(visit: (item: T) => void): void; values(): Iterator<T>; keys(): Iterator<T>;
}
declare class Map<K, V> implements Iterable<[K, V]> {
  constructor(entries?: Iterable<[K, V]>);
  get(key): V; set(key: K, value: V): this; forEach(visit: (value: V, key: K) => void): void;
  values(): Iterator<V>; keys(): Iterator<K>; entries(): Iterator<[K, V]>;
}
declare class WeakRef<T> { constructor(target: T); deref(): T }
declare class Promise<T> {
  __awaited: T;
  static resolve<T>(value?: T): Promise<Awaited<T>>;
  static all<T>(values: Iterable<T>): Promise<Awaited<T>[]>;
  static race<T>(values: Iterable<T>): Promise<Awaited<T>>;
  then<U>(next?: (value: T) => U, failed?): Promise<Awaited<U>>;
  catch(failed?): this; finally(done?): this;
}
declare class Object {
  static values<T>(of: Record<string, T>): T[];
  static entries<T>(of: Record<string, T>): [string, T][];
  static assign<T, U>(target: T, source: U, ...more): T & U;
  static freeze<T>(of: T): T;
}
declare function structuredClone<T>(value: T): T;
type Record<K, V> = { [key: string]: V };
type Partial<T> = T; type Required<T> = T; type Readonly<T> = T; type NonNullable<T> = T; type NoInfer<T> = T;
type Pick<T, K> = T; type Omit<T, K> = T; type Exclude<T, U> = T; type Extract<T, U> = T;
type ReadonlyArray<T> = T[]; type ArrayLike<T> = T[]; type PromiseLike<T> = Promise<T>;
type ReadonlySet<T> = Set<T>; type ReadonlyMap<K, V> = Map<K, V>;
type AsyncIterable<T> = Iterable<T>; type IterableIterator<T> = Iterator<T>;
type AsyncIterableIterator<T> = Iterator<T>; type Generator<T> = Iterator<T>; type AsyncGenerator<T> = Iterator<T>;
import WeakMap = Map; import WeakSet = Set;
${VUE}${SVELTE}`;
