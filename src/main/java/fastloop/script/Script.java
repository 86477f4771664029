package fastloop.script;

import fastloop.source.Place;
import fastloop.world.Blueprint;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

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
    Map<Integer, Set<Selector>> namedByRoutine,
    List<Watch> watches,
    Map<Variable, Integer> slots) {

  /** An expression to report after each tick. */
  public record Watch(Expr expression, Place place) {}

  /**
   * The qualifier that stands for the subject of a call, if the function's own events name just one
   * of its qualifiers, and not the subject itself.
   */
  public Optional<Selector> standIn(Expr.Call call) {
    if (call.arguments().size() < 2 || !(call.arguments().get(1) instanceof Expr.Picked subject)) {
      return Optional.empty();
    }
    Set<Selector> named = namedByRoutine.getOrDefault(call.routine(), Set.of());
    List<Selector> qualifiers =
        named.stream()
            .filter(
                name ->
                    name.isQualifier() && name.members().containsAll(subject.selector().members()))
            .toList();
    boolean isNamed = named.stream().anyMatch(name -> name.column() == subject.selector().column());
    return qualifiers.size() == 1 && !isNamed ? Optional.of(qualifiers.get(0)) : Optional.empty();
  }

  public int slot(Variable variable) {
    return variable instanceof Variable.Local local
        ? local.slot()
        : Objects.requireNonNull(slots.get(variable));
  }
}
