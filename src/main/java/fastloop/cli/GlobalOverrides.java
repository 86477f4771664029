package fastloop.cli;

import fastloop.lang.source.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The option {@code --set}. */
final class GlobalOverrides {
  @Option(
      names = "--set",
      paramLabel = "GLOBAL=VALUE",
      converter = Assignment.Parser.class,
      description = "Gives a global another first value. May be repeated.")
  private List<Assignment> assignments = new ArrayList<>();

  /** Each global once, with the last value that it was given. */
  Map<String, String> values() {
    Map<String, String> globals = new LinkedHashMap<>();
    for (Assignment assignment : assignments) {
      globals.keySet().removeIf(name -> Names.key(name).equals(Names.key(assignment.global())));
      globals.put(assignment.global(), assignment.value());
    }
    return globals;
  }
}
