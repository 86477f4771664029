package fastloop.source;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The errors and warnings of one load, and the files that it looked at. */
public final class Diagnostics {
  /** More than anyone mends in one go; the rest would only push these off the screen. */
  private static final int MOST_RENDERED = 100;

  private final Map<SourceFile, Set<Diagnostic>> byFile = new LinkedHashMap<>();
  private final FilesRead files = new FilesRead();
  private boolean hasErrors;

  public void error(Place place, String message, String cure) {
    add(Diagnostic.error(place, message, cure));
  }

  public void warning(Place place, String message, String cure) {
    add(Diagnostic.warning(place, message, cure));
  }

  public void add(Diagnostic diagnostic) {
    byFile
        .computeIfAbsent(diagnostic.place().file(), file -> new LinkedHashSet<>())
        .add(diagnostic);
    hasErrors |= diagnostic.severity() == Severity.ERROR;
  }

  public FilesRead files() {
    return files;
  }

  public boolean hasErrors() {
    return hasErrors;
  }

  /** File by file and from top to bottom, without repeats. */
  public List<Diagnostic> all() {
    Comparator<Diagnostic> downward = Comparator.comparingInt(each -> each.place().start());
    PrivateFiles secrets = new PrivateFiles(hasErrors ? files.lookups() : List.of());
    List<Diagnostic> all =
        byFile.keySet().stream()
            .flatMap(file -> shown(file, secrets).stream().sorted(downward))
            .distinct()
            .toList();
    // Errors in a standard sheet only follow from the game's own, which is where they are mended.
    List<Diagnostic> own = all.stream().filter(it -> !StandardSheets.holds(it.place())).toList();
    return own.stream().anyMatch(it -> it.severity() == Severity.ERROR) ? own : all;
  }

  private Set<Diagnostic> shown(SourceFile file, PrivateFiles secrets) {
    Set<Diagnostic> found = byFile.getOrDefault(file, Set.of());
    return found.stream().anyMatch(it -> it.severity() == Severity.ERROR)
        ? secrets.inPlaceOfErrors(file).map(Set::of).orElse(found)
        : found;
  }

  /** Ready to print, with a blank line between two. Of too many, errors are shown first. */
  public String render() {
    List<Diagnostic> all = all();
    if (all.size() <= MOST_RENDERED) {
      return render(all);
    }
    List<Diagnostic> shown =
        all.stream()
            .sorted(Comparator.comparing(Diagnostic::severity))
            .limit(MOST_RENDERED)
            .toList();
    return render(shown) + "\n... and " + (all.size() - MOST_RENDERED) + " more\n";
  }

  private static String render(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Diagnostic::render).collect(Collectors.joining("\n"));
  }
}
