package fastloop.tools.editor.navigation;

import fastloop.lang.frame.SheetEntry;
import fastloop.lang.script.Expr;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.tools.editor.FileKind;
import fastloop.tools.playtest.TestNames;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds text that the checker has given up on, in which a rename could miss a name. */
final class UncheckedText {
  private UncheckedText() {}

  /** The place of the error to fix. */
  static Optional<Place> firstThatMayHold(Occurrences found) {
    NearbyFrames frames = found.frames();
    Stream<Path> readers =
        Stream.concat(
            found.framePaths().stream()
                .flatMap(
                    it ->
                        found.symbolsIn(it).stream().anyMatch(Occurrences::isOfTheWholeGame)
                            ? frames.gameOf(it).stream()
                            : Stream.of(it)),
            found.mentions().stream()
                .map(it -> found.places().file(it.place()))
                .distinct()
                .filter(it -> frames.project().kindOf(it) != FileKind.PLAY_TEST)
                .flatMap(it -> frames.framesOf(it).stream()));
    return Stream.concat(
            readers.distinct().flatMap(it -> inFrame(frames.frame(it), found.name())),
            frames.tests().stream()
                .filter(
                    test ->
                        test.frames().isEmpty()
                            || frames.framesOf(test.file()).stream()
                                .anyMatch(found.framePaths()::contains))
                .flatMap(test -> inTest(frames, test, found.name())))
        .findFirst();
  }

  private static Stream<Place> inFrame(SearchedFrame frame, String name) {
    List<Place> errors = frame.errors().stream().map(Diagnostic::place).toList();
    if (errors.isEmpty()) {
      return Stream.empty();
    } else if (frame.analysis().partialScript().isEmpty()
        || frame.analysis().diagnostics().unread().lacksDeclarations()) {
      return errors.stream();
    }
    List<Place> checked = frame.sentences().map(Expr.Call::place).toList();
    Stream<Place> dropped =
        frame.frame().stream()
            .flatMap(
                it ->
                    Stream.concat(
                        it.events().stream(),
                        it.functions().stream().flatMap(function -> function.events().stream())))
            .flatMap(UncheckedText::sentences)
            .filter(it -> NearbyFrames.mayHold(it.text(), name))
            .map(SourceText::place)
            .filter(sentence -> checked.stream().noneMatch(it -> Places.encloses(sentence, it)));
    // A sentence may be dropped without an error of its own, after an error above it.
    return Stream.concat(
        errors.stream().filter(it -> NearbyFrames.mayHold(it.site().lineText(), name)),
        dropped.map(sentence -> nearest(errors, sentence)));
  }

  private static Place nearest(List<Place> errors, Place sentence) {
    return errors.stream()
        .filter(it -> it.file().equals(sentence.file()) && it.start() <= sentence.end())
        .max(Comparator.comparingInt(Place::start))
        .orElse(errors.get(0));
  }

  private static Stream<SourceText> sentences(SheetEntry entry) {
    return entry
        .allEvents()
        .flatMap(it -> Stream.of(it.conditions(), it.actions(), it.otherwise()))
        .flatMap(List::stream);
  }

  /** A test's sentence has an error if it fits none of the frames. */
  private static Stream<Place> inTest(NearbyFrames frames, TestNames test, String name) {
    Set<SourceText> fitting =
        frames.framesOf(test.file()).stream()
            .flatMap(it -> frames.frame(it).testSentences(false))
            .collect(Collectors.toSet());
    return Stream.concat(
        test.errors().stream().filter(it -> NearbyFrames.mayHold(it.file().text(), name)),
        test.probes().stream()
            .flatMap(it -> Stream.concat(it.conditions().stream(), it.actions().stream()))
            .filter(it -> !fitting.contains(it) && NearbyFrames.mayHold(it.text(), name))
            .map(SourceText::place));
  }
}
