package fastloop.runtime.value;

import fastloop.runtime.codec.Codec;
import fastloop.runtime.codec.Codecs;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a value holds, and all that depends on the kind. A flag is a number.
 *
 * <p>A value has two forms. The plain form never changes, so anyone may keep it: a Double, a
 * String, a List of those, or a {@link ChunkedValue}. The stored form is what sentences work on,
 * which for all but the first two is a {@link Container}. The methods here take the plain form.
 */
public abstract class Kind {
  public static final Kind NUMBER = new NumberKind();
  public static final Kind TEXT = new TextKind();
  public static final Kind LIST = Items.newKind();

  public static final Kind DICTIONARY = DictionaryValue.newKind();
  public static final Kind GRID = GridValue.newKind();
  public static final List<Kind> ALL = List.of(NUMBER, TEXT, LIST, DICTIONARY, GRID);

  private final String description;
  private final String plural;
  private final Class<?> javaType;
  private final String howToWrite;

  Kind(String description, String plural, Class<?> javaType, String howToWrite) {
    this.description = description;
    this.plural = plural;
    this.javaType = javaType;
    this.howToWrite = howToWrite;
  }

  /** Throws for a value of no kind, so that such a value is never taken for another. */
  public static Kind of(Object plain) {
    for (int i = 0; i < ALL.size(); i++) {
      if (ALL.get(i).includes(plain)) {
        return ALL.get(i);
      }
    }
    throw new IllegalArgumentException("no kind of value is a " + plain.getClass().getName());
  }

  /** The kind that a sentence takes or gives as that type, if the type is that of a value. */
  public static Optional<Kind> ofJavaType(Class<?> type) {
    return ALL.stream().filter(kind -> kind.javaType == type).findFirst();
  }

  /** How a game image stores a plain value of any kind. */
  public static Codec<Object> codecOfAny() {
    return Codecs.fields(
        f -> {
          Kind kind = ALL.get(f.get(Codecs.INT, plain -> ALL.indexOf(of(plain))));
          return f.get(kind.codec(), plain -> plain);
        });
  }

  /** The type of the stored form. */
  public final Class<?> javaType() {
    return javaType;
  }

  /** Also the heading of this kind's section in a save, so it must never change. */
  public final String plural() {
    return plural;
  }

  /** The fix for a first value of another kind. */
  public final String howToWrite() {
    return howToWrite;
  }

  public abstract boolean includes(Object plain);

  /** A stored form that shares nothing changeable with any other. */
  Object stored(Object plain) {
    return plain;
  }

  /** 0 for a value that is zero or empty. Recordings keep hashes, so they must never change. */
  public abstract long hash(Object plain);

  /** Roughly the memory that a copy takes. */
  public abstract long bytes(Object plain);

  /** How a game image stores a value of this kind. */
  abstract Codec<Object> codec();

  abstract void print(Object plain, Notation notation, Consumer<String> out);

  /** As messages name the kind. */
  @Override
  public final String toString() {
    return description;
  }

  private static final class NumberKind extends Kind {
    NumberKind() {
      super(
          "a number",
          "numbers",
          double.class,
          "write a decimal number such as 2.5, with no quotes");
    }

    @Override
    public boolean includes(Object plain) {
      return plain instanceof Double;
    }

    @Override
    public long hash(Object plain) {
      return Hashing.of((Double) plain);
    }

    @Override
    public long bytes(Object plain) {
      return 24;
    }

    @Override
    Codec<Object> codec() {
      return Codecs.converted(Codecs.DOUBLE, plain -> (Double) plain, number -> number);
    }

    @Override
    void print(Object plain, Notation notation, Consumer<String> out) {
      out.accept(notation.numbers().apply((Double) plain));
    }
  }

  private static final class TextKind extends Kind {
    TextKind() {
      super("text", "texts", String.class, "put it in quotes");
    }

    @Override
    public boolean includes(Object plain) {
      return plain instanceof String;
    }

    @Override
    public long hash(Object plain) {
      return Hashing.of((String) plain);
    }

    @Override
    public long bytes(Object plain) {
      return 24 + (long) Character.BYTES * ((String) plain).length();
    }

    @Override
    Codec<Object> codec() {
      return Codecs.converted(Codecs.TEXT, plain -> (String) plain, text -> text);
    }

    @Override
    void print(Object plain, Notation notation, Consumer<String> out) {
      out.accept(notation.texts().apply((String) plain));
    }
  }
}
