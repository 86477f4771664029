package fastloop.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Lists of names, as messages give them. */
final class Prose {
  private static final int MOST_LISTED = 10;

  private Prose() {}

  static String all(Collection<?> names) {
    return list(names, " and ");
  }

  static String either(Collection<?> names) {
    return list(names, " or ");
  }

  private static String list(Collection<?> names, String lastJoin) {
    List<String> quoted = new ArrayList<>();
    names.stream().limit(MOST_LISTED).forEach(name -> quoted.add("\"" + name + "\""));
    if (names.size() > MOST_LISTED) {
      quoted.add((names.size() - MOST_LISTED) + " more");
    }
    if (quoted.size() < 2) {
      return quoted.isEmpty() ? "there are none" : quoted.get(0);
    }
    String last = quoted.remove(quoted.size() - 1);
    return String.join(", ", quoted) + lastJoin + last;
  }
}
