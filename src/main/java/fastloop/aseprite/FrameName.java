package fastloop.aseprite;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A frame's name, which alone tells how a sheet was split. Unless the user has chosen otherwise, it
 * is {@code title (layer) #tag number.aseprite}, with only the parts that are needed.
 *
 * @param stem without the ending
 * @param hasEnding whether it ended like an Aseprite file
 */
record FrameName(String stem, boolean hasEnding) {
  private static final Pattern ENDING = Pattern.compile("(?i)\\.ase(prite)?$");
  private static final Pattern NUMBER = Pattern.compile("\\h\\d{1,9}$");
  private static final String TAG_MARK = " #";

  static FrameName of(String name) {
    Matcher ending = ENDING.matcher(name);
    return new FrameName(ending.replaceFirst(""), ending.reset().find());
  }

  /** The title and the layer. */
  String source() {
    int mark = stem.indexOf(TAG_MARK);
    return mark < 0 ? withoutNumber(stem) : stem.substring(0, mark);
  }

  boolean namesALayer() {
    return source().endsWith(")") && source().contains(" (");
  }

  /** The tag and the number, if there is a tag. Its own name may end in a number too. */
  Optional<String> numberedTag() {
    int mark = stem.indexOf(TAG_MARK);
    return mark < 0 ? Optional.empty() : Optional.of(stem.substring(mark + TAG_MARK.length()));
  }

  static String withoutNumber(String text) {
    return NUMBER.matcher(text).replaceFirst("");
  }
}
