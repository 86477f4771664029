package fastloop.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs many command lines in one process, which a test starts with the heap that it wants. Each
 * argument is a folder with the file "arguments", and gets the files "out", "err" and "status".
 */
public final class ManyCommands {
  private ManyCommands() {}

  public static void main(String[] folders) throws IOException {
    for (String name : folders) {
      Path folder = Path.of(name);
      String[] arguments = Files.readAllLines(folder.resolve("arguments")).toArray(String[]::new);
      long start = System.nanoTime();
      try (Writer out = Files.newBufferedWriter(folder.resolve("out"));
          Writer err = Files.newBufferedWriter(folder.resolve("err"))) {
        Files.writeString(folder.resolve("status"), "" + Main.run(arguments, out, err));
      }
      System.out.println((System.nanoTime() - start) / 1_000_000 + " ms: " + folder.getFileName());
    }
  }
}
