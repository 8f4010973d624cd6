import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { href } from "../navigation/route.js";
import { Panel } from "../parts/panel.js";
import type { Overlay } from "./app.js";
import { Dialog } from "./dialog.js";
import { SECTIONS } from "./sections.js";
import { toggleTheme } from "./theme.js";

const HELP = [
  ["Ctrl K", "Search tickets, decisions and symbols"],
  ["/", "Search this page"],
  ...SECTIONS.map(({ key, label }) => [`g ${key}`, `Go to ${label}`]),
  ["j k", "Next and previous item; Enter opens it"],
  ["t", "Switch theme"],
  ["?", "Show this list"],
];

export function useKeys(open: (overlay: Overlay) => void): void {
  useLayoutEffect(() => {
    let isGoing = false;
    const actionOf = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): (() => void) | undefined => {
      const wasGoing = isGoing;
      isGoing = false;
      if ((ctrlKey || metaKey) && key === "k") return () => open("palette");
      if (ctrlKey || metaKey || altKey || document.querySelector("dialog")) return undefined;
      const element = target as HTMLElement;
      if (element.matches("input[type=search]") && key === "ArrowDown") return () => step(1);
      if (element.matches("input, textarea, select")) return key === "Escape" ? () => element.blur() : undefined;
      const section = wasGoing && SECTIONS.find((each) => each.key === key);
      if (section) return () => location.assign(href(section.views[0]));
      isGoing = key === "g";
      const search = document.querySelector<HTMLElement>("main input[type=search]");
      return {
        "/": () => (search ? search.focus() : open("palette")),
        "?": () => open("keys"),
        j: () => step(1),
        k: () => step(-1),
        t: toggleTheme,
      }[key];
    };
    const onKey = (event: KeyboardEvent): void => {
      const action = actionOf(event);
      if (action) event.preventDefault();
      action?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [open]);
}

function step(by: 1 | -1): void {
  const items = [...document.querySelectorAll<HTMLElement>("main [data-step]")];
  items[Math.max(0, items.indexOf(document.activeElement as HTMLElement) + by)]?.focus();
}

export function KeyHelp({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog label="Keyboard shortcuts" onClose={onClose}>
      <Panel title="Keyboard shortcuts">
        {HELP.map(([keys, meaning]) => (
          <p class="row" key={keys}>
            <span class="row-text">{meaning}</span>
            {keys?.split(" ").map((key) => (
              <kbd>{key}</kbd>
            ))}
          </p>
        ))}
      </Panel>
    </Dialog>
  );
}
