import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createFolder, createRepository, type Files, writeFiles } from "../../../test/support/repository.js";

/** A repository with one commit. `at` is the options for a library call in it. */
export function project(files: Files = { "README.md": "# App\n" }) {
  const repository = createRepository(files);
  repository.commit("start");
  const addWorktree = (branch: string) => {
    const root = join(createFolder(), `${branch} ü`);
    repository.git("worktree", "add", "-b", branch, root);
    const git = (...args: string[]) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
    const write = (changes: Files) => writeFiles(root, changes);
    const commit = (message: string, changes: Files = {}) => {
      write(changes);
      git("add", "--all");
      git("commit", "--allow-empty", "--message", message);
      return git("rev-parse", "HEAD");
    };
    return { root, git, write, commit, at: { cwd: root } };
  };
  return { ...repository, addWorktree, at: { cwd: repository.root }, data: join(repository.root, ".git", "worklore") };
}

/** A decision record whose `rules` block starts on line 10, so that its first rule is on line 11. */
export function record(rules: string, status = "Accepted") {
  const sections = `# Keep it apart\n\n## Status\n\n${status}\n\n## Decision\n\nOne place does it.\n`;
  return { "docs/adr/0001-apart.md": `${sections}\`\`\`rules\n${rules}\n\`\`\`\n` };
}

export const places = ({ items }) => items.map(({ file, line, what }) => `${file}:${line} ${what}`);

/** The files of a Backlog.md tracker with these titles and descriptions. */
export function backlogOf(tickets: [title: string, description: string][]): Files {
  const files = tickets.map(([title, description], index) => [
    `backlog/tasks/task-${index + 1}.md`,
    `---\nid: TASK-${index + 1}\ntitle: ${title}\nstatus: To Do\n---\n\n${description}\n`,
  ]);
  return Object.fromEntries(files);
}
