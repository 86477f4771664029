package fastloop.tools.editor.fixes;

import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Edit;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceFile;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fixes indentation, colons and dashes. Of several tries, the one with the fewest errors wins. */
final class LayoutFixes {
  private static final Pattern TABBED = Pattern.compile("(?m)^ *+\\t[ \\t]*+");
  private static final Pattern LINE_START = Pattern.compile("( *+)(- ++)?[^#\\n]");
  private static final Pattern KEY_WITHOUT_COLON =
      Pattern.compile(
          "(?m)[ -]*+(?:(?:else if|if|then|else)(?= [^:\\n])|[\\p{L}\\d ]++$|\\p{L}++(?= [\\[{\"\\d]))");
  private static final int MOST_COLUMNS = 4;

  private final EditedProject project;
  private final Document document;
  private final SourceFile file;

  LayoutFixes(EditedProject project, Document document) {
    this.project = project;
    this.document = document;
    file = document.source();
  }

  Stream<QuickFix> untab() {
    List<QuickFix> widths =
        Stream.of(2, 4).map(it -> new QuickFix("Indent with spaces", untabbed(it))).toList();
    return Stream.of(best(widths.stream(), -1).orElse(widths.get(0)));
  }

  private List<Edit> untabbed(int width) {
    return TABBED
        .matcher(file.text())
        .results()
        .map(
            it ->
                new Edit(
                    new Place(file, it.start(), it.end()),
                    it.group().replace("\t", " ".repeat(width))))
        .toList();
  }

  Stream<QuickFix> fit(Place line) {
    YamlEdits yaml = new YamlEdits(file);
    int start = yaml.lineStart(line.start());
    boolean isItem = file.text().startsWith("- ", line.start());
    Set<Integer> columns = new LinkedHashSet<>();
    int above = start;
    while (above > 0 && columns.size() < MOST_COLUMNS) {
      above = yaml.lineStart(above - 1);
      Matcher found = LINE_START.matcher(file.text()).region(above, start);
      if (found.lookingAt() && (!isItem || found.group(2) != null)) {
        columns.add((isItem ? found.end(1) : found.end() - 1) - above);
      }
    }
    List<Integer> withDeeper = new ArrayList<>(List.of(start));
    int depth = depthOf(start);
    for (int next = yaml.lineEnd(start) + 1; depthOf(next) > depth; next = yaml.lineEnd(next) + 1) {
      withDeeper.add(next);
    }
    Stream<QuickFix> colons =
        Stream.of(start, yaml.lineStart(Math.max(0, start - 1)))
            .map(at -> KEY_WITHOUT_COLON.matcher(file.text()).region(at, yaml.lineEnd(at)))
            .filter(Matcher::lookingAt)
            .map(
                key -> new QuickFix("Add the missing colon", List.of(yaml.insert(key.end(), ":"))));
    Stream<QuickFix> shifts =
        columns.stream()
            .filter(column -> column != depth)
            .flatMap(
                column ->
                    Stream.of(List.of(start), withDeeper)
                        .distinct()
                        .map(lines -> shifted(lines, column - depth)));
    return best(Stream.concat(shifts, colons), line.line()).stream();
  }

  Stream<QuickFix> makeList(Place place) {
    return document.yaml().stream()
        .flatMap(root -> NodePath.root(root).mappingAt(place))
        .flatMap(it -> QuickFix.of("Make this an item of a list", asItem(it)));
  }

  private List<Edit> asItem(NodePath mapping) {
    YamlEdits yaml = new YamlEdits(file);
    int start = mapping.node().place().start();
    if (mapping.hasBrackets()) {
      return List.of(yaml.insert(start, "["), yaml.insert(mapping.end(), "]"));
    }
    List<Edit> edits = new ArrayList<>(List.of(yaml.insert(start, "- ")));
    for (int line = yaml.lineEnd(start) + 1; line < mapping.end(); line = yaml.lineEnd(line) + 1) {
      if (yaml.lineEnd(line) > line) {
        edits.add(yaml.insert(line, "  "));
      }
    }
    return edits;
  }

  private int depthOf(int lineStart) {
    int end = lineStart;
    while (file.text().startsWith(" ", end)) {
      end++;
    }
    return end - lineStart;
  }

  private QuickFix shifted(List<Integer> lineStarts, int spaces) {
    return new QuickFix(
        "Line this up with the lines above",
        lineStarts.stream()
            .map(
                at ->
                    new Edit(
                        new Place(file, at, at + Math.max(0, -spaces)),
                        " ".repeat(Math.max(0, spaces))))
            .toList());
  }

  /**
   * The first with the fewest errors, of those that YAML can read and that leave a line's keys
   * known.
   */
  private Optional<QuickFix> best(Stream<QuickFix> tries, int line) {
    QuickFix best = null;
    int fewest = Integer.MAX_VALUE;
    for (Iterator<QuickFix> each = tries.iterator(); each.hasNext() && fewest > 0; ) {
      QuickFix fix = each.next();
      Document result = applied(fix);
      if (result.yaml().isPresent()) {
        List<Diagnostic> errors =
            project.with(result).diagnosticsOf(result.path()).stream()
                .filter(Diagnostic::isError)
                .toList();
        if (errors.size() < fewest
            && errors.stream().noneMatch(it -> isAtStartOf(line, it.place()))) {
          best = fix;
          fewest = errors.size();
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static boolean isAtStartOf(int line, Place place) {
    int start = new YamlEdits(place.file()).lineStart(place.start());
    return place.line() == line
        && place.file().text().substring(start, place.start()).matches("[ -]*");
  }

  private Document applied(QuickFix fix) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : fix.edits()) {
      text.append(file.text(), done, edit.place().start()).append(edit.text());
      done = edit.place().end();
    }
    return new Document(document.path(), text.append(file.text().substring(done)).toString());
  }
}
