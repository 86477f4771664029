package fastloop.tools.editor.completion;

import fastloop.lang.source.Edit;
import fastloop.runtime.sentences.Role;
import fastloop.tools.editor.Cursor;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Answers from the text at the cursor and the last analysis, and never waits for a new analysis.
 */
public final class Completer {
  private static final Pattern REST_OF_WORD = Pattern.compile("[\\p{L}\\p{Nd}_$]*");

  private final YamlCursor yaml;

  /** Comes before the cursor's scalar in a sentence, as in {@code - Hero: Destroy}. */
  private String subject = "";

  private Completer(YamlCursor yaml) {
    this.yaml = yaml;
  }

  /** Best first. */
  public static List<Completion> at(EditedProject project, Cursor cursor) {
    return YamlCursor.at(cursor)
        .map(it -> new Completer(it).complete(project, cursor))
        .orElse(List.of());
  }

  /** Completes a few samples for nobody, since Java takes five times as long the first time. */
  public static void warmUp(EditedProject project, Path sheet) {
    // Unlike completion, this gives up after an edit, and so leaves no analysis of an older text.
    if (project.analysisOf(sheet).isEmpty()) {
      return;
    }
    for (String line : List.of("", "if: ", "if: X", "then: ", "then: (", "then: Log 1 + ")) {
      Document sample = new Document(sheet, "events:\n  - " + line);
      at(project, sample.cursorAt(new Document.Spot(1, Integer.MAX_VALUE)));
    }
  }

  private List<Completion> complete(EditedProject project, Cursor cursor) {
    Path file = cursor.document().path();
    List<YamlLevel> levels = yaml.levels();
    AllowedShapes shapes = AllowedShapes.at(project.kindOf(file).keys(), levels);
    GameNames names = new GameNames(project.recentAnalysisOf(file), cursor);
    NearbyFiles files = new NearbyFiles(project, file, yaml.typed());
    Role role = shapes.role().orElse(null);
    if (role != null && shapes.below() > 0) {
      subject = Objects.requireNonNullElse(levels.get(levels.size() - 1).key(), "") + ": ";
    }
    String typed = subject + yaml.typed();
    boolean isAtTheEnd = yaml.following().isEmpty();
    Matches matches = new Matches(typed, isAtTheEnd);
    if (role != null) {
      new SentenceCompleter(typed, isAtTheEnd, matches, levels, names, files).complete(role);
    } else {
      if (yaml.mayBeKey()) {
        matches.add(0, new KeyCandidates(yaml, names).at(shapes));
      }
      if (!yaml.isKey()) {
        matches.add(0, new KeyValues(names, files).at(shapes, levels));
      }
    }
    return spell(matches.best());
  }

  /** All start at one column, since some editors keep only one start for the whole list. */
  private List<Completion> spell(List<Matches.Found> found) {
    List<Replacement> replacements =
        found.stream().flatMap(it -> replacement(it).stream()).toList();
    int start = replacements.stream().mapToInt(Replacement::start).min().orElse(0);
    List<Completion> completions = new ArrayList<>();
    for (Replacement each : replacements) {
      Candidate candidate = each.candidate;
      Template text =
          Template.of(yaml.escaped(yaml.typed().substring(start, each.start))).then(each.text);
      Template.Part last = each.text.parts().get(each.text.parts().size() - 1);
      completions.add(
          new Completion(
              candidate.label(),
              candidate.sort(),
              candidate.description().detail(),
              candidate.description().help(),
              candidate.description().example(),
              yaml.column(start),
              yaml.column(each.end),
              text,
              candidate.sort() == Completion.Sort.EVENT || last.text().endsWith(" ")));
    }
    return completions;
  }

  /** Text for a stretch of the cursor's scalar. */
  private record Replacement(Candidate candidate, int start, int end, Template text) {}

  /** Empty if the candidate would have to change a subject that is a key to YAML. */
  private Optional<Replacement> replacement(Matches.Found found) {
    Candidate candidate = found.candidate();
    int start = found.start() - subject.length();
    Template text = candidate.text();
    if (start < 0) {
      if (found.start() > 0 || !text.plain().startsWith(subject)) {
        return Optional.empty();
      }
      start = 0;
      text = text.without(subject);
    }
    String before = yaml.typed().substring(0, start);
    String following = yaml.following();
    int replaced = replacedAfter(candidate, following);
    boolean isYaml =
        candidate.sort() == Completion.Sort.KEY || candidate.sort() == Completion.Sort.EVENT;
    Template whole = text.between(before, following.substring(replaced));
    if (isYaml || !yaml.lacksQuotesFor(whole.plain())) {
      return Optional.of(
          new Replacement(
              candidate,
              start,
              yaml.typed().length() + replaced,
              isYaml ? text : text.map(yaml::escaped)));
    }
    String quote =
        whole.plain().contains("\"") || candidate.sort() == Completion.Sort.SENTENCE ? "'" : "\"";
    Template quoted = whole.map(it -> Edit.escaped(it, quote.charAt(0))).between(quote, quote);
    return Optional.of(
        new Replacement(candidate, 0, yaml.typed().length() + following.length(), quoted));
  }

  /** The rest of the word or name that the cursor is in, and the candidate's closing after it. */
  private static int replacedAfter(Candidate candidate, String following) {
    String closing = candidate.closing();
    int closed = closing.isEmpty() ? -1 : following.indexOf(closing.charAt(0));
    if (closed >= 0 && !following.substring(0, closed).contains("(")) {
      return closed + (following.startsWith(closing, closed) ? closing.length() : 1);
    }
    Matcher word = REST_OF_WORD.matcher(following);
    return word.lookingAt() ? word.end() : 0;
  }
}
