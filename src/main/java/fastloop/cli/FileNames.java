package fastloop.cli;

import java.nio.file.Path;
import java.util.Locale;

/** Tells from a file's name what the user takes it for. */
final class FileNames {
  private FileNames() {}

  /** Whatever the letter case. */
  static boolean endsIn(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
