import { useEffect, useState } from "preact/hooks";

export interface StoredValue {
  get(): string | null;
  set(value: string | null): void;
  /** The value, for a component that is drawn again when it changes in any tab. */
  use(): string | null;
}

export function storedValue(name: string): StoredValue {
  const key = `worklore.${name}`;
  const get = (): string | null => localStorage.getItem(key);
  return {
    get,
    set(value) {
      if (value) localStorage.setItem(key, value);
      else localStorage.removeItem(key);
      dispatchEvent(new Event("storage"));
    },
    use: () => useWindowValue("storage", get),
  };
}

/** A value that is read again on each such event of the window. */
export function useWindowValue<Value>(event: "storage" | "hashchange", read: () => Value): Value {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = (): void => setValue(read());
    update();
    addEventListener(event, update);
    return () => removeEventListener(event, update);
  }, [event, read]);
  return value;
}
