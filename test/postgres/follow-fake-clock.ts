import { vi } from "vitest";
import { PreciousDatabase } from "../../packages/kernel/dist/precious/precious-database.js";

// A test that moves this process's clock means the database's. Each use of a database begins with `behind`.
const { behind } = PreciousDatabase.prototype;
const following = new WeakSet();
PreciousDatabase.prototype.behind = function (sections) {
  const { store } = this;
  const { now } = store;
  if (!following.has(store)) store.now = (db) => (vi.getMockedSystemTime() ? new Date().toISOString() : now(db));
  following.add(store);
  return behind.call(this, sections);
};
