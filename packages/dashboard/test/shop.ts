import { createRepository } from "../../../test/support/repository.js";

const checkout = (payment: string) => `from shop.billing.invoices import issue_invoice
from shop.billing.payments import charge
from shop.stock.shelves import release, reserve


def place_order(cart, customer):
    """Reserve the stock, take the payment and issue the invoice."""
    reservation = reserve(cart.items)
${payment}
    return issue_invoice(customer, cart, payment)
`;

const guarded = (call: string) => `    try:
        payment = ${call}
    except TimeoutError:
        release(reservation)
        raise`;

const record = (title: string, status: string, decision: string, more = "") =>
  `# ${title}\n\n- Status: ${status}\n${more}\n## Decision\n\n${decision}\n`;

/** A small project with a history, tickets and decisions that all lead to `place_order`. */
export function createShop() {
  const shop = createRepository();
  const ticket = (id: string, title: string, status: string, more = "") =>
    shop.write({ [`tickets/${id}_work.md`]: `# ${title}\n\n**Status**: ${status}\n${more}\n` });
  ticket("0001", "Let customers check out", "Done");
  ticket("0002", "Stock stays reserved after a timeout", "Done", "**Depends On**: 0001");
  ticket("0003", "A retried order is charged twice", "Done", "**Depends On**: 0002");
  ticket("0004", "Refund an order", "Open", "**Depends On**: 0003\n\n- [x] Design\n- [ ] Build");
  ticket("0005", "Refund part of an order", "Open", "**Depends On**: 0004");
  shop.commit("Place orders\n\nTicket: 0001", {
    "shop/__init__.py": "",
    "shop/billing/invoices.py": "def issue_invoice(customer, cart, payment):\n    return [customer, cart, payment]\n",
    "shop/billing/payments.py":
      "def send(request):\n    return request\n\n\ndef charge(customer, total, key=None):\n    return send([customer, total, key])\n",
    "shop/stock/shelves.py":
      "def reserve(items):\n    return list(items)\n\n\ndef release(reservation):\n    reservation.clear()\n",
    "shop/orders/checkout.py": checkout("    payment = charge(customer, cart.total)"),
    "shop/orders/renewals.py":
      "from shop.orders.checkout import place_order\n\n\ndef renew_subscription(plan):\n    return place_order(plan.cart, plan.customer)\n",
    "shop/web/routes.py":
      "from shop.orders.checkout import place_order\n\n\nclass Orders:\n    def post(self, request):\n        return place_order(request.cart, request.customer)\n\n    def repeat(self, order):\n        return place_order(order.cart, order.customer)\n",
    "docs/adr/0001-never-retry-a-charge.md": record(
      "Never retry a charge",
      "superseded by ADR-0002",
      "A retry may bill twice.",
    ),
  });
  shop.commit("Release the stock when the payment times out\n\nTicket: 0002", {
    "shop/orders/checkout.py": checkout(guarded("charge(customer, cart.total)")),
  });
  shop.commit("Send the cart's id with each charge\n\nTicket: 0003", {
    "shop/orders/checkout.py": checkout(guarded("charge(customer, cart.total, key=cart.id)")),
    "docs/adr/0002-key-every-charge.md": record(
      "Give every charge an idempotency key",
      "accepted",
      "The provider drops a repeated key, so a retry is safe.",
      "- Ticket: 0003\n- Affects: `place_order`, `shop/billing/payments.py`\n",
    ),
  });
  return shop;
}
