export const javaProject = {
  "src/main/java/org/shop/Item.java": `package org.shop;
public class Item implements Priced {
  private int size;
  public Item() {
    this(1); // => org.shop.Item.Item@7
  }
  public Item(int size) {}
  public int size() { return size; }
  public int price() { return 0; }
  public Item tag(String name) { return this; }
  public Item tag(int code) { return this; }
  public static Item of() { return null; }
  public enum State { NEW; void next() {} }
}
`,
  "src/main/java/org/shop/Priced.java": `package org.shop;
public interface Priced {
  int price();
  default int doubled() {
    return price() * 2; // => org.shop.Priced.price
  }
}
`,
  "src/main/java/org/shop/cart/Cart.java": `package org.shop.cart;
import static org.shop.Item.of;
import java.util.*;
import org.shop.Item;
import org.other.Priced;
record Line(Item item) {}
class Cart<T extends Item> {
  List<T> items = new ArrayList<>();
  void total(Map<String, Line> lines, Priced other, int size) {
    items.size();
    other.price();
    for (var item : items) item.doubled(); // => org.shop.Priced.doubled
    items.forEach(item -> item.size()); // => org.shop.Item.size
    lines.get("a").item().tag(size); // => org.shop.Item.tag@11 org.shop.cart.Line.item
    of().tag("a" + size); // => org.shop.Item.of org.shop.Item.tag@10
    Item.State.NEW.next(); // => org.shop.Item.State.next
    new Item() { // => org.shop.Item.Item@4
      void run() { price(); } // => org.shop.Item.price
    };
  }
}
`,
};
