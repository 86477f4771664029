package fastloop.check;

import fastloop.script.CheckedProbe;
import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.script.Variable;
import fastloop.source.Diagnostics;
import fastloop.source.Place;
import fastloop.vocabulary.Declaration;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Role;
import fastloop.vocabulary.Slot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Refuses a watch or a question that would change the game through a function. */
final class WatchPurity {
  private WatchPurity() {}

  static void check(Script.Watch watch, List<Event> events, Diagnostics diagnostics) {
    check(watch.expression(), watch.place(), events, diagnostics);
  }

  /** The question's own memories are no part of the game, so only its functions matter. */
  static void check(CheckedProbe probe, List<Event> events, Diagnostics diagnostics) {
    if (probe.hasActions()) {
      return;
    }
    for (Expr.Call condition : probe.event().calls().toList()) {
      condition.visit(
          part -> {
            if (part instanceof Expr.Call call && call.form() == Form.CALL) {
              check(call, call.place(), events, diagnostics);
            }
          });
    }
  }

  private static void check(
      Expr expression, Place place, List<Event> events, Diagnostics diagnostics) {
    Set<Integer> reached = new HashSet<>();
    List<Expr.Call> changes = new ArrayList<>();
    Deque<Expr> unvisited = new ArrayDeque<>(List.of(expression));
    while (!unvisited.isEmpty()) {
      unvisited
          .remove()
          .visit(
              part -> {
                if (part instanceof Expr.Call call) {
                  if (changesTheGame(call)) {
                    changes.add(call);
                  } else if (call.form() == Form.CALL && reached.add(call.routine())) {
                    events.stream()
                        .filter(event -> event.handles(call.routine()))
                        .flatMap(Event::withDescendants)
                        .flatMap(Event::calls)
                        .forEach(unvisited::add);
                  }
                }
              });
    }
    if (!changes.isEmpty()) {
      diagnostics.error(
          place,
          "watching must change nothing, but this would run " + changes.get(0).place(),
          "let the game put the result in a value, and watch that");
    }
  }

  private static boolean changesTheGame(Expr.Call call) {
    Declaration declaration = call.declaration();
    if (declaration.role() != Role.ACTION) {
      return declaration.indexOf(Slot.Kind.MEMORY) >= 0;
    }
    boolean changesALocal =
        declaration.indexOf(Slot.Kind.VALUE) >= 0
            && ((Expr.Read) call.argument(Slot.Kind.VALUE)).variable() instanceof Variable.Local;
    return !changesALocal && call.form() != Form.RETURN && call.form() != Form.CALL;
  }
}
