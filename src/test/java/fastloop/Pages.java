package fastloop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The sheets that stand in the manual. */
public final class Pages {
  private static final Pattern YAML_BLOCK = Pattern.compile("(?s)```yaml\\R(.*?)```");

  private Pages() {}

  public static List<String> sheets(String page) {
    try {
      return YAML_BLOCK
          .matcher(Files.readString(Path.of(page)))
          .results()
          .map(block -> block.group(1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
