package fastloop.fuzz;

import java.util.List;
import java.util.regex.Pattern;

/** Seeds with numbers at the edges, which changing bytes at random takes long to reach. */
final class Extremes {
  static final List<String> NUMBERS =
      List.of("0", "-1", "0.0001", "8000", "999999999", "-999999999", "2147483647", "1e300");

  private static final Pattern NUMBER = Pattern.compile("(?<![\\w#])-?\\d++(\\.\\d++)?(?!\\w)");

  private Extremes() {}

  /** The text with one number changed, for each number and each extreme. */
  static List<String> of(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .flatMap(
            number ->
                NUMBERS.stream()
                    .map(
                        it ->
                            text.substring(0, number.start()) + it + text.substring(number.end())))
        .toList();
  }
}
