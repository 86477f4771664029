package fastloop.game;

import fastloop.check.Checker;
import fastloop.frame.Frame;
import fastloop.script.Script;
import fastloop.source.Diagnostic;
import fastloop.source.Diagnostics;
import fastloop.source.Severity;
import fastloop.source.SourceFile;
import fastloop.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A frame that has no errors.
 *
 * @param refusals for each watch, why this frame cannot work it out; the script has the others
 */
record CheckedFrame(FrameFile file, Frame frame, Script script, List<List<Diagnostic>> refusals) {
  /** Empty if the frame has errors, which are added to its file's. */
  static Optional<CheckedFrame> check(FrameFile file, Frame frame, List<String> watches) {
    List<SourceText> watched = watches.stream().map(it -> SourceText.of("--watch", it)).toList();
    List<List<Diagnostic>> refusals = new ArrayList<>();
    watched.forEach(unused -> refusals.add(new ArrayList<>()));
    List<SourceFile> sources = watched.stream().map(watch -> watch.place().file()).toList();
    Diagnostics found = new Diagnostics();
    file.diagnostics().all().forEach(found::add);
    Optional<Script> script = Checker.check(frame, watched, found);
    for (Diagnostic diagnostic : found.all()) {
      int watch = sources.indexOf(diagnostic.place().file());
      if (watch < 0) {
        file.diagnostics().add(diagnostic);
      } else if (diagnostic.severity() == Severity.ERROR) {
        refusals.get(watch).add(diagnostic);
      }
    }
    if (script.isEmpty() && !file.diagnostics().hasErrors()) {
      List<SourceText> fitting =
          IntStream.range(0, watched.size())
              .filter(watch -> refusals.get(watch).isEmpty())
              .mapToObj(watched::get)
              .toList();
      script = Checker.check(frame, fitting, file.diagnostics());
    }
    return script.map(checked -> new CheckedFrame(file, frame, checked, refusals));
  }

  boolean canWatch(int watch) {
    return refusals.get(watch).isEmpty();
  }
}
