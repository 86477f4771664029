package fastloop.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** One way into the product for the fuzzer's bytes. */
interface Target {
  static Target named(String name) {
    return switch (name) {
      case "sentences" -> new SentenceTarget();
      case "frames" -> new FrameTarget();
      case "maps" -> new MapTarget();
      default -> throw new IllegalArgumentException("give sentences, frames or maps, not " + name);
    };
  }

  /** Puts the files that inputs may name into an empty folder. */
  void furnish(Path folder) throws IOException;

  /** Writes an input into that folder as a game, and gives its first frame. */
  Path write(byte[] input, Path folder) throws IOException;

  List<String> seeds() throws IOException;

  /** For the fuzzer's dictionary. */
  Collection<String> words() throws IOException;

  /** The files in and below a folder, in a fixed order. */
  static List<Path> files(String folder) throws IOException {
    try (Stream<Path> all = Files.walk(Path.of(folder))) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  static void copy(String folder, Path to) throws IOException {
    for (Path file : files(folder)) {
      Path copy = to.resolve(Path.of(folder).relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
  }
}
