package fastloop.lang.source;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The errors and warnings of one load, and the files that it looked at. */
public final class Diagnostics {
  /** More than anyone fixes in one go; further errors would only push the first off the screen. */
  private static final int MOST_RENDERED = 100;

  /** Explaining an error takes long, and a wrong file can have a million. */
  private static final int FLOOD = 1000;

  private static final Comparator<Diagnostic> DOWNWARD =
      Comparator.comparingInt(each -> each.place().start());

  /** Unwinds the work that {@link #untilFlooded} runs. */
  private static final class Flood extends RuntimeException {}

  private final Map<SourceFile, Set<Diagnostic>> byFile = new LinkedHashMap<>();
  private final FilesRead files = new FilesRead();
  private final UnreadParts unread = new UnreadParts();
  private boolean hasErrors;
  private @Nullable List<Diagnostic> diverted;
  private boolean mayFlood;
  private int floodLevel;

  public void error(Place place, String message, String fix) {
    add(Diagnostic.error(place, message, fix));
  }

  public void warning(Place place, String message, String fix) {
    add(Diagnostic.warning(place, message, fix));
  }

  /**
   * Adds an error that rests on what is declared about some names, unless a part that could not be
   * read may say more about them. The first name is the one that may be misspelt.
   */
  public void addUnlessUnread(Diagnostic error, String... names) {
    if (Stream.of(names).noneMatch(unread::mayDeclare)
        || (unread.mayBeMisspelt(names[0], error.place())
            && error.edit().filter(edit -> edit.fixesASlipIn(names[0])).isPresent())) {
      add(error);
    }
  }

  public void add(Diagnostic diagnostic) {
    if (unread.covers(diagnostic.place())) {
      return;
    } else if (diverted != null) {
      if (diagnostic.isError() && !diverted.contains(diagnostic)) {
        diverted.add(diagnostic);
      }
      return;
    }
    boolean isNew =
        byFile
            .computeIfAbsent(diagnostic.place().file(), file -> new LinkedHashSet<>())
            .add(diagnostic);
    if (isNew && diagnostic.isError()) {
      hasErrors = true;
      if (mayFlood && ++floodLevel >= FLOOD) {
        throw new Flood();
      }
    }
  }

  /** Gives up on the work, with no result, at the 1,000th error. */
  public <T> Optional<T> untilFlooded(Supplier<Optional<T>> work) {
    boolean before = mayFlood;
    mayFlood = true;
    try {
      return work.get();
    } catch (Flood flood) {
      return Optional.empty();
    } finally {
      mayFlood = before;
    }
  }

  /** Puts the errors of some work in a list of their own, top first, and drops its warnings. */
  public <T> T divertingErrors(List<Diagnostic> errors, Supplier<T> work) {
    List<Diagnostic> before = diverted;
    diverted = errors;
    try {
      return work.get();
    } finally {
      diverted = before;
      errors.sort(DOWNWARD);
    }
  }

  boolean mentions(SourceFile file) {
    return byFile.containsKey(file);
  }

  public UnreadParts unread() {
    return unread;
  }

  public FilesRead files() {
    return files;
  }

  public boolean hasErrors() {
    return hasErrors;
  }

  /** File by file and from top to bottom, without repeats. */
  public List<Diagnostic> all() {

    PrivateFiles secrets = new PrivateFiles(hasErrors ? files.lookups() : List.of());
    List<Diagnostic> all =
        byFile.keySet().stream()
            .flatMap(file -> shown(file, secrets).stream().sorted(DOWNWARD))
            .distinct()
            .toList();
    // Errors in a standard sheet only follow from the game's own errors, which are the ones to fix.
    List<Diagnostic> own = all.stream().filter(it -> !StandardSheets.holds(it.place())).toList();
    return own.stream().anyMatch(Diagnostic::isError) ? own : all;
  }

  private Set<Diagnostic> shown(SourceFile file, PrivateFiles secrets) {
    Set<Diagnostic> found = byFile.getOrDefault(file, Set.of());
    return found.stream().anyMatch(Diagnostic::isError)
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
    String and = all.size() < FLOOD ? "and " : "and at least ";
    return render(shown) + "\n... " + and + (all.size() - MOST_RENDERED) + " more\n";
  }

  private static String render(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Diagnostic::render).collect(Collectors.joining("\n"));
  }
}
