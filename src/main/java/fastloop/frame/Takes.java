package fastloop.frame;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The shape of a key's value, as far as an editor needs it. The readers check the rest. */
public sealed interface Takes
    permits Form, Takes.Plain, Takes.Words, Takes.Items, Takes.Named, Takes.Either, Takes.Later {
  Takes TEXT = Plain.TEXT;
  Takes NUMBER = Plain.NUMBER;
  Takes FLAG = Plain.FLAG;
  Takes COLOR = Plain.COLOR;
  Takes PAIR = new Items(NUMBER, 2);
  Takes TEXTS = oneOrMore(TEXT);
  Takes FIRST_VALUES = new Named(TEXTS);

  /** YAML reads {@code MC: Destroy} as a mapping. */
  Takes SENTENCES = oneOrMore(either(TEXT, new Named(TEXTS)));

  /** One scalar. Whatever YAML makes of a text, a number or a flag, it can be read as text. */
  enum Plain implements Takes {
    TEXT,
    NUMBER,
    FLAG,
    COLOR
  }

  /** One of these, in any letter case. */
  record Words(List<String> words) implements Takes {}

  /** A list of that length, or of any if it is 0. */
  record Items(Takes item, int length) implements Takes {}

  /** A mapping from names that the user chooses, or from the usual ones. */
  record Named(Takes value, List<String> usual) implements Takes {
    public Named(Takes value) {
      this(value, List.of());
    }
  }

  record Either(List<Takes> choices) implements Takes {}

  /** For a form that contains itself. */
  record Later(Supplier<Form> form) implements Takes {}

  static Takes words(String... words) {
    return new Words(List.of(words));
  }

  static Takes words(Enum<?>[] constants) {
    return new Words(Stream.of(constants).map(it -> it.name().toLowerCase(Locale.ROOT)).toList());
  }

  static Takes listOf(Takes item) {
    return new Items(item, 0);
  }

  static Takes either(Takes... choices) {
    return new Either(List.of(choices));
  }

  static Takes oneOrMore(Takes item) {
    return either(item, listOf(item));
  }
}
