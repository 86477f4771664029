package fastloop.lang.script;

import fastloop.lang.source.Place;
import fastloop.runtime.sentences.SentenceForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A checked condition. */
public sealed interface CheckedCondition {
  /** The objects that the condition names, each once, in order. */
  List<Selector> named();

  /** The whole condition as it is written. */
  Place place();

  /** The sentences in the condition. */
  List<Expr.Call> calls();

  /** The objects whose selections the condition narrows whenever it holds. */
  List<Selector> narrowed();

  /** The same, with those that it narrows only when certain branches hold. */
  default List<Selector> perhapsNarrowed() {
    return narrowed();
  }

  /** The branches that the condition has, in brackets or not, beneath any {@code not}s. */
  default Optional<Or> alternatives() {
    return this instanceof Not not
        ? not.inner().alternatives()
        : this instanceof Or or ? Optional.of(or) : Optional.empty();
  }

  /**
   * The single sentences in the condition, each with the {@code not}s that stand right before it.
   */
  default List<CheckedCondition> tests() {
    return alternatives()
        .map(or -> testsOf(or.branches().stream().flatMap(List::stream).toList()))
        .orElse(List.of(this));
  }

  static List<CheckedCondition> testsOf(List<CheckedCondition> conditions) {
    return conditions.stream().flatMap(each -> each.tests().stream()).toList();
  }

  /** The column that the condition selects all of again, if it is a {@code Pick all}. */
  default Optional<Selector> pickedAgain() {
    return this instanceof Single single && single.call().is(SentenceForm.PICK_ALL)
        ? Optional.of(single.named().get(0).column())
        : Optional.empty();
  }

  /** One sentence. {@code Only one action} names objects that are not among its arguments. */
  record Single(Expr.Call call, List<Selector> named) implements CheckedCondition {
    @Override
    public Place place() {
      return call.place();
    }

    @Override
    public List<Expr.Call> calls() {
      return List.of(call);
    }

    @Override
    public List<Selector> narrowed() {
      return call.form() == SentenceForm.PICK_ALL ? List.of() : named;
    }
  }

  /** {@code not C}. Before an {@code or}, it applies to each branch in turn. */
  record Not(CheckedCondition inner, Place place) implements CheckedCondition {
    @Override
    public List<Selector> named() {
      return inner.named();
    }

    @Override
    public List<Expr.Call> calls() {
      return inner.calls();
    }

    @Override
    public List<Selector> narrowed() {
      if (inner instanceof Or or) {
        return or.branches().stream()
            .flatMap(branch -> namedBy(branch).stream().limit(1))
            .distinct()
            .toList();
      }
      return named().stream().limit(1).toList();
    }
  }

  /**
   * Branches, each of conditions joined by {@code and}. {@code not (C and D)} has a single branch.
   */
  record Or(List<List<CheckedCondition>> branches, Place place) implements CheckedCondition {
    @Override
    public List<Selector> perhapsNarrowed() {
      return branches.stream()
          .flatMap(List::stream)
          .flatMap(part -> part.perhapsNarrowed().stream())
          .distinct()
          .toList();
    }

    @Override
    public List<Selector> named() {
      return namedBy(branches.stream().flatMap(List::stream).toList());
    }

    @Override
    public List<Expr.Call> calls() {
      return branches.stream()
          .flatMap(List::stream)
          .flatMap(part -> part.calls().stream())
          .toList();
    }

    @Override
    public List<Selector> narrowed() {
      List<Selector> everywhere = new ArrayList<>(named());
      for (List<CheckedCondition> branch : branches) {
        List<Selector> columns =
            branch.stream()
                .flatMap(part -> part.narrowed().stream())
                .map(Selector::column)
                .toList();
        everywhere.removeIf(selector -> !columns.contains(selector.column()));
      }
      return everywhere;
    }
  }

  static List<Selector> namedBy(List<CheckedCondition> conditions) {
    return conditions.stream().flatMap(each -> each.named().stream()).distinct().toList();
  }
}
