package fastloop.lang.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes and lists folders. */
public final class Folders {
  private Folders() {}

  /** In no order. Empty if the folder cannot be read, which a search passes over. */
  public static List<Path> entries(Path folder, long most) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.limit(most).toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  /** Gives the file's folder, which is made if it is missing. */
  public static Path makeFor(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    // Java 17 takes a link to a folder for a file in the way.
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }
}
