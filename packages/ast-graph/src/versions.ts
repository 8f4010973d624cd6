// Hashes of the source that produces the stored data; the build fills them in.
declare const BUILT_FACTS_VERSION: number;
declare const BUILT_GRAPH_VERSION: number;

export const FACTS_VERSION: number = BUILT_FACTS_VERSION;
export const GRAPH_VERSION: number = BUILT_GRAPH_VERSION;
