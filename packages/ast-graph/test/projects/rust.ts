export const rustProject = {
  "Cargo.toml": '[workspace]\nmembers = ["core", "cli"]\n',
  "core/Cargo.toml": '[package]\nname = "shop-core"\n',
  "core/src/lib.rs": `mod item;
pub mod store;
pub use item::{Item, Priced};
`,
  "core/src/item.rs": `pub trait Priced {
    fn price(&self) -> u32;
    fn doubled(&self) -> u32 {
        self.price() * 2 // => shop_core::item::Priced::price
    }
}
#[derive(Clone)]
pub struct Item { size: u32 }
impl Item {
    pub fn new() -> Self {
        Item { size: 0 } // => shop_core::item::Item
    }
    pub fn size(&self) -> u32 { self.size }
}
`,
  "core/src/store/mod.rs": `use crate::item::*;
pub enum Slot { Empty, Full(Item) }
pub struct Store { items: Vec<Box<Item>> }
impl Priced for Item {
    fn price(&self) -> u32 { 1 }
}
impl Store {
    pub fn open() -> Result<Store, String> { todo!() }
    pub fn total(&self, slot: Slot) {
        self.items.len();
        self.items.iter().map(|item| item.price()); // => shop_core::store::Item::price
        if let Slot::Full(item) = slot {
            item.clone().doubled(); // => shop_core::item::Priced::doubled
        }
    }
    pub fn len(&self) -> usize { 0 }
}
#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn sizes() {
        assert_eq!(Item::new().size(), 0); // => shop_core::item::Item::new shop_core::item::Item::size
    }
}
`,
  "cli/Cargo.toml": '[package]\nname = "cli"\n',
  "cli/src/main.rs": `use shop_core::{store::Store, Priced};
fn show<P>(priced: &P) -> Result<(), String> where P: Priced {
    priced.price(); // => shop_core::item::Priced::price
    let store = Store::open()?; // => shop_core::store::Store::open
    store.len(); // => shop_core::store::Store::len
    Ok(())
}
`,
};
