package fastloop.tools.editor.annotations;

import fastloop.lang.script.CheckedCondition;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Selector;
import fastloop.lang.selection.Reach;
import fastloop.lang.selection.ReachSurvey;
import fastloop.lang.selection.Reaches;
import fastloop.runtime.sentences.SentenceForm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The short words for what is selected of one object: "each Enemy with HP <= 0". */
final class ReachPhrase {
  /** Longer clauses would be the conditions over again, which stand right above. */
  private static final int LONGEST_CLAUSES = 56;

  /**
   * Two ways to say the same.
   *
   * @param all may be a plural
   * @param each can follow "once for"
   */
  record Words(String all, String each, boolean isSingular) {
    Words(String text, boolean isSingular) {
      this(text, text, isSingular);
    }
  }

  private final DocumentSentences sentences;
  private final PickingFacts facts;
  private final Selector object;
  private final String name;
  private final Reach reach;

  /** The words, once just one instance is left. Later conditions can only stop the event. */
  private @Nullable String one;

  private final List<Clause> clauses = new ArrayList<>();
  private int conditions;
  private boolean isRemaining;
  private boolean isListed;
  private boolean hasCollided;
  private boolean mayBeDropped;
  private boolean isDestroyed;
  private boolean isGone;

  private ReachPhrase(
      DocumentSentences sentences, PickingFacts facts, Reaches selected, Selector object) {
    this.sentences = sentences;
    this.facts = facts;
    this.object = object;
    name = object.name();
    reach = selected.of(object);
    start(facts.handed(selected, object));
    reach.steps().forEach(this::follow);
  }

  static Words of(
      DocumentSentences sentences, PickingFacts facts, Reaches selected, Selector object) {
    if (object.isPart() && !facts.isOnly(object) && goesByItsOwner(selected.of(object), object)) {
      Words owner = of(sentences, facts, selected, object.column());
      return new Words("the " + object.name() + " of " + owner.each, owner.isSingular);
    }
    return new ReachPhrase(sentences, facts, selected, object).words();
  }

  private static boolean goesByItsOwner(Reach reach, Selector part) {
    return !(reach.origin() instanceof Reach.AllAlive && reach.isWhole())
        && reach.steps().stream()
            .noneMatch(
                it -> it instanceof Reach.Tested by && by.condition().named().contains(part));
  }

  private void start(ReachSurvey.Handed handed) {
    if (reach.origin() instanceof Reach.Created made) {
      boolean isOne =
          made.action().created().isPresent()
              && made.before().runsOnce(made.action().named(), facts::isOne);
      one = isOne ? "the new " + name : null;
    } else if (facts.isOnly(object) && handed != ReachSurvey.Handed.NAMED) {
      one = "the only " + name;
    } else if (reach.origin() instanceof Reach.FromCaller caller) {
      PickingFacts.RoutineSort sort = facts.sortOf(caller.routine());
      switch (handed) {
        case NAMED -> one = "the " + name + " " + sort.named;
        case ONE -> one = "the " + name + " " + sort.picked;
        case SOME -> clauses.add(new Clause("", sort.picked));
        case ALL -> {}
      }
    }
  }

  private void follow(Reach.Step step) {
    if (step instanceof Reach.Tested tested) {
      follow(tested.condition(), tested.before());
    } else if (step instanceof Reach.LeftOver left) {
      if (left.split().column() == object.column()) {
        isRemaining = true;
      } else {
        goesWith("a remaining " + left.split().name());
      }
    } else if (step instanceof Reach.Waited wait) {
      follow(wait);
    } else if (step instanceof Reach.CreatedFor created) {
      isListed = true;
      if (clauses.isEmpty()
          && created.action().selectedAnew().stream().anyMatch(object::sharesInstancesWith)) {
        clauses.add(new Clause("that", "was there before"));
      }
    } else {
      isDestroyed = true;
    }
  }

  private void follow(Reach.Waited wait) {
    List<Selector> named = wait.action().named();
    boolean isAll = one == null && clauses.isEmpty() && !isRemaining && !isNew();
    isGone |= isDestroyed && (wait.cuts() || !isAll);
    if (one != null || hasCollided) {
      return;
    } else if (isAmong(named)) {
      one = "the " + name + " that waited";
    } else if (wait.cuts()) {
      clauses.clear();
      goesWith("what waited");
    } else if (conditions > 0 || (isListed && !isNew())) {
      // The instances stay selected, though they may no longer pass the conditions.
      clauses.clear();
      clauses.add(new Clause("", "picked before the wait"));
    }
  }

  private void follow(CheckedCondition condition, Reaches before) {
    ConditionClauses words =
        new ConditionClauses(sentences, object, before, other -> mention(other, before));
    if (one != null) {
      mayBeDropped |= words.mayKeepNone(condition);
      return;
    }
    conditions++;
    Expr.Call call = condition.calls().get(0);
    SentenceForm form =
        condition instanceof CheckedCondition.Single ? call.form() : SentenceForm.PLAIN;
    switch (form) {
      case ONLY_ONE_ACTION -> clauses.add(new Clause("", "on the first tick of that"));
      case COLLISION -> collided(condition.named(), before);
      case FOR_EACH, REPEAT, PICK_ONE, PICK_BEST -> chosen(call, condition.named(), before, words);
      default -> clauses.addAll(words.of(condition));
    }
  }

  private void collided(List<Selector> pair, Reaches before) {
    Selector own = mate(pair, before);
    String verb = pair.size() == 2 && own == pair.get(1) ? "was hit" : "collided";
    if (own.column() != object.column()) {
      goesWith("the " + own.name() + " that " + verb);
      return;
    }
    hasCollided = true;
    clauses.add(
        own == object ? new Clause("that", verb) : new Clause("whose", own.name() + " " + verb));
  }

  private void chosen(
      Expr.Call call, List<Selector> named, Reaches before, ConditionClauses words) {
    boolean isATurn = call.is(SentenceForm.FOR_EACH) || call.is(SentenceForm.REPEAT);
    if (!isAmong(named)) {
      goesWith((isATurn ? "this " : "the chosen ") + mate(named, before).name());
    } else if (isATurn) {
      one = "this " + name;
    } else if (call.is(SentenceForm.PICK_ONE)) {
      one = "one random " + noun() + narrowing();
    } else if (named.get(0).column() == object.column()) {
      String best = words.afterFirstSlot(call);
      one =
          best.length() > LONGEST_CLAUSES
              ? "the chosen " + name
              : "the " + (clauses.isEmpty() ? noun() : "picked " + name) + " " + best;
    } else {
      one = "the " + name + " that goes with the chosen " + named.get(0).name();
    }
  }

  /**
   * This object if it is among the named, or else a named object that was picked together with it.
   */
  private Selector mate(List<Selector> named, Reaches before) {
    return Stream.of(
            named.stream().filter(it -> it == object),
            named.stream().filter(it -> it.column() == object.column()),
            named.stream().filter(it -> before.isWithAny(object, List.of(it))))
        .flatMap(found -> found)
        .findFirst()
        .orElseThrow();
  }

  private boolean isAmong(List<Selector> named) {
    return named.stream().anyMatch(it -> it.column() == object.column());
  }

  private void goesWith(String other) {
    clauses.add(new Clause("that", "goes with " + other));
  }

  /** Another object in a condition, which stands only for what was selected of that object. */
  private String mention(Selector other, Reaches before) {
    if (facts.isOnly(other)
        || before.isWithAny(object, List.of(other))
        || (before.of(other).isWhole() && facts.handed(before, other) == ReachSurvey.Handed.ALL)) {
      return other.name();
    }
    return (facts.isOne(before, other) ? "this " : "a picked ") + other.name();
  }

  private boolean isNew() {
    return reach.origin() instanceof Reach.Created;
  }

  private String noun() {
    return (isRemaining ? "remaining " : "") + (isNew() ? "new " : "") + name;
  }

  private String narrowing() {
    String text = Clause.allOf(clauses);
    if (text.length() <= LONGEST_CLAUSES) {
      return text;
    }
    return " picked by the " + (conditions == 1 ? "condition" : "conditions");
  }

  private Words words() {
    if (isGone) {
      return new Words("no " + name + ": it was destroyed before the wait", true);
    } else if (one != null) {
      return new Words(one + (mayBeDropped ? ", if the \"or\" picked it" : ""), true);
    }
    String each = "each " + noun() + narrowing();
    if (isNew() || !clauses.isEmpty()) {
      return new Words(each, false);
    }
    String all =
        Plurals.of(name)
            .map(plural -> (isRemaining ? "the other " : "all ") + plural)
            .orElse(isRemaining ? each : "every " + name);
    return new Words(all, each, false);
  }
}
