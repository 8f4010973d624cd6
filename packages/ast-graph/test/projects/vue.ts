export const vueProject = {
  "package.json": '{ "name": "shop", "devDependencies": { "unplugin-auto-import": "1" } }',
  "vite.config.ts": `import Auto from "unplugin-auto-import/vite";
import Components from "unplugin-vue-components/vite";
import { alias } from "./build/alias";
export default {
  resolve: { alias },
  plugins: [Auto({ imports: ["vue"], dirs: ["src/use/**"] }), Components({ dirs: ["src/ui"] })],
};
`,
  "build/alias.ts": `const source = fileURLToPath(new URL("../src", import.meta.url))
export const alias = { "#src": source, vue: "vue/dist/vue.esm.js" }
`,
  "src/money.ts": `export function format(cents) {}
export function round() {}
export const limit = 3;
export class Item {
  price() {}
  parts(): Item[] {}
}
export const cart = defineStore("cart", {
  state: () => ({ first: new Item() }), // => src.money.Item
  actions: {
    add() {
      this.first.price(); // => src.money.Item.price
      this.save(); // => src.money.cart.save
    },
    save() {},
  },
});
`,
  "src/use/deep/theme.ts": "export const useTheme = () => {};\n",
  "src/ui/price-tag.vue": "<template><b /></template>\n",
  "src/Icon.vue": "<template><i /></template>\n",
  "src/Lazy.vue": "<template><Lazy /></template> // => src.Lazy\n",
  "src/main.ts": `import Icon from "./Icon.vue";
import { round } from "./money";
app.component("AppIcon", Icon);
app.config.globalProperties.$round = round;
`,
  "src/Dialog.vue": `<script setup>
function open() {}
defineExpose({ open });
</script>
`,
  "src/Cart.vue": `<template>
  <ul :title="format(1) &amp;&amp; 1 < 2" @click="pay"> // => src.money.format src.Cart.pay
    <li v-for="(item, index) in items" :key="index" @click.stop="index++; item.price()"> // => src.money.Item.price
      <p v-for="{ price } of item.parts()">{{ price() }}</p> // => src.money.Item.parts src.money.Item.price
      <br>
      <PriceTag v-slot="{ format }">{{ format(1) }}</PriceTag> // => src.ui.price-tag
      {{ format(chosen.price()) }} // => src.money.format src.money.Item.price
    </li>
    <!-- <Dialog /> {{ round() }} -->
    <span v-pre>{{ format(2) }}</span>
    <app-icon :size="$round(useTheme())" /> // => src.Icon src.money.round src.use.deep.theme.useTheme
    <my-dialog ref="dialog" /> // => src.Dialog
    <component :is="MyDialog" /> // => src.Dialog
    <User /><dialog /><el-button />
  </ul>
</template>
<script setup lang="ts">
import { ref } from "vue";
import { cart, format, Item } from "#src/money";
import type { User } from "@/main";
import MyDialog from "./Dialog.vue";
const items = ref<Item[]>([]);
const dialog = ref<InstanceType<typeof MyDialog>>();
defineProps<{ chosen: Item }>();
function pay() {
  dialog.value.open(); // => src.Dialog.open
  cart().add(); // => src.money.cart src.money.cart.add
}
</script>
<style>
ul { width: v-bind("format(3)") } // => src.money.format
</style>
<docs>{{ format(4) }} <Dialog /></docs>
`,
  "src/paging.js": `export default {
  methods: {
    next() {
      this.load();
    },
  },
};
`,
  "src/Orders.vue": `<template>
  <order-dialog @close="load" :total="money(total)" /> // => src.Dialog src.Orders.load src.money.format
  <Later @more="next()" /> // => src.Lazy src.paging.default.next
  {{ round(1) }} {{ first.price() }} {{ reset() }} // => src.money.Item.price src.Orders.setup.reset
</template>
<script>
import OrderDialog from "./Dialog";
import { format, Item, round } from "./money";
import paging from "./paging";
export default {
  components: { OrderDialog, Later: () => import("./Lazy.vue") },
  mixins: [paging],
  data() {
    return { first: new Item() }; // => src.money.Item
  },
  setup() {
    function reset() {}
    return { reset };
  },
  computed: {
    total() {
      return this.$round(this.first.price()); // => src.money.round src.money.Item.price
    },
  },
  watch: { total: "load" }, // => src.Orders.load
  mounted() {
    this.next(); // => src.paging.default.next
    setTimeout(() => this.load()); // => src.Orders.load
  },
  methods: { money: format, load() {} },
};
</script>
`,
};
