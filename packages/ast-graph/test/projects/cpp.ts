export const cppProject = {
  "include/db/table.h": `#ifndef DB_TABLE_H
#define DB_TABLE_H
#include <memory>
#include <vector>
namespace db {
class DB_EXPORT Key {
 public:
  Key(const char* text);
  Key(int id, int part = 0);
  int size() const;
};
template <typename T>
class Cell {
 public:
  T& value();
};
class DB_EXPORT Table {
 public:
  virtual void put(const Key& key);
  void put(int id);
  Key& first();
  const Key& first() const;
  static Table* open();
 protected:
  void check() EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  std::vector<std::unique_ptr<Cell<Key>>> cells_ GUARDED_BY(mutex_);
};
DB_EXPORT int compare(const Key& a, const Key& b);
}
#endif
`,
  "src/table.cc": `#include "db/table.h"
namespace db {
static void log() {}
Key::Key(const char* text) {}
Key::Key(int id, int part) {}
int Key::size() const { return 0; }
void Table::put(int id) {
  put(Key(id)); // => db::Key::Key@5 db::Table::put@11
  log(); // => db::log
}
void Table::put(const db::Key& key) {
  check(); // => db::Table::check
  for (const auto& cell : cells_) cell->value().size(); // => db::Cell::value db::Key::size
}
int compare(const Key& a, const Key& b) { return 0; }
}
`,
  "src/other.cc": `#define compare(a, b) 0
static void log() {}
void close(int descriptor) {
  log(); // => log
  compare(1, 2); // => compare
}
`,
  "src/plain.h": `#ifdef __cplusplus
extern "C" {
#endif
typedef struct list { void (*release)(void*); } list_t;
void list_free(list_t* list);
#ifdef __cplusplus
}
#endif
`,
  "src/plain.c": `#include "plain.h"
void list_free(struct list* list) {
  list->release(list); // => list::release
}
`,
  "test/table_test.cc": `#include <unistd.h>
#include "db/table.h"
#include "../src/plain.h"
using namespace db;
class TableTest : public testing::Test {
 protected:
  void fill(const Table& table) {
    table.first(); // => db::Table::first@22
  }
};
TEST_F(TableTest, Puts) {
  Table* table = Table::open(); // => db::Table::open
  table->put(1); // => db::Table::put@7
  table->put("a"); // => db::Table::put@11
  Key key("a"); // => db::Key::Key@4
  EXPECT_EQ(compare(key, table->first()), 0); // => db::Table::first@21 db::compare
  fill(*table); // => TableTest::fill
  close(1);
  list_free(nullptr); // => list_free
}
TEST_CASE("opens a table", "[db]") {
  SECTION("twice") {
    Table::open(); // => db::Table::open
  }
}
`,
};
