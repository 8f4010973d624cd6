export const nuxtProject = {
  "package.json": '{ "name": "site" }',
  "tsconfig.json": '{ "extends": "./.nuxt/tsconfig.json" }',
  "nuxt.config.ts": `export default defineNuxtConfig({
  modules: ["shadcn-nuxt"],
  shadcn: { prefix: "" },
  pwa: { srcDir: "worker" },
  alias: { "#ui": "./app/kit" },
  imports: { dirs: ["composables/deep/**"] },
  components: [{ path: "~/kit", prefix: "Kit", pathPrefix: false }, "~/components"],
});
`,
  "layers/base/nuxt.config.ts": "export default defineNuxtConfig({});\n",
  "layers/base/composables/brand.ts": `export function useBrand() {
  useUser(); // => app.composables.user.useUser
}
`,
  "app/composables/user.ts": `export function useUser() {}
function hidden() {}
function inner() {}
export { inner as useRenamed };
export * from "../lib/more";
`,
  "app/lib/more.ts": "export function useMore() {}\n",
  "app/composables/use-clock.ts": "export default function () {}\n",
  "app/composables/deep/er/cart.ts": "export const useCart = () => {};\n",
  "app/utils/text.ts": "export function shout() {}\n",
  "shared/utils/slug.ts": "export function slug() {}\n",
  "app/components/user/UserCard.vue": "<template><p /></template>\n",
  "app/components/base/form/Input.client.vue": "<template><p /></template>\n",
  "app/components/ui/badge/index.ts": 'export { default as Badge } from "./Badge.vue";\n',
  "app/components/ui/badge/Badge.vue": "<template><p /></template>\n",
  "app/components/nav/Index.vue": "<template><p /></template>\n",
  "app/kit/inputs/Switch.vue": "<template><p /></template>\n",
  "app/plugins/track.ts": `export default defineNuxtPlugin(() => {
  function track() {}
  return { provide: { track } };
});
`,
  "app/app.vue": `<script setup lang="ts">
import { shout as loud } from "~/utils/text";
import { useCart as cart } from "#imports";
import Switch from "#ui/inputs/Switch.vue";
useUser(); useRenamed(); // => app.composables.user.useUser app.composables.user.inner
useMore(); useClock(); // => app.lib.more.useMore app.composables.use-clock.default
loud(); cart(); // => app.utils.text.shout app.composables.deep.er.cart.useCart
useBrand(); slug(); // => layers.base.composables.brand.useBrand shared.utils.slug.slug
useNuxtApp().$track(); // => app.plugins.track.default.track
hidden(); query(); useRoute();
function local(useUser) {
  useUser();
}
</script>
<template>
  <UserCard :title="shout()" /> // => app.components.user.UserCard app.utils.text.shout
  <lazy-base-form-input @done="$track" /> // => app.components.base.form.Input.client app.plugins.track.default.track
  <Nav /><KitSwitch /> // => app.components.nav.Index app.kit.inputs.Switch
  <Badge /> // => app.components.ui.badge.Badge
  <Switch /> // => app.kit.inputs.Switch
  <Card /><NuxtLink />
</template>
`,
  "server/utils/db/query.ts": "export function query() {}\n",
  "server/tasks/sweep.ts": `import { shout } from "~~/app/utils/text";
query(); slug(); // => server.utils.db.query.query shared.utils.slug.slug
shout(); // => app.utils.text.shout
useUser();
`,
};
