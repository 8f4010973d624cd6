export const PRELUDE = `
trait Iterator<T> {
    fn into_iter(self) -> Iterator<T>;
    fn next(self) -> Option<T>; fn last(self) -> Option<T>; fn nth(self) -> Option<T>; fn peek(self) -> Option<T>;
    fn min(self) -> Option<T>; fn max(self) -> Option<T>;
    fn find(self, test: Fn(T)) -> Option<T>; fn max_by_key(self, key: Fn(T)) -> Option<T>; fn min_by_key(self, key: Fn(T)) -> Option<T>;
    fn map<U>(self, map: Fn(T) -> U) -> Iterator<U>;
    fn filter_map<U>(self, map: Fn(T) -> Option<U>) -> Iterator<U>;
    fn find_map<U>(self, map: Fn(T) -> Option<U>) -> Option<U>;
    fn flat_map<U>(self, map: Fn(T) -> Iterator<U>) -> Iterator<U>;
    fn filter(self, test: Fn(T)) -> Iterator<T>; fn take_while(self, test: Fn(T)) -> Iterator<T>;
    fn skip_while(self, test: Fn(T)) -> Iterator<T>; fn inspect(self, visit: Fn(T)) -> Iterator<T>;
    fn any(self, test: Fn(T)) -> bool; fn all(self, test: Fn(T)) -> bool; fn position(self, test: Fn(T));
    fn for_each(self, visit: Fn(T)); fn fold<A>(self, initial: A, fold: Fn(A, T)) -> A;
    fn enumerate(self) -> Iterator<(usize, T)>; fn zip<U>(self, other: Iterator<U>) -> Iterator<(T, U)>;
    fn rev(self) -> Iterator<T>; fn skip(self) -> Iterator<T>; fn take(self) -> Iterator<T>; fn chain(self) -> Iterator<T>;
    fn cloned(self) -> Iterator<T>; fn copied(self) -> Iterator<T>; fn peekable(self) -> Iterator<T>; fn by_ref(self) -> Iterator<T>;
    fn collect<B = Vec<T>>(self) -> B;
}
trait IntoIterator<T> { fn into_iter(self) -> Iterator<T>; }
trait Into<T> { fn into(self) -> T; }
trait AsRef<T> { fn as_ref(self) -> T; }
trait __Fallible<T>: IntoIterator<T> {
    fn unwrap(self) -> T; fn expect(self) -> T; fn unwrap_or(self) -> T; fn unwrap_or_else(self) -> T; fn unwrap_or_default(self) -> T;
    fn as_ref(self) -> Self; fn as_mut(self) -> Self; fn as_deref(self) -> Self; fn cloned(self) -> Self; fn copied(self) -> Self;
    fn or(self) -> Self; fn or_else(self) -> Self; fn iter(self) -> Iterator<T>;
    fn map_or<U>(self, default: U, map: Fn(T) -> U) -> U; fn map_or_else<U, D>(self, default: D, map: Fn(T) -> U) -> U;
    fn and_then<R>(self, next: Fn(T) -> R) -> R; fn context(self) -> Result<T>; fn with_context(self) -> Result<T>;
}
trait Option<T>: __Fallible<T> {
    fn map<U>(self, map: Fn(T) -> U) -> Option<U>; fn filter(self, test: Fn(T)) -> Self; fn is_some_and(self, test: Fn(T)) -> bool;
    fn take(self) -> Self; fn ok_or(self) -> Result<T>; fn ok_or_else(self) -> Result<T>; fn get_or_insert_with(self) -> T;
}
trait Result<T, E>: __Fallible<T> {
    fn map<U>(self, map: Fn(T) -> U) -> Result<U, E>; fn map_err<F>(self, map: Fn(E) -> F) -> Result<T, F>;
    fn ok(self) -> Option<T>; fn err(self) -> Option<E>; fn unwrap_err(self) -> E;
}
fn Some<T>(value: T) -> Option<T>;
fn Ok<T>(value: T) -> Result<T>;
trait Vec<T>: IntoIterator<T> {
    fn new() -> Self; fn with_capacity() -> Self; fn index(self) -> T;
    fn iter(self) -> Iterator<T>; fn iter_mut(self) -> Iterator<T>; fn drain(self) -> Iterator<T>;
    fn windows(self) -> Iterator<Vec<T>>; fn chunks(self) -> Iterator<Vec<T>>;
    fn get(self) -> Option<T>; fn get_mut(self) -> Option<T>; fn first(self) -> Option<T>; fn last(self) -> Option<T>;
    fn last_mut(self) -> Option<T>; fn pop(self) -> Option<T>; fn pop_front(self) -> Option<T>; fn pop_back(self) -> Option<T>;
    fn front(self) -> Option<T>; fn back(self) -> Option<T>; fn remove(self) -> T; fn as_slice(self) -> Self; fn to_vec(self) -> Self;
    fn retain(self, test: Fn(T)); fn sort_by(self, order: Fn(T, T)); fn sort_by_key(self, key: Fn(T)); fn len(self) -> usize;
}
trait __Entry<V> { fn or_insert(self) -> V; fn or_insert_with(self) -> V; fn or_default(self) -> V; }
trait HashMap<K, V>: IntoIterator<(K, V)> {
    fn index(self) -> V; fn get(self) -> Option<V>; fn get_mut(self) -> Option<V>; fn remove(self) -> Option<V>;
    fn entry(self) -> __Entry<V>; fn keys(self) -> Iterator<K>; fn values(self) -> Iterator<V>; fn values_mut(self) -> Iterator<V>;
    fn iter(self) -> Iterator<(K, V)>; fn iter_mut(self) -> Iterator<(K, V)>;
}
trait Box<T> { fn new(value: T) -> Box<T>; fn deref(self) -> T; fn as_ref(self) -> T; fn as_mut(self) -> T; }
trait Arc<T> { fn new(value: T) -> Arc<T>; fn deref(self) -> T; fn as_ref(self) -> T; }
trait RefCell<T> { fn new(value: T) -> RefCell<T>; fn borrow(self) -> T; fn borrow_mut(self) -> T; fn get_mut(self) -> T; fn into_inner(self) -> T; }
trait Cell<T> { fn new(value: T) -> Cell<T>; fn get(self) -> T; }
trait OnceCell<T> { fn get(self) -> Option<T>; fn get_or_init(self) -> T; }
trait Mutex<T> { fn new(value: T) -> Mutex<T>; fn lock(self) -> Result<T>; fn read(self) -> Result<T>; fn write(self) -> Result<T>; }
use {Vec as VecDeque, Vec as HashSet, Vec as BTreeSet, Vec as BinaryHeap, HashMap as BTreeMap, Arc as Rc, Arc as Cow, Arc as Pin};
use {Arc as LazyLock, Arc as Ref, Arc as RefMut, Arc as MutexGuard, Mutex as RwLock, OnceCell as OnceLock};
use {Iterator as Iter, Iterator as IntoIter, Iterator as DoubleEndedIterator, Iterator as ExactSizeIterator};
fn take<T>(place: T) -> T;
fn replace<T>(place: T) -> T;
`;
