import { Caller, Session } from "@worklore/kernel";
import * as workflow from "@worklore/workflow-core";
import { onTestFinished } from "vitest";
import { createRepository, type Files } from "../../../test/support/repository.js";
import * as planner from "../dist/index.js";

const library = { ...workflow, ...planner };
type Library = { [Name in keyof typeof library]: (input?: object) => Promise<ReturnType<typeof JSON.parse>> };

export const SHOP: Files = {
  "shop/__init__.py": "",
  "shop/cart.py": `from shop.money import round_price

class Cart:
    def add_item(self, item):
        self.items.append(item)

    def total(self):
        return round_price(sum(item.price for item in self.items))
`,
  "shop/money.py": `def round_price(amount):
    if amount < 0:
        raise ValueError(f"a price may never be negative: {amount}")
    return round(amount, 2)

def format_currency(amount, currency):
    """Format an amount with its currency symbol."""
    return f"{currency}{amount}"
`,
  "shop/mailer.py": `def send_receipt(address, cart):
    return deliver(address, "Your receipt")

def deliver(address, subject):
    return (address, subject)
`,
  "shop/login.py": `def check_password(user, password):\n    return user.secret == password\n`,
  "tests/test_cart.py": `from shop.cart import Cart\n\ndef test_total():\n    assert Cart().total() == 0\n`,
  "docs/receipts.md": "# Receipts\n\nEach order ends with a receipt by mail.\n",
  "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["requests>=2.20"]\n',
};

/** A committed repository with the library bound to it. */
export function createProject(files: Files = SHOP) {
  const repository = createRepository();
  repository.commit("Start", files);
  return { ...repository, ...openProject(repository.root) };
}

/** Each call of `api` is a new caller, like a command; `connect` gives one that stays, like a server's client. */
export function openProject(cwd: string) {
  const session = new Session({ cwd, beforeCall: workflow.attendCall });
  onTestFinished(() => session.close());
  const bind = (caller: () => Caller) =>
    new Proxy({} as Library, {
      get: (_, name) => (input: object) => Reflect.get(library, name)(input, { session, caller: caller() }),
    });
  const api = bind(() => new Caller());
  return {
    api,
    session,
    locate: async (request: string) => (await api.locateChange({ request })).items,
    plan: (request_description: string, fields = {}) => api.analyzeWorkflowRequest({ request_description, ...fields }),
    start: (request_description: string, fields = {}) => api.startWorkflow({ request_description, ...fields }),
    async finish({ workflow_id, steps }, skipped: string[] = []) {
      for (const { step_id, name } of steps) {
        if (skipped.includes(name)) await api.skipWorkflowStep({ workflow_id, step_id, reason: "not needed" });
        else await api.executeWorkflowStep({ workflow_id, step_id });
      }
      return api.getWorkflowProgress({ workflow_id });
    },
    connect() {
      const caller = new Caller({ isClient: true });
      onTestFinished(() => caller.disconnect());
      return bind(() => caller);
    },
  };
}

export const refusal = (call: Promise<unknown>) =>
  call.then(
    () => "accepted",
    (error) => error.code ?? error,
  );
