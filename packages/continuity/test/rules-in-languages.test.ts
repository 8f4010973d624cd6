import { expect, test } from "vitest";
import { checkChange, listViolations } from "../dist/index.js";
import { places, project, record } from "./support.js";

/** Ends each line that breaks the rule. */
const MARK = "breaks";
const forbid = (kind: string, target: string, more = "") => `- forbid: ${kind}\n  target: ${target}\n  ${more}`;
const GO = { "go.mod": "module example.com/m\n" };
const CARGO = { "Cargo.toml": '[package]\nname = "m"\n' };
const JAVA = "src/main/java/com/x";

const CASES: Record<string, [rules: string, files: Record<string, string>]> = {
  "Python: what the standard library and others offer, by the names that code writes": [
    `${forbid("call", "[copy.deepcopy, sorted, Session.commit, send_mail, print]")}\n${forbid("inherit", "dict")}
${forbid("import", "collections.deque")}`,
    {
      "a.py": `import copy
from copy import deepcopy as clone
from collections import deque # breaks
from sqlalchemy.orm import Session
from django.core.mail import send_mail
from rich.console import Console
def f(session: Session):
    copy.deepcopy(1) # breaks
    clone(1) # breaks
    copy.copy(1)
    sorted([]) # breaks
    session.commit() # breaks
    send_mail() # breaks
    Console().print()
class Table(dict): pass # breaks`,
    },
  ],
  "Python: an override, and a variable that stands for a function": [
    forbid("call", "[Session.commit, time.sleep]"),
    {
      "db.py": "class Session:\n    def commit(self): pass\nclass Own(Session):\n    def commit(self): pass\n",
      "a.py": "import time, db\nnap = time.sleep\nnap(1) # breaks\ndb.Own().commit() # breaks\n",
    },
  ],
  "Python: a package that has no __init__.py": [
    forbid("import", "tools", "allow: tools.safe"),
    {
      "tools/safe.py": "",
      "tools/other.py": "",
      "a.py": "import tools # breaks\nfrom tools import safe\nfrom tools import other # breaks\n",
    },
  ],
  "TypeScript: re-exports, aliases and components": [
    forbid("import", "axios", "except: src/net/"),
    {
      "tsconfig.json": '{"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}}}',
      "src/net/index.ts": 'export { default as http } from "axios";\nexport function load() {}\n',
      "src/net/all.ts": 'export * from "axios";\n',
      "src/a.ts": 'import { http as h } from "@/net"; // breaks\n',
      "src/b.ts": 'import { isAxiosError } from "./net/all"; // breaks\n',
      "src/c.ts": 'import * as net from "./net";\nnet.load();\nnet.http.get("x"); // breaks\n',
      "src/D.vue": '<template><p/></template>\n<script setup>\nimport a from "axios"; // breaks\n</script>\n',
    },
  ],
  "TypeScript: calls and bases": [
    `${forbid("call", "[console.*, Promise, Array.sort, save, Repo.put]")}\n${forbid("inherit", "EventEmitter")}`,
    {
      "store.ts": `export function save() {}
export const keep = save;
export interface Repo { put(): void }
export class Sql implements Repo { put() {} }`,
      "a.ts": `import { EventEmitter } from "events";
import { keep, Sql } from "./store";
const { log } = console;
log(1); // breaks
new Promise(() => {}); // breaks
[1].sort(); // breaks
keep(); // breaks
new Sql().put(); // breaks
class Bus extends EventEmitter {} // breaks`,
    },
  ],
  "TypeScript: the packages of a workspace by their names, of which the root's takes in nothing": [
    '- layers: ["@acme/ui", "@acme/db"]\n- forbid: import\n  target: "@acme/db"\n  in: [shop]',
    {
      "package.json": '{"name": "shop", "workspaces": ["p/*"]}',
      "main.ts": 'import "@acme/db";\n',
      "shop/cart.ts": "",
      "p/ui/package.json": '{"name": "@acme/ui", "main": "index.ts"}',
      "p/ui/index.ts": 'import "@acme/db";\nexport const view = 1;\n',
      "p/db/package.json": '{"name": "@acme/db", "main": "index.ts"}',
      "p/db/index.ts": 'import { view } from "@acme/ui"; // breaks\n',
    },
  ],
  "Go: a package at its import, used or not, and not through a value's method": [
    forbid("import", "example.com/m/ui", "except: app/"),
    {
      ...GO,
      "ui/a.go": "package ui\ntype View struct{}\nfunc (View) Show() {}\n",
      "ui/b.go": "package ui\nfunc Open() {}\n",
      "app/app.go": 'package app\nimport "example.com/m/ui"\nfunc Get() ui.View { return ui.View{} }\n',
      "used/a.go": 'package used\nimport v "example.com/m/ui" // breaks\nvar a v.View\nfunc F() { v.Open() }\n',
      "blank/a.go": 'package blank\nimport _ "example.com/m/ui" // breaks\n',
      "handed/a.go": 'package handed\nimport "example.com/m/app"\nfunc F() { app.Get().Show() }\n',
    },
  ],
  "Go: calls": [
    forbid("call", "[panic, os.Exit, http.Post]"),
    {
      ...GO,
      "a.go": `package a
import (
  . "os"
  "net/http"
)
func F() {
  Exit(1) // breaks
  http.Post("", "", nil) // breaks
  http.Get("")
  panic(1) // breaks
}`,
    },
  ],
  "Java: packages by their names, however they are imported": [
    "- layers: [com.x.ui, com.x.core]",
    {
      [`${JAVA}/ui/View.java`]: "package com.x.ui;\npublic class View { public static void show() {} }\n",
      [`${JAVA}/core/A.java`]: "package com.x.core;\nimport com.x.ui.*; // breaks\nclass A { View v; }\n",
      [`${JAVA}/core/B.java`]: "package com.x.core;\nimport static com.x.ui.View.show; // breaks\nclass B {}\n",
      [`${JAVA}/core/C.java`]: "package com.x.core;\nclass C {\n  com.x.ui.View v; // breaks\n}\n",
    },
  ],
  "Java: names that a wildcard brings, and classes without their package": [
    `${forbid("call", "[java.util.Date, java.sql.Time, Executors.callable, Legacy]")}
${forbid("inherit", "java.io.Serializable")}\n${forbid("import", "java.util.Optional")}`,
    {
      [`${JAVA}/Legacy.java`]: "package com.x;\npublic class Legacy {}\n",
      [`${JAVA}/A.java`]: `package com.x;
import java.io.*;
import java.util.*;
import java.sql.Connection;
import java.util.Optional; // breaks
import java.util.concurrent.Executors;
class A implements Serializable { // breaks
  void f() {
    new Date(); // breaks
    new Time();
    Executors.callable(null); // breaks
    new Legacy(); // breaks
  }
}`,
    },
  ],
  "Rust: modules from the crate's root, through re-exports and parents": [
    "- layers: [crate::ui, crate::core]",
    {
      ...CARGO,
      "src/lib.rs": "mod ui;\nmod core;\npub use ui::show as draw;\n",
      "src/ui.rs": "pub fn show() {}\n",
      "src/core/mod.rs": "mod a;\nmod b;\n",
      "src/core/a.rs": "use crate::draw; // breaks\n",
      "src/core/b.rs": "fn f() {\n  super::super::ui::show(); // breaks\n}\n",
    },
  ],
  "Rust: calls, and a trait at its impl": [
    `${forbid("call", '["*.unwrap", Command::new, println!]')}\n${forbid("inherit", "[std::ops::Deref, Legacy]")}`,
    {
      ...CARGO,
      "src/old.rs": "pub trait Legacy {}\npub struct Row;\n",
      "src/lib.rs": `mod old;
use std::{ops::Deref, process::Command};
struct Name;
impl Deref for Name {} // breaks
impl old::Legacy for old::Row {} // breaks
fn f(o: Option<u8>) {
  o.unwrap(); // breaks
  Command::new("x"); // breaks
  println!("x"); // breaks
}`,
    },
  ],
  "C++: a use through another header, but not a function that is only defined above": [
    "- layers: [ui, core]",
    {
      "ui/view.h": "namespace ui { void show(); }\n",
      "ui/view.cpp": '#include "view.h"\n#include "../core/port.h"\nvoid ui::show() {}\nvoid put(int) {}\n',
      "all.h": '#include "ui/view.h"\n',
      "core/port.h": "void put(int);\n",
      "core/a.cpp": '#include "all.h"\n#include "port.h"\nvoid f() {\n  put(1);\n  ui::show(); // breaks\n}\n',
      "core/b.cpp": '#include "../ui/view.h" // breaks\nvoid g() { ui::show(); }\n',
    },
  ],
  "C++: names with and without their namespace": [
    `${forbid("call", "[printf, std::system]")}\n${forbid("inherit", "[std::vector, Base]")}`,
    {
      "base.h": "namespace old { class Base {}; }\n",
      "a.cpp": `#include "base.h"
using namespace std;
class A : public std::vector<int> {}; // breaks
class B : public old::Base {}; // breaks
void f() {
  std::printf(""); // breaks
  system(""); // breaks
}`,
    },
  ],
};

test.each(Object.entries(CASES))("%s", async (_, [rules, files]) => {
  const entries = Object.entries(files);
  const marked = entries
    .flatMap(([file, text]) => text.split("\n").flatMap((line, at) => (line.endsWith(MARK) ? `${file}:${at + 1}` : [])))
    .sort();
  const placesIn = ({ items }) => items.map(({ file, line }) => `${file}:${line}`).sort();
  const clean = entries.filter(([, text]) => !text.includes(MARK));
  const { at, write } = project({ ...record(rules), ...Object.fromEntries(clean) });
  write(files);
  const list = await listViolations({}, at);
  expect(list).toMatchObject({ bad_rules: [], unchecked: [] });
  expect(placesIn(list)).toEqual(marked);
  expect(placesIn((await checkChange({}, at)).violations)).toEqual(marked);
});

test("using more of a Go package that the file imports already is not new", async () => {
  const user = 'package store\nimport "example.com/m/ui"\nfunc F() { ui.A() }\n';
  const ui = { "ui/a.go": "package ui\nfunc A() {}\n", "ui/b.go": "package ui\nfunc B() {}\n" };
  const { at, write } = project({ ...record("- layers: [ui, store]"), ...GO, ...ui, "store/a.go": user });
  write({ "store/a.go": `${user}func G() { ui.B() }\n` });
  expect((await checkChange({}, at)).violations.items).toEqual([]);
  expect((await listViolations({}, at)).items).toMatchObject([{ line: 2, what: "imports example.com/m/ui" }]);
});

test("an import of a file that is not parsed counts like any other", async () => {
  const { at, write } = project({
    ...record("- forbid: import\n  target: [store/, app.tables]\n  in: ui/"),
    ".workflow/config.yaml": "graph:\n  max_file_kb: 1\n",
    "store/rows.json": "[]",
    "store/look.css": "a {}",
    "store/large.js": "export const a = 1;\n".repeat(100),
    "app/__init__.py": "",
    "app/tables.py": "a = 1\n".repeat(300),
  });
  write({
    "ui/a.js":
      'import rows from "../store/rows.json";\nimport "../store/look.css?inline";\nimport "../store/large.js";\n',
    "ui/b.py": "import app\nimport app.tables\n",
  });
  expect(places(await listViolations({ added: true }, at))).toEqual([
    "ui/a.js:1 imports store/rows.json",
    "ui/a.js:2 imports store/look.css",
    "ui/a.js:3 imports store/large.js",
    "ui/b.py:2 imports app/tables.py",
  ]);
});
