package fastloop.explain;

import fastloop.script.Condition;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.source.Printable;
import fastloop.vocabulary.Comparisons;
import fastloop.vocabulary.Form;
import fastloop.vocabulary.Overlaps;
import fastloop.vocabulary.Role;
import fastloop.vocabulary.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what one condition compared, and which instances it left. */
final class ConditionStory {
  private static final Pattern INFIX = Pattern.compile("\\{\\w+}([^{}]+)\\{\\w+}");

  private final Visit.Tested tested;
  private final Script script;
  private final List<String> lines = new ArrayList<>();

  private ConditionStory(Visit.Tested tested, Script script) {
    this.tested = tested;
    this.script = script;
  }

  static List<String> of(Visit.Tested tested, Script script) {
    ConditionStory story = new ConditionStory(tested, script);
    tested.trials.forEach(story::tellTrials);
    List<Selection> empty = tested.before.stream().filter(it -> it.count() == 0).toList();
    empty.forEach(selection -> story.lines.add(selection.lack()));
    if (empty.isEmpty()) {
      story.tellWhatTrialsDoNot();
    }
    // A "not" picks only among its first object.
    int narrowed = tested.condition instanceof Condition.Not ? 1 : tested.after.size();
    for (int i = 0; i < Math.min(narrowed, tested.after.size()); i++) {
      story.tellLeft(tested.before.get(i), tested.after.get(i));
    }
    return story.lines;
  }

  private void tellTrials(Visit.Tested.Kind kind, Few<Visit.Trial> trials) {
    Expr.Call whole = tested.condition.calls().get(0);
    boolean isBranch = tested.condition instanceof Condition.Or;
    boolean isKey = tested.condition.calls().stream().noneMatch(kind.sentence()::equals);
    if (isKey && hasAnswers()) {
      return;
    }
    Optional<Condition> part = partWith(kind.sentence(), tested.condition);
    boolean isNegated = part.filter(ConditionStory::isNegated).isPresent();
    String answer = kind.answer().map(it -> it != isNegated ? "yes" : "no").orElse("");
    // The verdict beside the condition says all that a lone answer would.
    boolean isLone = tested.trials.size() == 1 && trials.count() == 1 && whole.form().isTest();
    String branch = isBranch ? part.map(it -> Quotes.of(it) + ": ").orElse("") : "";
    for (Visit.Trial trial : trials.first()) {
      String facts = facts(trial, isNegated);
      String said = isLone && !isBranch ? "" : answer;
      String line = facts.isEmpty() || said.isEmpty() ? facts + said : said + " for " + facts;
      if (!line.isEmpty()) {
        lines.add(branch + line);
      }
    }
    if (trials.leftOut() > 0) {
      lines.add(
          branch
              + (answer.isEmpty() ? "and " : answer + " for ")
              + Words.number(trials.leftOut())
              + " more");
    }
  }

  /** The part of an {@code or} that has a sentence; any other condition is its own only part. */
  private static Optional<Condition> partWith(Expr sentence, Condition condition) {
    return (condition instanceof Condition.Or or
            ? or.branches().stream().flatMap(List::stream)
            : Stream.of(condition))
        .filter(part -> sentence.equals(part.calls().get(0)))
        .findFirst();
  }

  private static boolean isNegated(Condition condition) {
    return condition instanceof Condition.Not not && !isNegated(not.inner());
  }

  private String facts(Visit.Trial trial, boolean isNegated) {
    Work work = trial.work();
    String who =
        trial.at().stream()
            .map(it -> isAboutPlaces(work.sentence) ? it.placed() : Words.of(it.instance()))
            .distinct()
            .collect(Collectors.joining(" and "));
    String values = comparison(work, isNegated).orElseGet(() -> operands(work));
    return who.isEmpty() || values.isEmpty() ? who + values : who + ": " + values;
  }

  private String operands(Work work) {
    if (work.sentence instanceof Expr.Call call && call.form() == Form.PICK_BEST) {
      Expr score = call.arguments().get(1);
      return work.valueOf(score).map(Words::of).orElse("")
          + Operands.inBrackets(Operands.of(work, List.of(score), script));
    }
    return Operands.of(work, List.of(), script);
  }

  private Optional<String> comparison(Work work, boolean isNegated) {
    if (!(work.sentence instanceof Expr.Call call)
        || call.declaration().method().getDeclaringClass() != Comparisons.class
        || call.arguments().size() != 2) {
      return Optional.empty();
    }
    Matcher infix = INFIX.matcher(call.declaration().wordings().get(0).text());
    if (!infix.matches()) {
      return Optional.empty();
    }
    String sign = infix.group(1);
    String parts = Operands.inBrackets(Operands.of(work, call.arguments(), script));
    return work.valueOf(call.arguments().get(0))
        .flatMap(a -> work.valueOf(call.arguments().get(1)).map(b -> Words.pair(a, sign, b)))
        .map(compared -> (isNegated ? "not " : "") + compared + parts);
  }

  private static boolean isAboutPlaces(Expr sentence) {
    return sentence instanceof Expr.Call call
        && call.declaration().role() == Role.CONDITION
        && Set.of(Overlaps.class, Space.class)
            .contains(call.declaration().method().getDeclaringClass());
  }

  private boolean hasAnswers() {
    return tested.trials.keySet().stream().anyMatch(kind -> kind.answer().isPresent());
  }

  /** No answer is kept either when the condition is only about instances of no interest. */
  private boolean wasSpared() {
    return !hasAnswers() && tested.before.stream().anyMatch(it -> !it.shown().isEmpty());
  }

  /** An index spares most pairs their test, and some conditions go by what they remember. */
  private void tellWhatTrialsDoNot() {
    if (tested.condition instanceof Condition.Or) {
      return;
    }
    Expr.Call call = tested.condition.calls().get(0);
    boolean isWithinOne = call.form() == Form.COLLISION && call.named().size() == 1;
    if (isAboutPlaces(call)
        && call.form() != Form.PLAIN
        && wasSpared()
        && !(isWithinOne && tested.held)) {
      tested.before.stream()
          .filter(it -> !it.shown().isEmpty())
          .forEach(it -> lines.add(it.list(Selection.Sighting::placed)));
      lines.add(isWithinOne ? "no two have just begun to overlap" : "they are too far apart");
    } else if (call.form() == Form.IS_A && wasSpared()) {
      tested.before.forEach(it -> tellLeft(it, it));
      lines.add("no instance is picked as both");
    } else if (call.form() == Form.EQUALS && wasSpared() && !tested.trials.isEmpty()) {
      lines.add("no pair has equal values");
    } else if (call.form() == Form.ONLY_ONE_ACTION && !tested.held) {
      lines.add("it got this far on the tick before, or earlier on this one");
    } else if (call.form() == Form.COLLISION
        && !tested.held
        && tested.trials.containsKey(new Visit.Tested.Kind(call, Optional.of(true)))) {
      lines.add("they overlapped before, and a collision counts only when it begins");
    }
  }

  private void tellLeft(Selection before, Selection after) {
    String list = after.list(it -> Words.of(it.instance()));
    if (before.count() == 1
        && after.count() == 1
        && !after.object().isQualifier()
        && !list.isEmpty()) {
      lines.add("picked " + list);
      return;
    }
    String share =
        after.count() < before.count()
            ? Words.number(after.count()) + " of " + Words.number(before.count()) + " "
            : after.count() == 1 ? "" : "all " + Words.number(after.count()) + " ";
    lines.add(
        "picked "
            + share
            + Printable.of(after.object().name())
            + (list.isEmpty() ? "" : ": " + list));
  }
}
