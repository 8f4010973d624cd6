import { createHash } from "node:crypto";
import { type Guide, renderSteps } from "../guidance.js";
import type { Draft } from "./draft.js";

export function skillPath(folder: string, guide: Guide): string {
  return `${folder}/${skillName(guide)}/SKILL.md`;
}

export function setSkill(draft: Draft, guide: Guide, isWanted: boolean): void {
  // git may have changed the line ends.
  const found = draft.text?.replaceAll("\r\n", "\n");
  if (found !== undefined && found !== withChecksum(found.slice(0, found.lastIndexOf("<!--")))) {
    draft.report("keep", "skill", "it has your own edits");
    return;
  }
  const wanted = isWanted ? withChecksum(renderSkill(guide)) : undefined;
  if (found === wanted) return;
  draft.text = wanted;
  if (found === undefined) draft.report("add", "skill");
  else draft.report(isWanted ? "update" : "remove", "skill");
}

function skillName(guide: Guide): string {
  return `worklore-${guide.name}`;
}

function renderSkill(guide: Guide): string {
  const frontMatter = `---\nname: ${skillName(guide)}\ndescription: ${JSON.stringify(guide.description)}\n---`;
  return `${frontMatter}\n\nWith the tools of the \`worklore\` MCP server:\n\n${renderSteps(guide)}\n\n`;
}

/** The checksum tells a skill that any release wrote from one that the user has edited. */
function withChecksum(skill: string): string {
  const checksum = createHash("sha1").update(skill).digest("hex").slice(0, 8);
  return `${skill}<!-- From worklore init (${checksum}), which leaves this file alone once it is edited. -->\n`;
}
