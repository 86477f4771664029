package fastloop.runtime.value;

import fastloop.runtime.codec.Codec;
import fastloop.runtime.codec.Codecs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plain form of a {@link Dictionary}. Equal ones have their keys in the same order. */
public final class DictionaryValue extends ChunkedValue {
  /** Never changed. */
  final Dictionary contents;

  DictionaryValue(Dictionary contents) {
    this.contents = contents;
  }

  /** The items are Doubles and Strings. */
  public static DictionaryValue of(Map<String, Object> entries) {
    Dictionary dictionary = new Dictionary();
    entries.forEach(dictionary::set);
    return dictionary.snapshot();
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    contents.forEach(map::put);
    return map;
  }

  @Override
  List<ChunkTree> trees() {
    return List.of(contents.entries, contents.buckets);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DictionaryValue && contents.holds(other);
  }

  @Override
  public int hashCode() {
    return (int) contents.entries.hash();
  }

  @Override
  public String toString() {
    return toMap().toString();
  }

  static Kind newKind() {
    return new DictionaryKind();
  }

  private static final class DictionaryKind extends ContainerKind {
    DictionaryKind() {
      super(
          "a dictionary",
          "dictionaries",
          Dictionary.class,
          "write its keys and items in { }, as in {potion: 2}");
    }

    @Override
    public String noun() {
      return "dictionary";
    }

    @Override
    public String howToRead() {
      return "Entry(dictionary, \"key\") reads one entry, Set entry \"key\" in ... to ... changes one, \"has the key\" tests for one, and Keys(dictionary) is a list";
    }

    @Override
    public String howToDeclare() {
      return "a value is a dictionary if it is declared as {}; Clear empties one";
    }

    @Override
    public boolean includes(Object plain) {
      return plain instanceof DictionaryValue;
    }

    @Override
    Dictionary stored(Object plain) {
      return ((DictionaryValue) plain).contents.copy();
    }

    @Override
    public long hash(Object plain) {
      return ((DictionaryValue) plain).contents.entries.hash();
    }

    @Override
    public long bytes(Object plain) {
      return ((DictionaryValue) plain).bytes();
    }

    @Override
    Codec<Object> codec() {
      return Codecs.converted(
          Codecs.mapOf(Codecs.TEXT, codecOfAny()),
          plain -> ((DictionaryValue) plain).toMap(),
          DictionaryValue::of);
    }

    @Override
    void print(Object plain, Notation notation, Consumer<String> out) {
      Dictionary dictionary = ((DictionaryValue) plain).contents;
      notation.printItems(
          "{",
          dictionary.count(),
          entry -> {
            notation.print(dictionary.entries.itemAfter(2 * entry), out);
            out.accept(": ");
            notation.print(dictionary.entries.itemAfter(2 * entry + 1), out);
          },
          "}",
          out);
    }
  }
}
