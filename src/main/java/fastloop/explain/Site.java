package fastloop.explain;

import fastloop.game.CompiledFrame;
import fastloop.script.Action;
import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.source.Place;
import fastloop.source.Printable;
import fastloop.vocabulary.Form;
import fastloop.world.Group;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An event in one frame. A sheet that several frames include has a site in each.
 *
 * @param frame the name of the frame's file
 */
record Site(String frame, Script script, Event event, @Nullable Site parent) {
  /** The same for an event in every frame that has it, and in the order of the sheet. */
  record Spot(String file, int offset) implements Comparable<Spot> {
    static Spot of(Place place) {
      return new Spot(place.file().name(), place.start());
    }

    @Override
    public int compareTo(Spot other) {
      return Comparator.comparing(Spot::file).thenComparingInt(Spot::offset).compare(this, other);
    }
  }

  static List<Site> allOf(CompiledFrame game) {
    List<Site> sites = new ArrayList<>();
    game.scripts()
        .forEach(
            (path, script) ->
                script
                    .events()
                    .forEach(
                        it ->
                            new Site(path.normalize().toString(), script, it, null).addTo(sites)));
    return sites;
  }

  private void addTo(List<Site> sites) {
    sites.add(this);
    event.children().forEach(child -> new Site(frame, script, child, this).addTo(sites));
  }

  Spot spot() {
    return Spot.of(event.place());
  }

  /** Enough to know the event by. */
  String label() {
    return routine()
            .filter(unused -> Quotes.trigger(event).isEmpty())
            .map(function -> "in " + Printable.of(script.blueprint().loops().get(function)) + ": ")
            .orElse("")
        + Quotes.label(event);
  }

  /** The number of the loop, function or signal that the event belongs to. */
  Optional<Integer> routine() {
    return Optional.ofNullable(event.trigger())
        .filter(trigger -> !trigger.arguments().isEmpty())
        .map(Expr.Call::routine);
  }

  /** The events that could lead to this one: its parent, or those that start its routine. */
  List<Site> leadsAmong(List<Site> sites) {
    if (parent != null) {
      return List.of(parent);
    }
    return routine().stream()
        .flatMap(
            routine ->
                sites.stream()
                    .filter(site -> site.isIn(script))
                    .filter(site -> site.event.calls().anyMatch(it -> starts(it, routine))))
        .toList();
  }

  @SuppressWarnings("ReferenceEquality") // Comparing whole scripts would be slow.
  boolean isIn(Script other) {
    return script == other;
  }

  /** The number of the group that an action names, if it names one. */
  static Optional<Integer> groupOf(Action action) {
    for (Expr argument : action.call().arguments()) {
      if (argument instanceof Expr.Handle handle && handle.type() == Group.class) {
        return Optional.of(handle.number());
      }
    }
    return Optional.empty();
  }

  static boolean starts(Expr sentence, int routine) {
    return sentence.contains(
        part ->
            part instanceof Expr.Call call
                && (call.form() == Form.START_LOOP || call.form() == Form.CALL)
                && call.routine() == routine);
  }
}
