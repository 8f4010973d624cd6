export const pythonProject = {
  "pyproject.toml": '[project]\nname = "shop"\n',
  "src/shop/__init__.py": `from .models import Item as Product
from .stock import *
from . import billing
`,
  "src/shop/models.py": `from typing import Generic, Self, TypeVar, overload

T = TypeVar("T")

class Base:
    def __init__(self, name: str):
        self.name = name
    def save(self) -> Self:
        self.validate()  # => shop.models.Base.validate
        return self
    def validate(self): ...
    @classmethod
    def load(cls):
        return cls("x")  # => shop.models.Base

class Item(Base):
    def validate(self):
        super().validate()  # => shop.models.Base.validate
    def price(self): ...
    @property
    def shelf(self) -> "Shelf[Item]": ...
    @shelf.setter
    def shelf(self, value): ...

class Shelf(Generic[T]):
    def top(self) -> T: ...
    def get(self): ...

@overload
def find(key: int) -> Item: ...
@overload
def find(key: str) -> Shelf[Item]: ...
def find(key): ...
`,
  "src/shop/stock.py": `from .models import Item, Shelf
__all__ = ["Store", "count"]

class Store:
    def __init__(self):
        self.shelf = Shelf()  # => shop.models.Shelf
        self.items: dict[str, Item] = {}
    def __enter__(self):
        return self
    def first(self):
        return self.items["a"]

def count(): ...
def hidden(): ...
`,
  "src/shop/billing.py": `import json
from shop.models import Item, find

def dumps(value): ...

try:
    from fast import total
except ImportError:
    def total(): ...

def bill(items: list[Item], anything, settings: dict):
    json.dumps(items)
    settings.get("a")
    anything.price()
    for item in items:
        item.price()  # => shop.models.Item.price
    [each.save().price() for each in sorted(items)]  # => shop.models.Base.save shop.models.Item.price
    if isinstance(anything, Item):
        anything.shelf.top().price()  # => shop.models.Item.price shop.models.Shelf.top
    def inner():
        return find("a").get()  # => shop.models.Shelf.get shop.models.find
    total()  # => shop.billing.total
    return inner()  # => shop.billing.bill.inner

def shadowed(find):
    find(1)
`,
  "tests/test_shop.py": `import shop
import shop.models as models
from shop import *

def test_store():
    shop.Product("a").price()  # => shop.models.Item shop.models.Item.price
    shop.billing.dumps(1)  # => shop.billing.dumps
    models.Item.load().price()  # => shop.models.Base.load shop.models.Item.price
    with Store() as store:  # => shop.stock.Store
        store.shelf.get()  # => shop.models.Shelf.get
        store.first().price()  # => shop.models.Item.price shop.stock.Store.first
    count()  # => shop.stock.count
    hidden()
`,
};
