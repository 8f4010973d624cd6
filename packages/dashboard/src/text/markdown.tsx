import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

// HTML in the text is not parsed, and so is shown as it was written.
const parser = new MarkdownIt({ html: false });
const LEAVES_THE_PAGE = /^(https?|mailto):/i;

export function Markdown({ text }: { text: string }): VNode {
  return <div class="prose">{useMemo(() => toNodes(parser.parse(text, {})), [text])}</div>;
}

function toNodes(tokens: Token[]): ComponentChildren[] {
  const root: ComponentChildren[] = [];
  const open: { token: Token; children: ComponentChildren[] }[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.hidden) continue;
    if (token.nesting === 1) {
      open.push({ token, children: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    const siblings = open.at(-1)?.children ?? root;
    if (closed) siblings.push(toElement(closed.token, closed.children));
    else if (token.type === "inline") siblings.push(toInline(token, open.at(-1)?.token.tag === "li"));
    // Lines such as `**Priority**: High` are fields, and not one wrapped sentence.
    else if (token.type === "softbreak" && startsBold(tokens.slice(index + 1, index + 3))) siblings.push(<br />);
    else siblings.push(toLeaf(token));
  }
  return root;
}

function startsBold(tokens: Token[]): boolean {
  return tokens.find(({ type, content }) => type !== "text" || content)?.type === "strong_open";
}

function toInline({ children }: Token, isListItem: boolean): ComponentChildren {
  const [first, ...rest] = toNodes(children ?? []);
  const task = isListItem && typeof first === "string" && /^\[([ xX])\] (.*)/s.exec(first);
  return [task ? [<input type="checkbox" checked={task[1] !== " "} disabled />, task[2]] : first, ...rest];
}

function toElement(token: Token, children: ComponentChildren[]): ComponentChildren {
  if (token.tag === "ol") return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
  // The page's own headings stay above those of the text.
  if (token.type === "heading_open") return h(token.tag <= "h2" ? "h3" : "h4", null, children);
  if (token.tag !== "a") return h(token.tag, null, children);
  const target = token.attrGet("href") ?? "";
  if (!LEAVES_THE_PAGE.test(target)) return <span title={target}>{children}</span>;
  return (
    <a href={target} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** An image is its description, since loading it would be a request to somewhere else. */
function toLeaf({ type, content }: Token): ComponentChildren {
  if (type === "code_inline") return <code>{content}</code>;
  if (type === "fence" || type === "code_block") return <pre>{content}</pre>;
  if (type === "softbreak") return "\n";
  if (type === "hardbreak") return <br />;
  return type === "hr" ? <hr /> : content;
}
