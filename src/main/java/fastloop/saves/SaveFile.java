package fastloop.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import fastloop.source.Diagnostic;
import fastloop.source.Folders;
import fastloop.source.Place;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A save on disk. At every moment it is a whole old one or a whole new one. */
final class SaveFile {
  private final Path path;
  private final Consumer<Diagnostic> report;

  SaveFile(Path path, Consumer<Diagnostic> report) {
    this.path = path;
    this.report = report;
  }

  /** Empty if there is no file yet, or if it was damaged or newer and has been set aside. */
  Save read() throws IOException {
    try {
      return Save.read(path);
    } catch (NoSuchFileException firstRun) {
      return new Save();
    } catch (SaveFormat.Unusable unusable) {
      warn(
          "the save " + unusable.getMessage() + "; it is set aside as " + setAside().getFileName(),
          "the game goes on without it. To use it again, mend it or update Fastloop, and give it"
              + " its old name");
      return new Save();
    }
  }

  private Path setAside() throws IOException {
    for (int number = 1; ; number++) {
      try {
        return Files.move(path, sibling(".set-aside-" + number));
      } catch (FileAlreadyExistsException taken) {
        // An earlier one is kept too.
      }
    }
  }

  /** Reads the file again first, since a person or another run may have changed it. */
  void update(Map<String, Object> changes) throws IOException {
    Save save = read();
    changes.forEach(save::put);
    Folders.makeFor(path);
    Path draft = sibling("." + ProcessHandle.current().pid() + ".draft");
    try {
      writeThrough(save, draft);
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
    syncFolder();
  }

  private static void writeThrough(Save save, Path file) throws IOException {
    try (FileChannel channel =
            FileChannel.open(
                file,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE);
        Writer out = new BufferedWriter(Channels.newWriter(channel, UTF_8))) {
      SaveFormat.write(save, out);
      out.flush();
      channel.force(true);
    }
  }

  /** Makes the new name outlast a power cut. */
  private void syncFolder() {
    try (FileChannel channel = FileChannel.open(folder())) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a folder. The save is in place all the same.
    }
  }

  /** Deletes the drafts of runs that were killed while they wrote. */
  void tidy() {
    Pattern draft = Pattern.compile(Pattern.quote(name()) + "\\.(\\d{1,18})\\.draft");
    try (Stream<Path> files = Files.list(folder())) {
      for (Path file : files.toList()) {
        Matcher name = draft.matcher(String.valueOf(file.getFileName()));
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | UncheckedIOException harmless) {
      // There is no folder yet, or the first write will report what is wrong with it.
    }
  }

  void warn(String message, String cure) {
    report.accept(Diagnostic.warning(Place.ofFile(path.toString()), message, cure));
  }

  private Path folder() {
    return path.toAbsolutePath().resolveSibling("");
  }

  private Path sibling(String ending) {
    return path.resolveSibling(name() + ending);
  }

  private String name() {
    return String.valueOf(path.getFileName());
  }
}
