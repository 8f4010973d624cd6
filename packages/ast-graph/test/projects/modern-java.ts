export const modernJavaProject = {
  "src/module-info.java": "module shop.core { exports model; }\n",
  "src/model/Money.java": `package model;
public class Money {
  public int cents() { return 0; }
}
`,
  "src/model/Shapes.java": `package model;
public sealed interface Shapes {
  record Line(Money price, int... sizes) implements Shapes {}
  record Pair(Line left, Line right) implements Shapes {}
}
`,
  "src/model/Base.java": `package model;
@lombok.Getter @lombok.experimental.SuperBuilder
public class Base {
  private Money credit;
}
`,
  "src/model/User.java": `package model;
import lombok.*;
import lombok.experimental.*;
@Data @SuperBuilder @NoArgsConstructor @AllArgsConstructor(staticName = "of")
public class User extends Base {
  @With private Money balance;
  private boolean isActive;
  @Getter(AccessLevel.NONE) private String secret;
  @Accessors(fluent = true, prefix = "m") private Money mLimit;
  @Singular private java.util.List<String> hobbies;
  public void setSecret(String secret) {}
}
`,
  "src/model/Order.java": `package model;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import org.other.Getter;
@Getter @RequiredArgsConstructor
public class Order {
  private final Money total;
  private int count;
  @Builder static Order create(int count) { return null; }
  public static class OrderBuilder {
    OrderBuilder single() { return count(1); } // => model.Order.OrderBuilder.count
  }
}
`,
  "src/ui/Screen.java": `package ui;
import lombok.val;
import model.*;
class Screen extends Money {
  Screen(User user) {
    user.setSecret("a"); // => model.User.setSecret
    super(); // => model.Money
  }
  void show(User user, Object shape) {
    user.withBalance(null).getBalance().cents(); // => model.User.withBalance model.User.getBalance model.Money.cents
    user.setActive(user.isActive()).limit(); // => model.User.setActive model.User.isActive model.User.limit
    user.getSecret();
    val built = User.builder().credit(null).hobby("a").build(); // => model.User.builder model.Base.BaseBuilder.credit model.User.UserBuilder.hobby model.User.UserBuilder.build
    built.getCredit(); // => model.Base.getCredit
    new Order(null).getTotal(); // => model.Order.Order
    Order.builder().single().build(); // => model.Order.builder model.Order.OrderBuilder.single model.Order.OrderBuilder.build
    if (shape instanceof Shapes.Pair(Shapes.Line(var price, _), var right)) {
      price.cents(); right.price(); // => model.Money.cents model.Shapes.Line.price
    }
    switch (shape) {
      case Shapes.Line(Money price, _) when price.cents() > 0 -> {} // => model.Money.cents
      case final User each -> each.getHobbies(); // => model.User.getHobbies
      case Order _, Base _ -> {}
    }
  }
}
`,
  "src/Hello.java": `import module shop.core;
void main() {
  greet(new Money()); // => greet model.Money
}
void greet(Money money) {}
`,
  "src/Other.java": "class Other { void run() { greet(null); } }\n",
};
