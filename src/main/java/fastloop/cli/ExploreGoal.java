package fastloop.cli;

import fastloop.lang.script.Probe;
import fastloop.lang.source.SourceText;
import fastloop.tools.explore.Finding;
import fastloop.tools.playtest.Recorder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code explore} looks for, and so what counts as a pass. */
final class ExploreGoal {
  @Option(
      names = "--until",
      paramLabel = "CONDITION",
      description = "Looks for a way to make this hold. Finding none is a fault.")
  private @Nullable String until;

  @Option(
      names = "--never",
      paramLabel = "CONDITION",
      description = "Looks for a way to make this hold. Finding one is a fault.")
  private @Nullable String never;

  void check() {
    if (until != null && never != null) {
      throw CommandFailure.misuse("--until and --never are two searches; give one of them");
    } else if (condition().filter(it -> it.isBlank() || it.lines().count() > 1).isPresent()) {
      throw CommandFailure.misuse(
          option() + " takes one line, such as 'Score >= 10 and Lives = 3'");
    }
  }

  /** Empty in a search for faults. */
  Optional<String> condition() {
    return Optional.ofNullable(until != null ? until : never).map(String::strip);
  }

  private String option() {
    return until != null ? "--until" : "--never";
  }

  List<Probe> probes() {
    return condition().stream()
        .map(text -> SourceText.of(option(), text))
        .map(text -> new Probe(text.place(), List.of(text), List.of()))
        .toList();
  }

  boolean isMetBy(List<Finding> findings) {
    return until != null
        ? findings.stream().anyMatch(Finding::isOfTheCondition)
        : findings.isEmpty();
  }

  /** What the test of a finding checks. */
  Recorder.Checks checks(Finding finding) {
    String condition = finding.condition();
    return switch (finding.sort()) {
      case CONDITION ->
          until != null
              ? new Recorder.Checks(
                  Optional.empty(), Map.of("expect", condition), finding.endsGame())
              : new Recorder.Checks(Optional.of(condition), Map.of(), false);
      // A test must expect something, and this test only has to get to its end.
      case RUN_ERROR -> new Recorder.Checks(Optional.empty(), Map.of("expect", "Tick >= 0"), false);
      case LEFT_THE_FRAME, STUCK ->
          new Recorder.Checks(Optional.empty(), Map.of("never", condition), false);
    };
  }
}
