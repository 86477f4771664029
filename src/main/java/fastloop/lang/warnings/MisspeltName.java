package fastloop.lang.warnings;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.check.WrittenTexts;
import fastloop.lang.check.WrittenTexts.Written;
import fastloop.lang.frame.Frame;
import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.StandardSheets;
import fastloop.runtime.names.FrameSearch;
import fastloop.runtime.names.KnownNames;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.value.RecordTable;
import fastloop.runtime.world.Exit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A text in a record or a value that a sentence will look up as a name or a key, and that is nearly
 * a right name. Any other unknown text may be kept away by a condition, so it gets no warning.
 */
final class MisspeltName {
  /** Shorter words, such as "Bat" and "Rat", are often a letter apart on purpose. */
  private static final int SHORTEST = 4;

  /**
   * @param missing what is said before an unknown name
   */
  private record LookUp(
      Expr text,
      Place place,
      int routine,
      String missing,
      Collection<String> names,
      Predicate<String> finds) {}

  private final List<LookUp> lookUps = new ArrayList<>();

  /** The tables that a condition searches, so that a missing key is expected. */
  private final Set<RecordTable> searched = new HashSet<>();

  private boolean searchesFrames;

  /** Texts that mean something else in the frame: its objects, and what its conditions test for. */
  private final Set<String> meaningful = new HashSet<>();

  private MisspeltName(Frame frame, SheetFacts facts) {
    frame.objects().forEach(it -> meaningful.add(Names.key(it.name().text())));
    for (Event top : facts.script.events()) {
      top.callsWithDescendants().forEach(sentence -> sentence.visit(this::noteIfTest));
    }
    for (Event top : facts.script.events()) {
      top.callsWithDescendants()
          .forEach(sentence -> sentence.visit(part -> noteIfLookUp(part, top.routine())));
    }
  }

  static void warn(Path file, Frame frame, SheetFacts facts, Diagnostics diagnostics) {
    MisspeltName found = new MisspeltName(frame, facts);
    if (found.lookUps.isEmpty()) {
      return;
    }
    WrittenTexts texts = new WrittenTexts(frame, facts.script, facts.selections);
    Map<Written, List<LookUp>> uses = new LinkedHashMap<>();
    for (LookUp lookUp : found.lookUps) {
      for (Written written : texts.givenWholeBy(lookUp.text, lookUp.routine, lookUp.place)) {
        uses.computeIfAbsent(written, unused -> new ArrayList<>()).add(lookUp);
      }
    }
    uses.forEach(
        (written, its) -> {
          if (found.isUnknown(written.text(), its)) {
            its.stream()
                .flatMap(it -> warning(written, it, file, frame).stream())
                .findFirst()
                .ifPresent(diagnostics::add);
          }
        });
  }

  private void noteIfTest(Expr part) {
    if (part instanceof Expr.Call call
        && (call.type() == boolean.class || call.type() == FrameSearch.class)) {
      for (Expr argument : call.arguments()) {
        if (argument instanceof Expr.Constant constant) {
          // A standard sheet searches only for the keys in an old slot.
          if (constant.value() instanceof RecordTable table
              && !StandardSheets.holds(call.place())) {
            searched.add(table);
          }
          WrittenTexts.textsIn(constant.value()).map(Names::key).forEach(meaningful::add);
        }
      }
      searchesFrames |= call.type() == FrameSearch.class;
    }
  }

  private void noteIfLookUp(Expr part, int routine) {
    if (!(part instanceof Expr.Call call)) {
      return;
    }
    List<Expr> arguments = call.arguments();
    if (call.is(SentenceForm.RECORD_FIELD)
        && arguments.get(1) instanceof Expr.Constant constant
        && constant.value() instanceof RecordTable table
        && !searched.contains(table)) {
      String missing = quote(table.name()) + " has no record with the key";
      lookUps.add(
          new LookUp(arguments.get(2), call.place(), routine, missing, table.keys(), table::has));
    } else if (call.has(Effect.LOOKS_UP_NAME)
        && arguments.get(0) instanceof Expr.Constant constant
        && constant.value() instanceof KnownNames known
        && !(searchesFrames && call.type() == Exit.class)) {
      lookUps.add(
          new LookUp(
              arguments.get(1),
              call.place(),
              routine,
              known.missing(),
              known.meanings().keySet(),
              text -> known.find(text) != null));
    }
  }

  private boolean isUnknown(String text, List<LookUp> uses) {
    return text.length() >= SHORTEST
        && !meaningful.contains(Names.key(text))
        && uses.stream().noneMatch(it -> it.finds.test(text));
  }

  private static Optional<Diagnostic> warning(
      Written written, LookUp lookUp, Path file, Frame frame) {
    String text = written.text();
    return Names.nearest(text, lookUp.names)
        .filter(meant -> !differInNumber(text, meant))
        .filter(meant -> !mayBeOfAnotherFrame(written, meant, file, frame))
        .map(
            meant ->
                Diagnostic.warning(
                        written.placeOf(text, 0),
                        lookUp.missing
                            + " "
                            + quote(text)
                            + ", so the game stops if it comes to this text",
                        "")
                    .suggesting(text, Optional.of(meant)));
  }

  /** "Boss 3" beside "Boss 2" is no slip of spelling, and may be for a part that is yet to come. */
  private static boolean differInNumber(String text, String other) {
    return !text.replaceAll("\\D", "").equals(other.replaceAll("\\D", ""));
  }

  /** Where frames declare their own objects, a shared sheet may name those of every frame. */
  private static boolean mayBeOfAnotherFrame(
      Written written, String meant, Path file, Frame frame) {
    return !isIn(file, written.place())
        && frame.objects().stream()
            .anyMatch(it -> it.name().text().equals(meant) && isIn(file, it.name().place()));
  }

  private static boolean isIn(Path file, Place place) {
    return place.file().name().equals(file.toString());
  }
}
