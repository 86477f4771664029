package fastloop.tools.editor.annotations;

import fastloop.lang.script.CheckedCondition;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Selector;
import fastloop.lang.selection.Reaches;
import fastloop.lang.source.Place;
import fastloop.lang.syntax.Term;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Wording;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the wording of a test into a clause about one object: "that is overlapping Wall". */
final class ConditionClauses {
  private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");

  private final DocumentSentences sentences;
  private final Selector object;
  private final Reaches before;
  private final Function<Selector, String> others;

  /** {@code others} gives the words for another object that the condition names. */
  ConditionClauses(
      DocumentSentences sentences,
      Selector object,
      Reaches before,
      Function<Selector, String> others) {
    this.sentences = sentences;
    this.object = object;
    this.before = before;
    this.others = others;
  }

  List<Clause> of(CheckedCondition condition) {
    if (condition instanceof CheckedCondition.Or or) {
      return List.of(anyOf(or));
    } else if (condition instanceof CheckedCondition.Not not
        && not.inner() instanceof CheckedCondition.Or or) {
      return or.branches().stream()
          .filter(it -> bearsOnObject(CheckedCondition.namedBy(it).stream().limit(1).toList()))
          .map(it -> isOneTest(it) ? test(it.get(0), true) : new Clause("unless", written(it)))
          .toList();
    }
    return List.of(
        isOneTest(List.of(condition))
            ? test(condition, false)
            : new Clause("where", written(condition.place())));
  }

  /** Whether the condition is an "or" that may hold, and yet keep no instance of the object. */
  boolean mayKeepNone(CheckedCondition condition) {
    return condition instanceof CheckedCondition.Or or
        && or.branches().stream()
            .anyMatch(it -> isAboutOthers(it) || it.stream().anyMatch(this::mayKeepNone));
  }

  private boolean isAboutOthers(List<CheckedCondition> branch) {
    List<Selector> named = CheckedCondition.namedBy(branch);
    return !named.isEmpty() && !bearsOnObject(named);
  }

  private boolean bearsOnObject(List<Selector> named) {
    return before.isWithAny(object, named);
  }

  private static boolean isOneTest(List<CheckedCondition> branch) {
    return branch.size() == 1 && branch.get(0).alternatives().isEmpty();
  }

  /**
   * A branch about other objects keeps no instance of this object, and a branch about none keeps
   * all.
   */
  private Clause anyOf(CheckedCondition.Or or) {
    List<Clause> narrowing = new ArrayList<>();
    List<String> keepingAll = new ArrayList<>();
    for (List<CheckedCondition> branch : or.branches()) {
      if (branch.stream().anyMatch(it -> bearsOnObject(it.perhapsNarrowed()))) {
        narrowing.add(
            isOneTest(branch) ? test(branch.get(0), false) : new Clause("where", written(branch)));
      } else if (!isAboutOthers(branch)) {
        keepingAll.add(written(branch));
      }
    }
    String some = Clause.anyOf(narrowing);
    String all = "if " + String.join(" or ", keepingAll);
    return new Clause(
        "", keepingAll.isEmpty() ? some : narrowing.isEmpty() ? all : some + ", or all " + all);
  }

  private Clause test(CheckedCondition test, boolean isNegated) {
    if (test instanceof CheckedCondition.Not not) {
      return test(not.inner(), !isNegated);
    }
    Expr.Call call = test.calls().get(0);
    Declaration declaration = call.declaration();
    Optional<Wording> opposite =
        declaration.wordings().stream().filter(Wording::negated).findFirst();
    String wording = isNegated ? opposite.map(Wording::text).orElse("") : declaration.says();
    if (wording.isEmpty()) {
      return new Clause("unless", filled(declaration.says(), call));
    }
    for (Slot slot : declaration.writtenSlots()) {
      Optional<Clause> clause = about(slot, wording, call, isNegated);
      if (clause.isPresent()) {
        return clause.get();
      }
    }
    return new Clause("where", filled(wording, call));
  }

  /** The clause, if the slot has the object or one of its values and the wording allows. */
  private Optional<Clause> about(Slot slot, String wording, Expr.Call call, boolean isNegated) {
    String mark = "{" + slot.name() + "}";
    Expr argument = call.arguments().get(call.declaration().slots().indexOf(slot));
    if (argument instanceof Expr.Read read && read.owner() == object && wording.startsWith(mark)) {
      boolean isSymbol = call.has(Effect.COMPARES) && call.declaration().writtenSlots().size() == 2;
      return Optional.of(new Clause(isSymbol ? "with" : "whose", filled(wording, call)));
    }
    if (!(argument instanceof Expr.Picked picked)
        || picked.selector().column() != object.column()) {
      return Optional.empty();
    }
    if (picked.selector() != object) {
      return wording.startsWith(mark)
          ? Optional.of(new Clause("whose", filled(wording, call)))
          : Optional.empty();
    } else if (wording.startsWith(mark)) {
      return Optional.of(new Clause("that", filled(wording.substring(mark.length() + 1), call)));
    } else if (call.is(SentenceForm.IS_A)) {
      String is = isNegated ? "is not " : "is also ";
      return Optional.of(new Clause("that", is + other(call.named().get(0), call)));
    } else if (wording.endsWith(mark)) {
      return Optional.of(new Clause("that", filled(wording.replace(" " + mark, ""), call)));
    }
    return wording.contains(" of " + mark)
        ? Optional.of(new Clause("whose", filled(wording.replace(" of " + mark, ""), call)))
        : Optional.empty();
  }

  /** What a wording says after its first slot, as "with the lowest HP". */
  String afterFirstSlot(Expr.Call call) {
    String wording = call.declaration().says();
    return filled(wording.substring(wording.indexOf('}') + 1).strip(), call);
  }

  private String filled(String wording, Expr.Call call) {
    String lowered = Character.toLowerCase(wording.charAt(0)) + wording.substring(1);
    return SLOT.matcher(lowered)
        .replaceAll(slot -> Matcher.quoteReplacement(filling(slot.group(1), call)));
  }

  private String filling(String name, Expr.Call call) {
    Declaration declaration = call.declaration();
    Slot slot =
        declaration.slots().stream().filter(it -> it.name().equals(name)).findFirst().orElseThrow();
    Expr argument = call.arguments().get(declaration.slots().indexOf(slot));
    if (argument instanceof Expr.Picked picked) {
      boolean isSecondUse = call.arguments().indexOf(argument) < declaration.slots().indexOf(slot);
      return isSecondUse ? "another " + picked.selector() : other(picked.selector(), call);
    }
    Optional<Term> term =
        phrase(call).map(it -> it.slots().get(declaration.writtenSlots().indexOf(slot)));
    if (argument instanceof Expr.Read read
        && read.owner() != null
        && term.orElse(null) instanceof Term.ValueName value) {
      return value.name().text()
          + (read.owner() == object ? "" : " of " + other(read.owner(), call));
    }
    return term.map(it -> written(it.place())).orElse("…");
  }

  private String other(Selector name, Expr.Call call) {
    boolean isAKind = call.is(SentenceForm.IS_A) && call.named().get(0) == object;
    return isAKind || name.column() == object.column() ? name.name() : others.apply(name);
  }

  private Optional<Term.Phrase> phrase(Expr.Call call) {
    return sentences.at(call.place().start()).stream()
        .flatMap(it -> it.parts().stream())
        .map(ReadSentence.Part::term)
        .filter(it -> it instanceof Term.Phrase && ReadSentence.isWithin(it.place(), call.place()))
        .map(Term.Phrase.class::cast)
        .findFirst()
        .filter(it -> it.slots().size() == call.declaration().writtenSlots().size());
  }

  private String written(List<CheckedCondition> parts) {
    return parts.stream()
        .map(
            it ->
                it instanceof CheckedCondition.Or
                    ? "(" + written(it.place()) + ")"
                    : written(it.place()))
        .collect(Collectors.joining(" and "));
  }

  private String written(Place place) {
    return sentences.textAt(place);
  }
}
