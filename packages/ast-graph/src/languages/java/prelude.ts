export const PRELUDE = `
class __Array<T> { T __element; int length; __Array<T> clone() {} }
class StringMethods {
  int length() {} char charAt() {} int indexOf() {} boolean isEmpty() {} boolean equals() {} boolean contains() {}
  String substring() {} String trim() {} String toLowerCase() {} String toUpperCase() {} String replace() {}
  String replaceAll() {} String toString() {} String[] split() {} char[] toCharArray() {} byte[] getBytes() {}
}
class StringBuilder extends CharSequence { StringBuilder append() {} String toString() {} int length() {} }
class Class<T> { T cast() {} T newInstance() {} T[] getEnumConstants() {} String getName() {} }
interface Function<T, R> { R apply(T t); }
interface UnaryOperator<T> { T apply(T t); }
interface BiFunction<T, U, R> { R apply(T t, U u); }
interface Consumer<T> { void accept(T t); }
interface BiConsumer<T, U> { void accept(T t, U u); }
interface Predicate<T> { boolean test(T t); }
interface Supplier<T> { T get(); }
interface Callable<T> { T call(); }
interface Comparator<T> { int compare(T a, T b); }
class Iterator<T> { T next() {} T previous() {} }
class ListIterator<T> extends Iterator<T> {}
class Iterable<T> { T __element; Iterator<T> iterator() {} void forEach(Consumer<T> action) {} }
class Collection<T> extends Iterable<T> {
  int size() {} boolean isEmpty() {} boolean contains() {} Stream<T> stream() {} Stream<T> parallelStream() {}
  boolean removeIf(Predicate<T> test) {} <A> A[] toArray(A[] into) {}
}
class List<T> extends Collection<T> {
  T get() {} T set() {} T remove() {} T getFirst() {} T getLast() {} List<T> subList() {} ListIterator<T> listIterator() {}
  void sort(Comparator<T> order) {} static <E> List<E> of(E... items) {}
}
class ArrayList<T> extends List<T> { ArrayList(Collection<T> items) {} }
class AbstractList<T> extends List<T> {}
class CopyOnWriteArrayList<T> extends List<T> {}
class Set<T> extends Collection<T> { static <E> Set<E> of(E... items) {} }
class HashSet<T> extends Set<T> { HashSet(Collection<T> items) {} }
class LinkedHashSet<T> extends Set<T> {}
class TreeSet<T> extends Set<T> {}
class AbstractSet<T> extends Set<T> {}
class Queue<T> extends Collection<T> { T poll() {} T peek() {} T remove() {} T take() {} }
class Deque<T> extends Queue<T> {
  T pop() {} T getFirst() {} T getLast() {} T peekFirst() {} T peekLast() {} T pollFirst() {} T pollLast() {}
  T removeFirst() {} T removeLast() {}
}
class ArrayDeque<T> extends Deque<T> {}
class BlockingQueue<T> extends Queue<T> {}
class PriorityQueue<T> extends Queue<T> {}
class LinkedList<T> extends List<T> implements Deque<T> {}
class Stack<T> extends List<T> implements Deque<T> {}
class Map<K, V> {
  class Entry<K, V> { K getKey() {} V getValue() {} }
  V get() {} V put() {} V remove() {} V getOrDefault() {} V putIfAbsent() {} int size() {}
  V computeIfAbsent(K key, Function<K, V> make) {} void forEach(BiConsumer<K, V> action) {}
  Set<K> keySet() {} Collection<V> values() {} Set<Entry<K, V>> entrySet() {}
}
class HashMap<K, V> extends Map<K, V> {}
class LinkedHashMap<K, V> extends Map<K, V> {}
class TreeMap<K, V> extends Map<K, V> {}
class AbstractMap<K, V> extends Map<K, V> {}
class EnumMap<K, V> extends Map<K, V> {}
class IdentityHashMap<K, V> extends Map<K, V> {}
class ConcurrentMap<K, V> extends Map<K, V> {}
class ConcurrentHashMap<K, V> extends ConcurrentMap<K, V> {}
class Optional<T> {
  T get() {} T orElse() {} T orElseGet() {} T orElseThrow() {} void ifPresent(Consumer<T> action) {}
  <R> Optional<R> map(Function<T, R> map) {} Optional<T> filter(Predicate<T> test) {}
  static <E> Optional<E> of(E value) {} static <E> Optional<E> ofNullable(E value) {}
}
class Stream<T> {
  Stream<T> filter(Predicate<T> test) {} <R> Stream<R> map(Function<T, R> map) {}
  <R> Stream<R> flatMap(Function<T, Stream<R>> map) {} Stream<T> sorted(Comparator<T> order) {}
  Stream<T> distinct() {} Stream<T> limit() {} Stream<T> skip() {} Stream<T> peek(Consumer<T> action) {}
  void forEach(Consumer<T> action) {} boolean anyMatch(Predicate<T> test) {} boolean allMatch(Predicate<T> test) {}
  boolean noneMatch(Predicate<T> test) {} Optional<T> findFirst() {} Optional<T> findAny() {} List<T> toList() {}
  static <E> Stream<E> of(E... items) {}
}
class ThreadLocal<T> { T get() {} }
class AtomicReference<T> { T get() {} }
class WeakReference<T> { T get() {} }
class SoftReference<T> { T get() {} }
class Future<T> { T get() {} }
class Objects { static <T> T requireNonNull(T value, Object... message) {} }
class Arrays { static <T> List<T> asList(T... items) {} static <T> Stream<T> stream(T[] items) {} }
`;
