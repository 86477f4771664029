package fastloop.lang.check;

import fastloop.Sheets;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Place;
import fastloop.lang.source.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Analyses frames in a folder of their own. */
abstract class Analysing {
  @TempDir Path folder;

  Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  Analysis analyse(String frame) throws IOException {
    return Sheets.analyse(new Workspace(), write("main.yaml", frame));
  }

  /** Each as {@code main:3 message}. */
  List<String> errors(String frame) throws IOException {
    return analyse(frame).diagnostics().all().stream().map(Analysing::brief).toList();
  }

  static String brief(Diagnostic diagnostic) {
    return brief(diagnostic.place()) + " " + diagnostic.message();
  }

  static String brief(Place place) {
    return Path.of(place.file().name()).getFileName().toString().replace(".yaml", "")
        + ":"
        + place.line();
  }
}
