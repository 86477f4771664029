package fastloop.source;

import static fastloop.source.Printable.quote;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value with its place. Its parts are made when they are asked for, so what a reader ignores
 * costs no memory. Asking for a shape that it does not have throws {@link BadJson}.
 */
public final class JsonNode {
  /** One key of an object, and its value. */
  public record Entry(String key, JsonNode value) {}

  private final Place place;
  private final String label;
  private @Nullable List<Entry> entries;

  /** The place holds valid JSON, which messages call {@code label}. */
  JsonNode(Place place, String label) {
    this.place = place;
    this.label = label;
  }

  public Place place() {
    return place;
  }

  public boolean isObject() {
    return first() == '{';
  }

  public boolean isList() {
    return first() == '[';
  }

  public boolean isText() {
    return first() == '"';
  }

  public boolean isNumber() {
    return first() == '-' || Character.isDigit(first());
  }

  public boolean isFlag() {
    return first() == 't' || first() == 'f';
  }

  /** In the order of the file; a key may be repeated. */
  public List<Entry> entries() {
    require(isObject(), "keys with values, in { }");
    if (entries == null) {
      List<Place> parts = parts();
      entries = new ArrayList<>();
      for (int i = 0; i < parts.size(); i += 2) {
        String key = stringAt(parts.get(i));
        entries.add(new Entry(key, new JsonNode(parts.get(i + 1), quote(key))));
      }
    }
    return entries;
  }

  /** The value of a key, unless it is missing or null. */
  public Optional<JsonNode> get(String key) {
    JsonNode found = null;
    for (Entry entry : entries()) {
      if (entry.key.equals(key)) {
        if (found != null) {
          throw new BadJson(
              entry.value.place, "the key " + quote(key) + " is repeated", "give it once");
        }
        found = entry.value;
      }
    }
    return Optional.ofNullable(found).filter(value -> value.first() != 'n');
  }

  public JsonNode required(String key) {
    return get(key).orElseThrow(() -> mistake("has no " + quote(key)));
  }

  public List<JsonNode> items() {
    require(isList(), "a list, in [ ]");
    String itemLabel = "an item of " + label;
    return parts().stream().map(part -> new JsonNode(part, itemLabel)).toList();
  }

  /** How many items or keys it has, counted with no node for each. */
  public int size() {
    require(isList() || isObject(), "a list, or keys with values");
    int[] parts = {0};
    scan((start, end) -> parts[0]++);
    return isList() ? parts[0] : parts[0] / 2;
  }

  /** The items of a list of numbers, with no node for each. */
  public double[] numbers() {
    require(isList(), "a list, in [ ]");
    String itemLabel = "an item of " + label;
    DoubleStream.Builder numbers = DoubleStream.builder();
    scan(
        (start, end) ->
            numbers.add(new JsonNode(new Place(place.file(), start, end), itemLabel).number()));
    return numbers.build().toArray();
  }

  public String text() {
    require(isText(), "text, in double quotes");
    return stringAt(place);
  }

  /** The text with its place, as {@link FileFinder} takes a path. */
  public SourceText source() {
    return SourceText.at(place, text());
  }

  public double number() {
    require(isNumber(), "a number");
    double number = Double.parseDouble(place.text());
    require(Double.isFinite(number), "a smaller number");
    return number;
  }

  public int whole(int least, int most) {
    double number = number();
    if (number != Math.rint(number) || number < least || number > most) {
      throw mustBe("a whole number from " + least + " to " + most);
    }
    return (int) number;
  }

  public boolean flag() {
    require(isFlag(), "true or false");
    return first() == 't';
  }

  /** The error that this should be something else, such as "a number". */
  public BadJson mustBe(String shape) {
    String found = isObject() ? "has keys" : isList() ? "is a list" : "is " + written();
    return mistake("must be " + shape + ", but " + found);
  }

  private String written() {
    return isText() ? "the text " + quote(text()) : Printable.clip(place.text(), 40);
  }

  private void require(boolean holds, String shape) {
    if (!holds) {
      throw mustBe(shape);
    }
  }

  private BadJson mistake(String problem) {
    return new BadJson(place, label + " " + problem, JsonScanner.SAVE_AGAIN);
  }

  private char first() {
    return place.file().charAt(place.start());
  }

  private List<Place> parts() {
    List<Place> parts = new ArrayList<>();
    scan((start, end) -> parts.add(new Place(place.file(), start, end)));
    return parts;
  }

  private void scan(JsonScanner.Parts parts) {
    new JsonScanner(place.file(), place.start()).container(parts);
  }

  /** An escape can spell an accent apart from its letter, after the file has been levelled. */
  private static String stringAt(Place place) {
    String text = new JsonScanner(place.file(), place.start()).string();
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
