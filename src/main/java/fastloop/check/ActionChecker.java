package fastloop.check;

import static fastloop.source.Printable.quote;

import fastloop.script.Action;
import fastloop.script.Expr;
import fastloop.script.Selector;
import fastloop.script.Variable;
import fastloop.source.Diagnostics;
import fastloop.source.Place;
import fastloop.syntax.Command;
import fastloop.syntax.Term;
import fastloop.vocabulary.Arithmetic;
import fastloop.vocabulary.Declaration;
import fastloop.vocabulary.FastLoops;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Slot;
import fastloop.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks actions, and works out which objects each names. */
final class ActionChecker {
  private final Cast cast;
  private final PhraseChecker phrases;
  private final Diagnostics diagnostics;
  private final Shadowing shadowing;
  private final Declaration negate;
  private final Declaration untilStopped;

  ActionChecker(
      Vocabulary vocabulary,
      Cast cast,
      PhraseChecker phrases,
      ValueDeclarations values,
      Diagnostics diagnostics) {
    this.cast = cast;
    this.phrases = phrases;
    this.diagnostics = diagnostics;
    shadowing = new Shadowing(vocabulary, cast, values, diagnostics);
    negate = vocabulary.declaration(Arithmetic.class, "negate");
    untilStopped = vocabulary.declaration(FastLoops.class, "startUntilStopped");
  }

  List<Action> check(List<Optional<Command>> commands, Scope scope) {
    List<Action> actions = new ArrayList<>();
    for (Optional<Command> command : commands) {
      Optional<Action> action = command.flatMap(written -> action(written, scope));
      action.ifPresent(actions::add);
      action.flatMap(Action::created).ifPresent(scope::create);
      // What a failed Create would have brought into view is not known.
      scope.uncertain |=
          action.isEmpty() && command.map(it -> it.phrase().form() == Form.CREATE).orElse(true);
    }
    return actions;
  }

  private Optional<Action> action(Command command, Scope scope) {
    Term.Name name = command.subject();
    Selector subject = name == null ? null : cast.resolve(name.text(), name.place()).orElse(null);
    if (name != null && subject == null) {
      return Optional.empty();
    }
    Term.Phrase phrase =
        name == null || subject == null
            ? command.phrase()
            : shadowing.resolve(command.phrase(), name, subject);
    return phrases
        .call(phrase, subject, scope)
        .map(this::withEndlessCount)
        .map(call -> new Action(call, named(call, subject)))
        .filter(action -> isAllowed(action, scope));
  }

  /** Fusion's users write a count of -1 for "until stopped". */
  private Expr.Call withEndlessCount(Expr.Call call) {
    boolean minusOne =
        call.form() == Form.START_LOOP
            && call.arguments().get(call.arguments().size() - 1) instanceof Expr.Call count
            && count.declaration() == negate
            && count.arguments().get(0).equals(new Expr.Constant(1.0));
    return minusOne
        ? new Expr.Call(untilStopped, call.arguments().subList(0, 1), call.place())
        : call;
  }

  private static List<Selector> named(Expr.Call call, @Nullable Selector subject) {
    Set<Selector> named = new LinkedHashSet<>();
    Declaration declaration = call.declaration();
    if (subject != null) {
      named.add(subject);
    } else if (declaration.indexOf(Slot.Kind.VALUE) >= 0) {
      named.addAll(call.argument(Slot.Kind.VALUE).named());
    }
    if (call.form() == Form.CREATE && declaration.indexOf(Slot.Kind.OBJECT) >= 0) {
      named.addAll(call.argument(Slot.Kind.OBJECT).named());
    }
    named.addAll(call.named());
    return List.copyOf(named);
  }

  private boolean isAllowed(Action action, Scope scope) {
    Place place = action.call().place();
    if (action.changed().map(Expr.Read::variable).orElse(null) instanceof Variable.BuiltIn builtIn
        && builtIn.declaration().setter().isEmpty()) {
      diagnostics.error(
          place,
          quote(builtIn.declaration().wordings().get(0).text()) + " can be read, but not set",
          "declare a value of your own in the object's \"values\"");
      return false;
    }
    if (action.call().form() == Form.PIN
        && !action.named().get(0).members().stream().allMatch(Selector::isPart)) {
      diagnostics.error(
          place,
          "only a part can be pinned, and " + quote(action.named().get(0).name()) + " is not one",
          "list it in its owner's \"parts\"");
      return false;
    }
    if (!scope.uncertain) {
      for (Selector used : action.named()) {
        scope
            .narrowedInsteadOf(used)
            .ifPresent(narrowed -> reportMixing(narrowed, used.pickedAs(), place));
      }
    }
    return action.created().map(object -> cast.canBeMade(object, place, "created")).orElse(true);
  }

  private void reportMixing(Selector narrowed, Selector used, Place place) {
    diagnostics.error(
        place,
        "the conditions picked "
            + quote(narrowed.name())
            + ", but this would reach every "
            + quote(used.name()),
        "for just the picked ones, add the condition: ("
            + quote(narrowed.name())
            + ") is a ("
            + quote(used.name())
            + ")\nfor all of them, add the condition: Pick all ("
            + quote(used.name())
            + ")");
  }
}
