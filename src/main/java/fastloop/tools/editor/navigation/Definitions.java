package fastloop.tools.editor.navigation;

import fastloop.lang.source.FileReference;
import fastloop.lang.source.Mentions.Mention;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.StandardSheets;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the name or the path at a cursor leads.
 *
 * @param files whole files, which may be standard sheets
 */
public record Definitions(List<Place> declarations, List<Path> files) {
  public static Definitions at(EditedProject project, Document document, int offset) {
    NearbyFrames frames = NameAtCursor.framesOf(project, document);
    return NameAtCursor.find(frames, document, offset)
        .map(name -> ofName(frames.frame(name.frame()), name))
        .orElseGet(
            () ->
                new Definitions(
                    recordsAt(frames, document, offset), filesAt(frames, document, offset)));
  }

  private static Definitions ofName(SearchedFrame frame, NameAtCursor name) {
    return new Definitions(
        frame.mentionsNamed(name.name()).stream()
            .filter(it -> it.declares() && name.symbols().contains(it.symbol()))
            .map(Mention::place)
            .distinct()
            .toList(),
        frame.analysis().mentions().inAssets().stream()
            .filter(it -> name.symbols().contains(it.symbol()))
            .flatMap(
                it ->
                    lookups(frame)
                        .filter(path -> Places.encloses(it.place(), path.written().place())))
            .map(it -> RealPath.of(it.found()))
            .distinct()
            .toList());
  }

  /** Keys travel as texts, through values and other tables, so any text that is a key counts. */
  private static List<Place> recordsAt(NearbyFrames frames, Document document, int offset) {
    String text = document.source().text();
    return frames.framesOf(document.path()).stream()
        .limit(1)
        .flatMap(path -> frames.frame(path).frame().stream())
        .flatMap(frame -> frame.records().stream())
        .flatMap(table -> table.keys().stream())
        .filter(key -> isWholeTextAt(key.text(), text, offset))
        .map(SourceText::place)
        .toList();
  }

  /** Whether the part is all that stands in quotes, or between YAML's marks, at the offset. */
  private static boolean isWholeTextAt(String part, String text, int offset) {
    if (!isAt(part, text, offset)) {
      return false;
    }
    String whole =
        "(?m)(?:^|[\"':,\\[{]|- ) *(" + Pattern.quote(part) + ")(?= *(?:$|[\"':,\\]}#]))";
    return Pattern.compile(whole)
        .matcher(text)
        .results()
        .anyMatch(it -> it.start(1) <= offset && offset <= it.end(1));
  }

  private static Stream<FileReference> lookups(SearchedFrame frame) {
    return frame.analysis().diagnostics().files().lookups().stream();
  }

  /** A load keeps only the first place of a path that a file has twice, so the text counts too. */
  private static List<Path> filesAt(NearbyFrames frames, Document document, int offset) {
    String text = document.source().text();
    List<FileReference> fitting =
        Stream.concat(
                frames.tests().stream().flatMap(it -> it.lookups().stream()),
                frames.framesOf(document.path()).stream()
                    .limit(1)
                    .map(frames::frame)
                    .flatMap(Definitions::lookups))
            .filter(
                it ->
                    document.holds(it.written().place())
                        && isAt(it.written().place().text(), text, offset))
            .toList();
    int longest = fitting.stream().mapToInt(Definitions::length).max().orElse(0);
    return Stream.concat(
            fitting.stream().filter(it -> length(it) == longest).map(it -> RealPath.of(it.found())),
            StandardSheets.names().stream()
                .filter(name -> isAt(name, text, offset))
                .flatMap(name -> StandardSheets.find(name).stream()))
        .distinct()
        .toList();
  }

  private static int length(FileReference path) {
    return path.written().place().text().length();
  }

  private static boolean isAt(String part, String text, int offset) {
    return IntStream.rangeClosed(offset - part.length(), offset)
        .anyMatch(at -> text.startsWith(part, at));
  }
}
