import { useLayoutEffect } from "preact/hooks";
import { storedValue } from "./stored-value.js";

const theme = storedValue("theme");

export function useTheme(): void {
  const chosen = theme.use();
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? "";
  }, [chosen]);
}

/** Switches between the system's theme and the other one. */
export function toggleTheme(): void {
  const [system, other] = matchMedia("(prefers-color-scheme: dark)").matches ? ["dark", "light"] : ["light", "dark"];
  theme.set((theme.get() ?? system) === system ? other : null);
}
