package fastloop.check;

import static fastloop.source.Printable.quote;

import fastloop.script.Condition;
import fastloop.script.Expr;
import fastloop.script.Selector;
import fastloop.source.Diagnostics;
import fastloop.syntax.Clause;
import fastloop.syntax.Term;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Slot;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Checks the conditions of one event, and notes in its scope what they name and narrow. */
final class ConditionChecker {
  private final Cast cast;
  private final ValueResolver values;
  private final PhraseChecker phrases;
  private final Diagnostics diagnostics;

  ConditionChecker(
      Cast cast, ValueResolver values, PhraseChecker phrases, Diagnostics diagnostics) {
    this.cast = cast;
    this.values = values;
    this.phrases = phrases;
    this.diagnostics = diagnostics;
  }

  /** The conditions in order, a trigger included. */
  List<Condition> check(List<Optional<Clause>> lines, boolean topLevel, Scope scope) {
    scope.uncertain |= lines.contains(Optional.empty());
    bringIntoView(lines.stream().flatMap(Optional::stream).toList(), scope);
    List<Condition> conditions = new ArrayList<>();
    boolean mayTrigger = topLevel;
    for (Optional<Clause> line : lines) {
      for (Clause clause : line.map(ConditionChecker::conjuncts).orElse(List.of())) {
        Optional<Condition> condition = condition(clause, scope);
        if (condition.isPresent() && standsWell(condition.get(), mayTrigger)) {
          conditions.add(condition.get());
          note(condition.get(), scope);
        } else {
          scope.uncertain = true;
        }
        mayTrigger = false;
      }
      mayTrigger &= line.isPresent();
    }
    return conditions;
  }

  private static List<Clause> conjuncts(Clause clause) {
    return clause instanceof Clause.And and ? and.parts() : List.of(clause);
  }

  /** A bare name may belong to an object that only a later condition names, even by a bare name. */
  private void bringIntoView(List<Clause> clauses, Scope scope) {
    List<String> bareNames = new ArrayList<>();
    for (Clause clause : clauses) {
      clause.phrases().forEach(phrase -> findNames(phrase, scope, bareNames));
    }
    List<Selector> implied = new ArrayList<>();
    for (String name : bareNames) {
      List<Expr.Read> candidates = values.candidates(name, null, scope);
      if (candidates.size() == 1) {
        implied.addAll(candidates.get(0).named());
      }
    }
    scope.inView.addAll(implied);
  }

  private void findNames(Term term, Scope scope, List<String> bareNames) {
    if (term instanceof Term.ValueName value) {
      if (value.owner() == null) {
        bareNames.add(value.name().text());
      } else {
        bringIntoView(value.owner(), scope);
      }
    } else if (term instanceof Term.Invocation invocation) {
      Optional.ofNullable(invocation.owner()).ifPresent(owner -> bringIntoView(owner, scope));
      invocation.arguments().forEach(argument -> findNames(argument, scope, bareNames));
    } else if (term instanceof Term.Phrase phrase) {
      Iterator<Term> filled = phrase.slots().iterator();
      for (Slot slot : phrase.wordings().get(0).declaration().slots()) {
        if (slot.kind() == Slot.Kind.OBJECT) {
          bringIntoView((Term.Name) filled.next(), scope);
        } else if (slot.isWritten()) {
          findNames(filled.next(), scope, bareNames);
        }
      }
    }
  }

  private void bringIntoView(Term.Name name, Scope scope) {
    cast.find(name.text()).ifPresentOrElse(scope.inView::add, () -> scope.uncertain = true);
  }

  private Optional<Condition> condition(Clause clause, Scope scope) {
    if (clause instanceof Clause.Single single) {
      return phrases.call(single.phrase(), null, scope).flatMap(call -> single(call, scope));
    } else if (clause instanceof Clause.Not not) {
      return test(not.inner(), scope).map(Condition.Not::new);
    }
    List<List<Condition>> branches = new ArrayList<>();
    boolean allWell = true;
    for (Clause branch : ((Clause.Or) clause).branches()) {
      List<Clause> parts = conjuncts(branch);
      List<Condition> tests = parts.stream().flatMap(part -> test(part, scope).stream()).toList();
      allWell &= tests.size() == parts.size();
      branches.add(tests);
    }
    return allWell ? Optional.of(new Condition.Or(branches)) : Optional.empty();
  }

  /** A condition inside {@code not} or {@code or}. */
  private Optional<Condition> test(Clause clause, Scope scope) {
    if (clause instanceof Clause.Single single && !single.phrase().form().isTest()) {
      diagnostics.error(
          single.phrase().place(),
          "this condition cannot stand in \"not\" or \"or\"",
          single.phrase().form().isTrigger()
              ? "a trigger is the first condition of its event; write an event for each"
              : "put it on a line of its own; \"else\" covers the case where it does not hold");
      return Optional.empty();
    }
    return condition(clause, scope);
  }

  private Optional<Condition> single(Expr.Call call, Scope scope) {
    if (call.form() == Form.ONLY_ONE_ACTION) {
      return Optional.of(new Condition.Single(call, List.copyOf(scope.narrowed)));
    }
    List<Selector> named = call.named();
    if (call.form() == Form.PLAIN
        && call.declaration().indexOf(Slot.Kind.MEMORY) >= 0
        && !named.isEmpty()) {
      diagnostics.error(
          call.place(),
          "this gives one answer for all instances, so it cannot name " + Prose.all(named),
          "use a number or a global; for each instance, count in one of its values");
      return Optional.empty();
    }
    if ((call.form() == Form.OVERLAP || call.form() == Form.COLLISION) && !canOverlap(call)) {
      return Optional.empty();
    }
    return Optional.of(new Condition.Single(call, named));
  }

  private boolean canOverlap(Expr.Call call) {
    Selector first = ((Expr.Picked) call.arguments().get(0)).selector();
    Selector second = ((Expr.Picked) call.arguments().get(1)).selector();
    boolean kin = first.column() == second.column() && first.isPart() != second.isPart();
    if (kin) {
      diagnostics.error(
          call.place(),
          Prose.all(List.of(first, second))
              + " are an owner and its part, which are picked together and never overlap",
          "to test against other instances, give "
              + quote(first.column().name())
              + " a qualifier, as in \"is: [Other]\", and name that");
    }
    return !kin;
  }

  private boolean standsWell(Condition condition, boolean mayTrigger) {
    if (condition instanceof Condition.Single single
        && single.call().form().isTrigger()
        && !mayTrigger) {
      diagnostics.error(
          single.call().place(),
          "a trigger must be the first condition of a top-level event",
          "move it to the top of \"if\", in an event that is not a child of another");
      return false;
    }
    return true;
  }

  private static void note(Condition condition, Scope scope) {
    if (condition instanceof Condition.Single single && single.call().form() == Form.PICK_ALL) {
      scope.pickAll(single.named().get(0));
    }
    scope.narrowed.addAll(condition.narrowed());
  }
}
