package fastloop.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonPrimitive;
import fastloop.world.Numbers;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Writes watched values as JSON, with numbers as the language writes them in text. */
final class Json {
  /** What Gson leaves as it is, but a terminal would obey or UTF-8 would lose. */
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

  private Json() {}

  /** A line of output: one named number, and the values. */
  static String line(String name, double number, List<Object> values) {
    return "{" + of(name) + ": " + of(number) + ", \"values\": " + of(values) + "}";
  }

  /** A number, a text, or a list of those. */
  static String of(Object value) {
    if (value instanceof Double number) {
      return Numbers.text(number);
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Json::of).collect(joining(", ", "[", "]"));
    }
    return UNSAFE
        .matcher(new JsonPrimitive((String) value).toString())
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
