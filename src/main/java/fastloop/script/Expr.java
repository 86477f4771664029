package fastloop.script;

import fastloop.source.Place;
import fastloop.vocabulary.Declaration;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Slot;
import fastloop.world.Instance;
import fastloop.world.Population;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An argument of a sentence. */
public sealed interface Expr {
  /** The Java type that it gives. */
  Class<?> type();

  /** A Double, a String or an enum constant. */
  record Constant(Object value) implements Expr {
    @Override
    public Class<?> type() {
      return value instanceof Enum<?> choice
          ? choice.getDeclaringClass()
          : Kind.of(value).javaType();
    }
  }

  /** A value; the owner is null for a global. */
  record Read(Variable variable, @Nullable Selector owner) implements Expr {
    @Override
    public Class<?> type() {
      return variable.kind().javaType();
    }
  }

  /** The instance of a named object in the row or run at hand. */
  record Picked(Selector selector) implements Expr {
    @Override
    public Class<?> type() {
      return Instance.class;
    }
  }

  /** An object as a whole, as in {@code NObjects}. It does not count as naming the object. */
  record Whole(Selector selector) implements Expr {
    @Override
    public Class<?> type() {
      return Population.class;
    }
  }

  /** The world, or its loop, group, player or memory of that number. */
  record Handle(Class<?> type, int number) implements Expr {}

  /** A sentence, with an argument for each parameter of its method. */
  record Call(Declaration declaration, List<Expr> arguments, Place place) implements Expr {
    @Override
    public Class<?> type() {
      return declaration.method().getReturnType();
    }

    public Form form() {
      return declaration.form();
    }

    /** The argument for the first slot of a kind. */
    public Expr argument(Slot.Kind kind) {
      return arguments.get(declaration.indexOf(kind));
    }

    /** The number of the loop that a sentence about loops names. */
    public int loop() {
      return ((Handle) argument(Slot.Kind.NAME)).number();
    }
  }

  /** Visits this and everything in it, in the order written. */
  default void visit(Consumer<Expr> visitor) {
    visitor.accept(this);
    if (this instanceof Call call) {
      for (Expr argument : call.arguments()) {
        argument.visit(visitor);
      }
    }
  }

  /** The objects that it names, each once, in the order written. */
  default List<Selector> named() {
    Set<Selector> named = new LinkedHashSet<>();
    visit(
        part -> {
          if (part instanceof Picked picked) {
            named.add(picked.selector());
          } else if (part instanceof Read read && read.owner() != null) {
            named.add(read.owner());
          }
        });
    return List.copyOf(named);
  }
}
