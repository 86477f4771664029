package fastloop.tools.editor.annotations;

import fastloop.lang.check.Analysis;
import fastloop.lang.script.Event;
import fastloop.lang.selection.ReachSurvey;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Place;
import fastloop.runtime.sentences.Role;
import fastloop.tools.editor.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A script leaves out its faulty sentences, so an action below a faulty condition would seem to
 * reach all instances. Such an action gets no hint.
 */
final class FaultySentences {
  /** The faulty conditions, and the errors outside sentences, such as a misspelt "if". */
  private final NavigableSet<Integer> faults = new TreeSet<>();

  /** Any of these may have been meant as a {@code Create} or a {@code Wait}. */
  private final NavigableSet<Integer> faultyActions = new TreeSet<>();

  FaultySentences(Document document, DocumentParts parts, Analysis analysis) {
    if (!analysis.diagnostics().hasErrors()) {
      return;
    }
    NavigableSet<Integer> errors = new TreeSet<>();
    analysis.diagnostics().all().stream()
        .filter(it -> it.isError() && document.holds(it.place()))
        .map(Diagnostic::place)
        .forEach(place -> errors.add(place.start()));
    // Where a sheet is missing, a sentence may be left out with no error of its own.
    NavigableSet<Integer> checked = new TreeSet<>();
    analysis.partialScript().stream()
        .flatMap(script -> script.events().stream())
        .filter(event -> document.holds(event.place()))
        .flatMap(Event::withDescendants)
        .flatMap(event -> Stream.concat(Stream.ofNullable(event.trigger()), event.calls()))
        .forEach(call -> checked.add(call.place().start()));
    for (DocumentParts.Line line : parts.sentences) {
      Place place = line.source().place();
      if (!within(errors, place).isEmpty() || within(checked, place).isEmpty()) {
        (line.role() == Role.ACTION ? faultyActions : faults).add(place.start());
        within(errors, place).clear();
      }
    }
    faults.addAll(errors);
  }

  private static NavigableSet<Integer> within(NavigableSet<Integer> offsets, Place place) {
    return offsets.subSet(place.start(), true, place.end(), true);
  }

  boolean affect(ReachSurvey.Reached reached) {
    if (faults.isEmpty() && faultyActions.isEmpty()) {
      return false;
    }
    int start = reached.action().place().start();
    return reached.deciding().stream()
        .anyMatch(
            event ->
                !own(faults, event).isEmpty()
                    || own(faultyActions, event).stream().anyMatch(at -> at < start));
  }

  private static List<Integer> own(NavigableSet<Integer> offsets, Event event) {
    List<Integer> own = new ArrayList<>(inEvent(offsets, event));
    if (!own.isEmpty()) {
      event.children().forEach(child -> own.removeAll(inEvent(offsets, child)));
    }
    return own;
  }

  private static NavigableSet<Integer> inEvent(NavigableSet<Integer> offsets, Event event) {
    return offsets.subSet(event.place().start(), true, event.place().end(), false);
  }
}
