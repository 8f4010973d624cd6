import { expect, test } from "vitest";
import { checkRecordDrift, getRecordMappings } from "../dist/index.js";
import { project } from "./support.js";

const LAYERS = {
  "src/order.hpp": `struct OrderRecord : public orm::Base {
  static constexpr int kVersion = 1;
  double unitPrice{0.0};
  uint32_t quantity{0};
  std::string note;
  orm::ForeignKey<CustomerRecord> customer;
  std::vector<LineRecord> lines;
};
BOOST_DESCRIBE_STRUCT(OrderRecord, (orm::Base), (unitPrice, quantity, note, customer, lines));
struct Lonely { int x; };
`,
  "src/bind.cpp": `void bind(py::module_& m) {
  py::class_<shop::OrderRecord> order(m, "Order");
  order.def(py::init<>())
    .def_readonly("id", &shop::OrderRecord::id)
    .def_readonly("unit_price", &shop::OrderRecord::unitPrice)
    // .def_readonly("old", &shop::OrderRecord::old)
    .def_readonly("quantity", &shop::OrderRecord::quantity)
    .def_property_readonly("customer_id", [](const shop::OrderRecord& r) { return r.customer.id; });
  order.def_readonly("note", &shop::OrderRecord::note).def_readonly("lines", &shop::OrderRecord::lines);
}
`,
  "db/2_orders.sql": `CREATE TABLE IF NOT EXISTS "orders" (
  id INTEGER PRIMARY KEY, -- the key, of course
  unit_price NUMERIC(10, 2) NOT NULL,
  qty INTEGER,
  customer_id INTEGER,
  FOREIGN KEY (customer_id) REFERENCES customers (id)
);`,
  "db/10_note.sql": "ALTER TABLE orders ADD COLUMN note TEXT, RENAME COLUMN qty TO quantity;",
  "db/10_note.down.sql": "ALTER TABLE orders DROP COLUMN note;",
  "api/base.py": "from pydantic import BaseModel\nclass Noted(BaseModel):\n    note: str | None = None\n",
  "api/models.py": `class Purchase(Noted):
    """Maps-to: OrderRecord"""
    model_config = {}
    unit_price: float
    amount: int = Field(alias="quantity")
    customer_id: int
    lines: list[Line]
`,
  "web/types.ts":
    "export interface Purchase {\n  unitPrice: number;\n  quantity: number;\n  note?: string;\n  customerId: number;\n  lines: Line[];\n}\n",
  "web/sort.ts": "export type Order = { column: string; descending: boolean };\n",
};

test("one record is found in every layer, and conventions are not drift", async () => {
  const { at } = project(LAYERS);
  const { record, layers, drift } = await getRecordMappings({ record_name: "orders" }, at);
  expect(drift).toEqual([]);
  expect(record).toBe("OrderRecord");
  expect(layers.map(({ layer, file }) => `${layer} ${file}`)).toEqual([
    "cpp src/order.hpp",
    "describe src/order.hpp",
    "sql db/2_orders.sql",
    "pybind src/bind.cpp",
    "pydantic api/models.py",
    "typescript web/types.ts",
  ]);
  expect(layers[2].fields).toContainEqual({ name: "customer_id", type: "INTEGER", maps_to: "customer" });
  expect(await checkRecordDrift({}, at)).toMatchObject({ total: 0, records_checked: 1 });
  await expect(getRecordMappings({ record_name: "Nothing" }, at)).rejects.toMatchObject({ code: "record_not_found" });
});

test.each([
  ["src/bind.cpp", /.*"quantity".*\n/, "", "missing_field pybind quantity"],
  ["src/bind.cpp", '"quantity"', '"count"', "naming_mismatch pybind quantity"],
  ["src/bind.cpp", "OrderRecord::quantity", "OrderRecord::unitPrice", "naming_mismatch pybind quantity"],
  ["src/order.hpp", "quantity, note,", "quantity,", "missing_field describe note"],
  ["db/10_note.sql", "note TEXT", "note TEXT, ADD colour TEXT", "extra_field sql colour"],
  ["api/models.py", "unit_price: float", "unit_price: int", "type_mismatch pydantic unitPrice"],
  ["web/types.ts", "quantity: number", "quantity: string", "type_mismatch typescript quantity"],
  ["web/types.ts", "quantity", "quantitty", "naming_mismatch typescript quantity"],
])("in %s, %s for %j is %s", async (file, from, to, expected) => {
  const { at } = project({ ...LAYERS, [file]: LAYERS[file].replace(from, to) });
  const { items } = await checkRecordDrift({}, at);
  expect(items.map(({ kind, layer, field }) => `${kind} ${layer} ${field}`)).toEqual([expected]);
});

test("a record needs no C++, and its table may be a string in code", async () => {
  const { at } = project({
    "db.py": 'SCHEMA = ("CREATE TABLE users (id INTEGER, "\n  "name TEXT, age INTEGER)")\n',
    "models.py": "class User(BaseModel):\n    name: str\n",
  });
  expect((await checkRecordDrift({}, at)).items).toMatchObject([
    { kind: "missing_field", layer: "pydantic", field: "age" },
  ]);
});
