package fastloop.tools.explore;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.lower.Observer;
import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.source.Place;
import fastloop.lang.source.StandardSheets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Notes the events whose conditions have held, in one copy of a game. */
final class FiredEvents extends Observer {
  private final Set<Event> fired = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Event> underWay = new ArrayList<>();

  @Override
  protected boolean followsSentences() {
    return false;
  }

  @Override
  public void reached(Event event) {
    underWay.add(event);
  }

  @Override
  public void resumed(Event event, CheckedAction wait) {
    underWay.add(event);
  }

  @Override
  public void runningThen() {
    fired.add(underWay.get(underWay.size() - 1));
  }

  @Override
  public void left() {
    underWay.remove(underWay.size() - 1);
  }

  /** An event is known by its place in every copy of the game, and in every frame. */
  Stream<String> places() {
    return fired.stream().map(FiredEvents::key);
  }

  private static String key(Event event) {
    return event.place().file().name() + ":" + event.place().start();
  }

  /** Leaves out the standard sheets, and the children of an event that is listed. */
  static List<Place> missing(CompiledFrame game, Set<String> fired) {
    Map<String, Place> missing = new LinkedHashMap<>();
    game.scripts().values().forEach(script -> addMissing(script.events(), fired, missing));
    return missing.values().stream()
        .sorted(Comparator.comparing((Place it) -> it.file().name()).thenComparingInt(Place::start))
        .toList();
  }

  private static void addMissing(
      List<Event> events, Set<String> fired, Map<String, Place> missing) {
    for (Event event : events) {
      if (fired.contains(key(event))) {
        addMissing(event.children(), fired, missing);
      } else if (!StandardSheets.holds(event.place())
          && !(event.actions().isEmpty() && event.children().isEmpty())) {
        missing.put(key(event), headOf(event));
      }
    }
  }

  private static Place headOf(Event event) {
    Expr.Call trigger = event.trigger();
    if (trigger != null && !event.isOfAFunction()) {
      return trigger.place();
    }
    return event.conditions().isEmpty()
        ? event.calls().findFirst().map(Expr.Call::place).orElse(event.place())
        : event.conditions().get(0).place();
  }
}
