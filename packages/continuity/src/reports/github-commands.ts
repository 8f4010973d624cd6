import type { Annotation } from "./annotation.js";

const COMMANDS = { error: "error", warning: "warning", note: "notice" };
const SPECIAL = { inMessage: /[%\r\n]/g, inProperty: /[%\r\n:,]/g };

/** Workflow commands, one a line, which GitHub Actions shows on the lines of a pull request. */
export function toGithubCommands(annotations: readonly Annotation[]): string {
  return annotations.map(toCommand).join("\n");
}

function toCommand({ level, title, message, help, file, line }: Annotation): string {
  const properties = Object.entries({ file, line: file && line, title })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${String(value).replace(SPECIAL.inProperty, encodeURIComponent)}`);
  const text = help ? `${message}\n${help}` : message;
  return `::${COMMANDS[level]} ${properties.join(",")}::${text.replace(SPECIAL.inMessage, encodeURIComponent)}`;
}
