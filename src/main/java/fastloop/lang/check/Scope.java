package fastloop.lang.check;

import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.CheckedCondition;
import fastloop.lang.script.EventLocals;
import fastloop.lang.script.Selector;
import fastloop.lang.selection.SelectionState;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.Place;
import fastloop.lang.source.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the sentences so far, in an event and its parents, have said about objects. */
final class Scope {
  /** Where a bare value's name is looked for. */
  final Set<Selector> inView = new LinkedHashSet<>();

  /** Where it is looked for next: what the conditions above an {@code else if} have named. */
  final Set<Selector> inViewOfEarlierBranches = new LinkedHashSet<>();

  SelectionState selected = SelectionState.NONE;

  /** Set after a sentence that could not be read, when further complaints would be guesses. */
  boolean uncertain;

  /** The function that the event is in. */
  Routines.@Nullable Declared function;

  /** The local values of the function, of the parents and of the event so far. */
  LocalScope locals = LocalScope.EMPTY;

  /**
   * The local values that an {@code else} or {@code else if} sees, which leaves out the event's
   * loops.
   */
  LocalScope localsOutsideLoops = LocalScope.EMPTY;

  /** What the event's own loops have introduced. A copy starts with none. */
  final List<EventLocals.LoopName> loopNames = new ArrayList<>();

  InlineLoopChecker.Standing standing = InlineLoopChecker.Standing.OUTSIDE;

  static Scope inside(Routines.Declared function) {
    Scope scope = new Scope();
    scope.function = function;
    scope.locals = LocalScope.of(function.routine());
    return scope;
  }

  Scope copy() {
    Scope copy = new Scope();
    copy.function = function;
    copy.locals = locals;
    copy.standing = standing;
    copy.inView.addAll(inView);
    copy.inViewOfEarlierBranches.addAll(inViewOfEarlierBranches);
    copy.selected = selected;
    copy.uncertain = uncertain;
    return copy;
  }

  void declareLocal(String name, Place place, Object first, Mentions mentions) {
    Symbol local = Symbol.localOfEvent(name, place);
    mentions.declare(local, place);
    locals = locals.with(local, first);
  }

  void note(CheckedCondition condition) {
    selected = selected.after(condition);
  }

  void note(CheckedAction action) {
    inView.addAll(action.selectedAnew());
    selected = selected.after(action);
  }
}
