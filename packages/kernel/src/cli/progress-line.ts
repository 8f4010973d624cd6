import type { Progress } from "../operations/operation.js";
import { oneLine } from "../text/clip.js";

const REDRAW_MS = 100;
const ERASE_LINE = "\r\u001b[2K";

/** One line on stderr that is redrawn as work advances. Silent unless stderr is a terminal. */
export function createProgressLine(): { update(progress: Progress): void; clear(): void } {
  let drawnAt = performance.now();
  let visible = false;
  return {
    update({ message, done, total }) {
      if (performance.now() - drawnAt < REDRAW_MS || !process.stderr.isTTY) return;
      drawnAt = performance.now();
      visible = true;
      process.stderr.write(
        `${ERASE_LINE}${oneLine(message)} ${total > 0 ? `${Math.floor((100 * done) / total)}%` : ""}`,
      );
    },
    clear() {
      if (visible) process.stderr.write(ERASE_LINE);
    },
  };
}
