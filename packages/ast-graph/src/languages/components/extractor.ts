import type { Extractor } from "../language.js";
import { refuseDeepBrackets } from "../typescript/extractor.js";
import { loadParser, type ScriptParser } from "../typescript/parsers.js";
import { type ComponentSyntax, typescript } from "../typescript/typescript.js";
import { ASTRO_MARKUP, AstroReader, frontMatterOf } from "./astro.js";
import { ComponentFacts } from "./component-facts.js";
import type { ComponentReader, ComponentSource, Script } from "./component-reader.js";
import { attributeOf, type MarkupSyntax, type Tag, type Token } from "./markup.js";
import { MarkupScanner } from "./markup-scanner.js";
import { SnippetParser } from "./snippet-parser.js";
import { SVELTE_MARKUP, SvelteReader } from "./svelte.js";
import { VUE_MARKUP, VueReader } from "./vue.js";

const FRAMEWORKS: Record<
  ComponentSyntax,
  { markup: MarkupSyntax; Reader: new (source: ComponentSource) => ComponentReader }
> = {
  vue: { markup: VUE_MARKUP, Reader: VueReader },
  svelte: { markup: SVELTE_MARKUP, Reader: SvelteReader },
  astro: { markup: ASTRO_MARKUP, Reader: AstroReader },
};
const SCRIPT_TYPES = /^(module|(text|application)\/(java|type)script|text\/(babel|partytown)|ts)?$/;

export async function loadComponentExtractor(framework: ComponentSyntax, parserName?: string): Promise<Extractor> {
  const [ts, tsx, jsx] = await Promise.all((["ts", "tsx", "jsx"] as const).map((each) => loadParser(each, parserName)));
  const { markup, Reader } = FRAMEWORKS[framework];
  return (source) => {
    refuseDeepBrackets(source);
    const frontMatter = framework === "astro" ? frontMatterOf(source) : undefined;
    const tokens = new MarkupScanner(source, markup, frontMatter?.end ?? 0).scan();
    const tags = tokens.filter((token) => isScript(token, source));
    const languages = framework === "astro" ? ["ts"] : tags.map((tag) => attributeOf(tag, "lang", source) ?? "js");
    const isJavaScript = !languages.some((language) => /^(tsx?|typescript)$/.test(language));
    const typed = languages.includes("tsx") ? tsx : ts;
    const parser = new SnippetParser((isJavaScript ? jsx : typed) as ScriptParser);

    const facts = new ComponentFacts(source, typescript);
    const regions = [{ tag: undefined, span: frontMatter }, ...tags.map((tag) => ({ tag, span: tag.content }))];
    const scripts = regions.flatMap(({ tag, span }): Script[] =>
      tag || span ? [{ tag, body: span ? parser.script(facts.text.of(span), span.start) : [] }] : [],
    );
    const scriptComments = parser.comments.length;
    const reader = new Reader({ facts, parser, isJavaScript });
    // As a function, the module can be called by a tag, and its result is what `InstanceType` and `bind:this` give.
    facts.module.parameters = [];
    facts.module.value = reader.read(scripts, tokens);
    reader.export("default", facts.module.term);
    for (const comment of parser.comments.slice(scriptComments)) facts.words.comment(comment);
    for (const { position, message } of parser.errors) facts.error(position, message);
    return facts.finish();
  };
}

function isScript(token: Token, source: string): token is Tag {
  return token.type === "tag" && token.name === "script" && SCRIPT_TYPES.test(attributeOf(token, "type", source) ?? "");
}
