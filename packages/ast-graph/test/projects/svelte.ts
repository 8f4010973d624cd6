export const svelteProject = {
  "package.json": '{ "name": "shop" }',
  "tsconfig.json": '{ "extends": "./.svelte-kit/tsconfig.json" }',
  "svelte.config.js": 'const config = { kit: { alias: { "$ui/*": "src/ui/*" } } };\nexport default config;\n',
  "src/lib/cart.svelte.ts": `import { writable } from "svelte/store";
export class Item {
  price() {}
}
export const chosen = writable<Item>();
export const t = writable();
export function tooltip() {}
export function format(value?) {}
export async function load(): Promise<Item[]> {}
`,
  "src/ui/Row.svelte": `<script context="module">
  export function reset() {}
</script>
<script>
  import { format } from "$lib/cart.svelte";
  export let item;
  export function focus() {}
  $: text = format(item); // => src.lib.cart.svelte.format
</script>
<svelte:self /> // => src.ui.Row
`,
  "src/ui/index.ts": 'export { default as Row } from "./Row.svelte";\n',
  "src/List.svelte": `<script lang="ts">
  import { chosen, format, Item, load, t, tooltip } from "$lib/cart.svelte";
  import * as Ui from "$ui/index";
  import Row, { reset } from "$ui/Row.svelte";
  let items = $state<Item[]>([]);
  let row: Row;
  function save() {
    row.focus(); // => src.ui.Row.focus
  }
</script>
<p use:tooltip={"}"} on:click|once={save} title="a {format(\`}\${1}\`)} b"> // => src.lib.cart.svelte.tooltip src.List.save src.lib.cart.svelte.format
<button onclick={reset} {...format()}>{$t("a")}</button> // => src.ui.Row.reset src.lib.cart.svelte.format src.lib.cart.svelte.t
{#each items as Item[] as item, index (format(index))} // => src.lib.cart.svelte.format
  {@const { price } = item}
  {price() < 1 ? /}/ : $chosen.price()} // => src.lib.cart.svelte.Item.price
{:else}
  <Ui.Row let:format>{format()}</Ui.Row> // => src.ui.Row
{/each}
{#await load() then [first]} // => src.lib.cart.svelte.load
  {first.price()} // => src.lib.cart.svelte.Item.price
{:catch format}
  {format()}
{/await}
{#if format()}{:else if save()}{/if} // => src.lib.cart.svelte.format src.List.save
{#snippet line(each: Item)}
  {@html each.price()} // => src.lib.cart.svelte.Item.price
{/snippet}
{@render line(format())} // => src.lib.cart.svelte.format
<svelte:component this={Row} /> // => src.ui.Row
<style>p { color: red }</style>
`,
  "src/Page.astro": `---
import { format, Item, load } from "./lib/cart.svelte";
import List from "./List.svelte";
interface Props { main: Item }
const items = await load(); // => src.lib.cart.svelte.load
if (!items) return Astro.props.main.price(); // => src.lib.cart.svelte.Item.price
---
<!DOCTYPE html>
<h1 title="{format()}">Don't {items.length > 1 && <b>it's {format()}</b>}</h1> // => src.lib.cart.svelte.format
{items.map((item) => (
  <img alt=\`\${item.price()}\`> <List client:load /> // => src.lib.cart.svelte.Item.price src.List
))}
<script>
  import { tooltip as format } from "./lib/cart.svelte";
  format(); // => src.lib.cart.svelte.tooltip
</script>
<script type="application/ld+json">{ "a": load() }</script>
`,
};
