/** Projects whose tests reach the code in ways that no plain call shows. */
export const testedProjects = {
  pytest: {
    "pyproject.toml": "[tool.pytest.ini_options]\n",
    "shop/__init__.py": "",
    "shop/cart.py": `class Cart:
    def add(self, item):
        return 1
    @property
    def size(self):
        return 2
    def __len__(self):
        return 3
    def weigh(self):
        return 4

class Crate:
    def weigh(self):
        return 5

def postage(parcel):
    return parcel.weigh()

def connect():
    return 6

def unused():
    # Kept for now.
    return 7
`,
    "shop/migrations/0001_start.py": "def forwards():\n    return 8\noperations = [forwards]\n",
    "tests/conftest.py": `import pytest
from shop.cart import Cart
@pytest.fixture
def cart():
    yield Cart()
`,
    "tests/test_add.py": "def test_adds(cart):\n    cart.add(1)\ndef test_nothing(): ...\n",
    "tests/test_size.py": "def test_size(cart):\n    assert cart.size\n",
    "tests/test_postage.py": `from shop.cart import Cart, postage
def test_postage():
    postage(Cart())
`,
    "tests/store/conftest.py": `import pytest
from shop.cart import Crate, connect
@pytest.fixture(autouse=True)
def database():
    connect()
@pytest.fixture(name="cart")
def crate():
    return Crate()
`,
    "tests/store/test_store.py": "def test_weighs(cart):\n    cart.weigh()\n",
  },
  vitest: {
    "web/package.json": '{ "devDependencies": { "vitest": "4" } }',
    "web/price.ts": "export function price() {\n  return 1;\n}\n",
    "web/bill.ts": 'import { price } from "./price";\nexport const bill = () => price();\n',
    "web/price.test.ts": `import { price } from "./price";
describe("price", () => {
  it("is never negative", () => price());
  it("has a currency", () => {});
});
`,
    "web/it's billed.test.ts": 'import { bill } from "./bill";\ntest("bills", () => bill());\n',
    "web/alone.test.ts": 'import { bill } from "./bill";\nvi.mock("./price");\ntest("bills", () => bill());\n',
  },
};
