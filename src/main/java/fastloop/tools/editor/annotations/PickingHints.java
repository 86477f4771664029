package fastloop.tools.editor.annotations;

import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.Script;
import fastloop.lang.selection.ReachSurvey;
import fastloop.lang.source.SourceFile;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import fastloop.tools.editor.FileKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The hints of a sheet's actions, each in words that hold in all the frames that run the action.
 */
public final class PickingHints {
  /** Each frame costs a check after every key. Past this, hints go by the sheet's first frame. */
  private static final int MOST_EVENTS = 3000;

  /** An action as one frame runs it. Through an alias, one frame may have it several times. */
  private record Use(PickingFacts facts, ReachSurvey.Reached reached) {}

  private PickingHints() {}

  /** For the actions that end between two offsets. */
  public static List<PickingHint> of(EditedProject project, Document document, int from, int to) {
    if (project.kindOf(document.path()) != FileKind.SHEET) {
      return List.of();
    }
    DocumentSentences sentences = new DocumentSentences(project, document);
    List<Path> frames = project.framesOf(document.path());
    List<AnalysedFrame> seen =
        new ArrayList<>(project.analysisOf(document.path()).stream().toList());
    if (!seen.isEmpty() && eventsIn(seen.get(0)) * frames.size() <= MOST_EVENTS) {
      frames.stream().skip(1).map(project::analyse).forEach(seen::add);
    }
    Set<String> placedOnce =
        seen.size() == frames.size() && seen.stream().allMatch(AnalysedFrame::hasAllDeclarations)
            ? InstanceTally.placedOnce(
                seen.stream().flatMap(it -> it.analysis().partialScript().stream()).toList())
            : Set.of();
    Map<SourceFile, Boolean> isThisFile = new HashMap<>();
    Map<Integer, List<Use>> uses = new TreeMap<>();
    for (AnalysedFrame frame : seen) {
      Script script = frame.analysis().partialScript().orElse(null);
      if (script == null) {
        continue;
      }
      PickingFacts facts = new PickingFacts(script, new ReachSurvey(script), placedOnce, true);
      FaultySentences faulty = new FaultySentences(document, sentences.parts, frame.analysis());
      for (ReachSurvey.Reached reached : facts.survey().actions()) {
        CheckedAction action = reached.action();
        int end = action.place().end();
        if (from <= end
            && end <= to
            && ActionHint.touchesInstances(action)
            && isThisFile.computeIfAbsent(
                action.place().file(), it -> document.holds(action.place()))
            && !faulty.affect(reached)) {
          uses.computeIfAbsent(end, it -> new ArrayList<>()).add(new Use(facts, reached));
        }
      }
    }
    return uses.values().stream().flatMap(it -> agreed(sentences, it).stream()).toList();
  }

  private static long eventsIn(AnalysedFrame frame) {
    return frame.analysis().partialScript().stream().mapToLong(it -> it.events().size()).sum();
  }

  private static Optional<PickingHint> agreed(DocumentSentences sentences, List<Use> uses) {
    return agreed(sentences, uses, UnaryOperator.identity())
        .or(() -> agreed(sentences, uses, PickingFacts::withoutCallers));
  }

  private static Optional<PickingHint> agreed(
      DocumentSentences sentences, List<Use> uses, UnaryOperator<PickingFacts> known) {
    List<PickingHint> hints =
        uses.stream()
            .map(it -> ActionHint.of(sentences, known.apply(it.facts), it.reached))
            .toList();
    return Optional.of(hints.get(0))
        .filter(first -> hints.stream().allMatch(it -> it.label().equals(first.label())));
  }
}
