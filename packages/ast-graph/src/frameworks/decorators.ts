// They leave a function where it is, or what they do with it is in the graph.
const UNDERSTOOD = new RegExp(
  `^(?:\\w+(?:\\.|::))*(?:${[
    "staticmethod|classmethod|(?:cached_)?property|getter|setter|deleter|overload|override|final|abstractmethod",
    "(?:lru_)?cache|wraps|(?:async)?contextmanager|dataclass|total_ordering|no_grad|deprecated|atomic|Transactional",
    "fixture|parametrize|derive",
  ].join("|")})\\b(?!\\.)`,
);

/** Whether a decorator or an annotation, as it is written, may give what it is on to code that the graph does not see. */
export function mayHandOver(decorator: string): boolean {
  return !UNDERSTOOD.test(decorator);
}
