package fastloop.tools.playtest;

import fastloop.lang.frame.SheetOutline;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.game.JumpReader;
import fastloop.lang.script.Probe;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.FileReference;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a play test says of its game, read without loading the game.
 *
 * @param frames the real paths of the first frame, and of those that the test itself jumps to
 * @param lookups the paths that the test has outside its sentences
 */
public record TestNames(
    Path file,
    List<Path> frames,
    List<Probe> probes,
    List<SourceText> globals,
    List<SourceText> players,
    List<FileReference> lookups,
    List<Place> errors,
    boolean hasHashes,
    boolean hasPictures,
    boolean hasSave,
    boolean hasSlots) {

  /** A test that cannot be read has only its errors. */
  public static TestNames read(Workspace workspace, Path file) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<TestFile> test =
        diagnostics.untilFlooded(() -> TestFile.read(workspace, file, diagnostics));
    List<Probe> probes = test.map(TestFile::probes).orElse(List.of());
    List<Step> steps = test.map(TestFile::steps).orElse(List.of());
    FileFinder finder = new FileFinder(workspace, new Diagnostics());
    Stream<Path> jumps =
        probes.stream()
            .flatMap(it -> it.actions().stream())
            .flatMap(SheetOutline::jumpsIn)
            .flatMap(it -> new JumpReader().target(it, finder).stream());
    return new TestNames(
        file,
        Stream.concat(test.map(TestFile::frame).stream(), jumps).map(RealPath::of).toList(),
        probes,
        test.stream()
            .flatMap(
                it ->
                    Stream.concat(
                        it.globals().stream().map(TestFile.Setting::name),
                        it.save().stream().map(ValueDeclaration::name)))
            .toList(),
        steps.stream()
            .flatMap(it -> Stream.of(it.stepInput().held(), it.stepInput().pressed()))
            .flatMap(it -> it.named().stream())
            .map(StepInput.NamedControl::player)
            .toList(),
        diagnostics.files().lookups(),
        diagnostics.all().stream().filter(Diagnostic::isError).map(Diagnostic::place).toList(),
        test.flatMap(TestFile::hashes).isPresent(),
        steps.stream().anyMatch(it -> it.picture().isPresent()),
        test.filter(it -> !it.save().isEmpty()).isPresent(),
        test.filter(it -> !it.slots().files().isEmpty()).isPresent());
  }
}
