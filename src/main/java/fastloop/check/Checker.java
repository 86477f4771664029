package fastloop.check;

import fastloop.frame.Frame;
import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.source.Diagnostics;
import fastloop.source.SourceText;
import fastloop.syntax.Lexicon;
import fastloop.syntax.NameSet;
import fastloop.syntax.Parser;
import fastloop.syntax.Speller;
import fastloop.vocabulary.Vocabulary;
import fastloop.world.Blueprint;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a frame into a script. It reports every error that it can, not only the first. */
public final class Checker {
  private final Frame frame;
  private final Diagnostics diagnostics;
  private final Cast cast;
  private final ValueDeclarations values;
  private final Handles handles;
  private final Parser parser;
  private final PhraseChecker phrases;
  private final ConditionChecker conditions;
  private final ActionChecker actions;

  private Checker(Frame frame, Vocabulary vocabulary, Diagnostics diagnostics) {
    this.frame = frame;
    this.diagnostics = diagnostics;
    Speller speller = new Speller();
    cast = new Cast(frame, speller, diagnostics);
    values =
        new ValueDeclarations(frame, cast, new BuiltInValues(vocabulary), speller, diagnostics);
    handles = new Handles(frame, speller, diagnostics);
    Lexicon lexicon =
        new Lexicon(
            new NameSet(cast.names()), new NameSet(values.names()), new NameSet(handles.players()));
    parser = new Parser(vocabulary, lexicon, speller, diagnostics);
    ValueResolver resolver = new ValueResolver(cast, values, diagnostics);
    phrases = new PhraseChecker(vocabulary, cast, resolver, handles, diagnostics);
    conditions = new ConditionChecker(cast, resolver, phrases, diagnostics);
    actions = new ActionChecker(vocabulary, cast, phrases, diagnostics);
  }

  /** Empty if there is any error, be it from this check or from before it. */
  public static Optional<Script> check(
      Frame frame, List<SourceText> watches, Diagnostics diagnostics) {
    Script script = new Checker(frame, Vocabulary.STANDARD, diagnostics).script(watches);
    return diagnostics.hasErrors() ? Optional.empty() : Optional.of(script);
  }

  private Script script(List<SourceText> watched) {
    List<Event> events =
        SheetReader.read(frame.events(), parser, handles).stream()
            .map(event -> event(event, true, new Scope()))
            .toList();
    List<Script.Watch> watches = watched.stream().flatMap(text -> watch(text).stream()).toList();
    Stream<Expr> uses =
        Stream.concat(
            events.stream().flatMap(Event::withDescendants).flatMap(Event::calls),
            watches.stream().map(Script.Watch::expression));
    ValueLayout layout = new ValueLayout(cast, values, uses);
    Blueprint blueprint =
        new BlueprintBuilder(cast, values, layout, diagnostics).build(frame, handles);
    return new Script(blueprint, cast.selectors(), events, watches, layout.slots());
  }

  private Event event(ParsedEvent event, boolean topLevel, Scope scope) {
    List<Condition> tests = conditions.check(event.conditions(), topLevel, scope);
    Expr.Call trigger = null;
    if (!tests.isEmpty()
        && tests.get(0) instanceof Condition.Single first
        && first.call().form().isTrigger()) {
      trigger = first.call();
      tests = tests.subList(1, tests.size());
    }
    List<Action> otherwise = actions.check(event.otherwise(), scope.copy());
    List<Action> then = actions.check(event.actions(), scope);
    List<Event> children =
        event.children().stream().map(child -> event(child, false, scope.copy())).toList();
    return new Event(event.place(), event.groups(), trigger, tests, then, otherwise, children);
  }

  private Optional<Script.Watch> watch(SourceText text) {
    return parser
        .expression(text)
        .flatMap(term -> phrases.expression(term, null, new Scope()))
        .map(expression -> new Script.Watch(expression, text.place()));
  }
}
