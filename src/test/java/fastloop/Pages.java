package fastloop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The sheets that stand in the manual. */
public final class Pages {
  private Pages() {}

  public static List<String> sheets(String page) {
    return blocks(page, "yaml");
  }

  public static List<String> blocks(String page, String language) {
    try {
      return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
          .matcher(Files.readString(Path.of(page)))
          .results()
          .map(block -> block.group(1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
