import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { exportEdges } from "../dist/index.js";

/** For each line of the last file, the fields and methods that it uses without calling them by name. */
async function usesIn(files) {
  const edges = await exportEdges({ kind: ["references"] }, { cwd: createRepository(files).root });
  const uses = {};
  for (const { file, line, target } of edges) {
    if (file !== Object.keys(files).at(-1) || !/\.[a-z_]\w*$/.test(target)) continue;
    uses[line] = [...(uses[line] ?? []), target].sort();
  }
  return uses;
}

test("a use of what Lombok or a record generates is a use of the field", async () => {
  expect(
    await usesIn({
      "User.java": `import lombok.*;
@Value @Builder class User { String nick; int age; static int made; final int fixed = 1; }`,
      "Point.java": "record Point(int x, int y) {}",
      "Show.java": `class Show { void all(User user, Object o) {
user.getNick();
User.builder().age(1).build();
new User("a", 1);
names(User::getAge);
new Point(1, 2);
if (o instanceof Point(int left, _)) {}
((Point) o).y();
} }`,
    }),
  ).toEqual({
    2: ["User.nick"],
    3: ["User.age"],
    4: ["User.age", "User.nick"],
    5: ["User.age", "User.getAge"],
    6: ["Point.x", "Point.y"],
    7: ["Point.x", "Point.y"],
    8: ["Point.y"],
  });
});

test("constructing a Python class with a generated constructor uses its fields", async () => {
  expect(
    await usesIn({
      "m.py": `import attr, dataclasses, pydantic, typing
@dataclasses.dataclass(frozen=True)
class Item:
    price: int
    kinds: typing.ClassVar[int]
class Base(pydantic.BaseModel):
    id: int
class User(Base):
    name: str
class Guest(Base): pass
@attr.s
class Old:
    size = attr.ib()
class Pair(typing.NamedTuple):
    left: int
class Plain:
    note: str
class Written(Base):
    def __init__(self): ...
class Heir(Plain):
    age: int
`,
      "use.py": "from m import *\nItem(1)\nUser(name='a')\nGuest()\nOld(1)\nPair(1)\nPlain()\nWritten()\nHeir()\n",
    }),
  ).toEqual({
    2: ["m.Item.price"],
    3: ["m.Base.id", "m.User.name"],
    4: ["m.Base.id"],
    5: ["m.Old.size"],
    6: ["m.Pair.left"],
  });
});
