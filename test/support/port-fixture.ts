/** A Python codebase, and its unfinished port to TypeScript. */
export const ORIGINAL = {
  "shop/__init__.py": "",
  "shop/billing.py": `class Invoice:
    def issue(self): return Ledger().book()
class Ledger:
    def book(self): return 1
def round_up(x): return x + 1
`,
  "shop/core.py": `import requests
class Entity:
    def get_id(self): return 1
class Mailer:
    def send(self, text): return requests.post(text)
class Store:
    def save(self, item): return item
def make_slug(text): return text.lower()
`,
  "shop/order.py": `import os
from shop.billing import Invoice
from shop.core import Entity, Mailer
class Order(Entity):
    def __init__(self, mailer: Mailer):
        self.mailer = mailer
        self.region = os.environ.get("SHOP_REGION")
    def total_price(self):
        a = 1
        b = 2
        c = a + b
        return c
    def ship(self):
        if not self.region: raise ValueError("region")
        if self.mailer: self.mailer.send("shipped")
    def cancel(self): return Invoice().issue()
    def refund(self): raise NotImplementedError
    @field_validator("total")
    def check_total(cls, value): raise ValueError(value)
class Basket:
    def add_item(self, item): return item
    def remove_item(self, item): return item
`,
};

export const PORT = {
  "map.yaml": `classes:
  - source: core.Store
    target: Repository
    methods: { save: persist }
modules: { requests: axios }
tier_assignments: { shop: 2, shop.billing: 1, shop.core: 1 }
`,
  "core.ts": `import axios from "axios";
export class Entity { getId() { return 1; } }
export class Mailer { send(text: string) { throw new Error("not implemented"); } }
export class Repository { persist(item: string) { return item; } }
export class Extra { only() { return axios; } }
export function makeSlug(text: string) { return text.toLowerCase(); }
`,
  "order.ts": `import { Entity, Mailer } from "./core";
export class Order extends Entity {
  constructor(private mailer: Mailer) { super(); }
  totalPrice() { return 3; }
  ship() { const a = 1; this.mailer.send("shipped"); return a; }
  cancel() {}
  track() { return 1; }
}
export class Cart {
  addItem(item: string) { return item; }
  removeItem(item: string) { return item; }
}
`,
};
