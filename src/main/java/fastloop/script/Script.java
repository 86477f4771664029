package fastloop.script;

import fastloop.source.Place;
import fastloop.world.Blueprint;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A frame that has passed its checks.
 *
 * @param events the top-level events, those in groups included, in sheet order
 * @param routines the functions and signals by number; the other numbers are loops
 * @param slots where each global and field is kept; a field is at the same slot in every object
 */
public record Script(
    Blueprint blueprint,
    List<Selector> selectors,
    List<Event> events,
    Map<Integer, Routine> routines,
    List<Watch> watches,
    Map<Variable, Integer> slots) {

  /** An expression to report after each tick. */
  public record Watch(Expr expression, Place place) {}

  public int slot(Variable variable) {
    return variable instanceof Variable.Local local
        ? local.slot()
        : Objects.requireNonNull(slots.get(variable));
  }
}
