export const goProject = {
  "go.mod": "module example.test/shop\n",
  "store/store.go": `package store

type Saver interface {
	Save() error
}
type base struct{}
func (b *base) Close() {}
type Store struct {
	base
	items map[string]*Item
}
type Item struct{}
func Open() (*Store, error) {
	return &Store{}, nil // => store.Store
}
func First[T any](items []T) T { return items[0] }
`,
  "store/item.go": `package store

func (i *Item) Save() error {
	flush() // => store.flush
	return nil
}
func (s *Store) All() []*Item {
	for _, item := range s.items {
		item.Save() // => store.Item.Save
	}
	return nil
}
`,
  "store/flush.go": "//go:build !windows\n\npackage store\n\nfunc flush() {}\n",
  "store/flush_windows.go": "package store\n\nfunc flush() {}\n",
  "main.go": `package main

import (
	"os"
	db "example.test/shop/store"
)

func run(saver db.Saver, value any) {
	file, _ := os.Open("a")
	file.Close()
	store, err := db.Open() // => store.Open
	defer store.Close() // => store.base.Close
	db.First(store.All()).Save() // => store.First store.Item.Save store.Store.All
	saver.Save() // => store.Saver.Save
	switch item := value.(type) {
	case *db.Item:
		item.Save() // => store.Item.Save
	}
}
`,
};
