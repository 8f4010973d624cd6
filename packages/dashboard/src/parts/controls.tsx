import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hrefWith, setParams } from "../navigation/route.js";
import { Icon } from "./icon.js";

/** Browsers limit how often an address may change. */
const TYPING_PAUSE_MS = 150;

/** Keeps what is typed in the address, as `q`. */
export function SearchBox({ label, value = "" }: { label: string; value: string | undefined }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (field.current && timer.current === 0 && field.current.value.trim() !== value) field.current.value = value;
  }, [value]);
  const onInput = (): void => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      timer.current = 0;
      setParams({ q: field.current?.value.trim() });
    }, TYPING_PAUSE_MS);
  };
  return (
    <label class="search">
      <Icon name="search" />
      <input ref={field} type="search" aria-label={label} placeholder={label} maxLength={500} onInput={onInput} />
      <kbd>/</kbd>
    </label>
  );
}

interface ToggleProps {
  param: string;
  value: string | undefined;
  /** The label for when the parameter is absent. */
  off: string;
  on: [value: string, label: string];
}

/** Sets or clears a parameter of the address. */
export function Toggle({ param, value = "", off, on }: ToggleProps): VNode {
  return (
    <span class="choice">
      {[["", off], on].map(([option, label]) => (
        <a key={option} href={hrefWith({ [param]: option })} aria-current={option === value}>
          {label}
        </a>
      ))}
    </span>
  );
}
