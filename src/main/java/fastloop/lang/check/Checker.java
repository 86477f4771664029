package fastloop.lang.check;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.NamedFiles;
import fastloop.lang.script.CallGraph;
import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.CheckedCondition;
import fastloop.lang.script.CheckedProbe;
import fastloop.lang.script.ElseIfChain;
import fastloop.lang.script.Event;
import fastloop.lang.script.EventLocals;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Probe;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import fastloop.lang.syntax.Lexicon;
import fastloop.lang.syntax.NameSet;
import fastloop.lang.syntax.NameSuggester;
import fastloop.lang.syntax.Parser;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.display.ViewSettings;
import fastloop.runtime.sentences.Invocation;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.sentences.Signal;
import fastloop.runtime.world.Blueprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a frame into an analysis, which has every error that can be found and not only the first.
 */
public final class Checker {
  private final Frame frame;
  private final Mentions mentions;
  private final Diagnostics diagnostics;
  private final ObjectTable objectTable;
  private final ValueDeclarations values;
  private final NumberedNames numbered;
  private final Routines routines;
  private final List<Routines.Declared> functions;
  private final Declaration onCall;
  private final NamedFiles files;
  private final Parser parser;
  private final PhraseChecker phrases;
  private final ConditionChecker conditions;
  private final ActionChecker actions;
  private final LocalsChecker locals;
  private final List<NamedFiles.Jump> jumps = new ArrayList<>();

  private Checker(
      Workspace workspace,
      Frame frame,
      Vocabulary vocabulary,
      Mentions mentions,
      Diagnostics diagnostics) {
    this.frame = frame;
    this.mentions = mentions;
    this.diagnostics = diagnostics;
    NameSuggester suggester = new NameSuggester();
    objectTable = new ObjectTable(frame, suggester, mentions, diagnostics);
    values =
        new ValueDeclarations(
            frame, objectTable, new BuiltInValues(vocabulary), suggester, mentions, diagnostics);
    LegendMentions.record(frame.legend(), objectTable, values, mentions);
    numbered = new NumberedNames(frame, suggester, mentions, diagnostics);
    RecordNames records =
        new RecordNames(frame.records(), values, suggester, mentions, diagnostics);
    routines = new Routines(numbered, suggester, mentions, diagnostics);
    functions =
        frame.functions().stream().map(it -> routines.declare(it, objectTable, records)).toList();
    onCall = vocabulary.only(it -> it.form() == SentenceForm.ON_CALL);
    numbered.addResolvers(Map.of(Signal.class, (name, unused) -> routines.signal(name)));
    numbered.addResolvers(
        DisplayNames.resolvers(frame, objectTable, suggester, mentions, diagnostics));
    files = new NamedFiles(workspace, diagnostics);
    WorkedOutNames workedOut = new WorkedOutNames(frame, objectTable, files, diagnostics);
    numbered.addResolvers(workedOut.resolvers());
    numbered.addResolvers(ApplicationNames.resolvers(suggester, files, jumps, diagnostics));

    Lexicon lexicon =
        new Lexicon(
            new NameSet(objectTable.names()),
            new NameSet(Stream.concat(values.names().stream(), records.names().stream()).toList()),
            new NameSet(numbered.players()),
            new NameSet(routines.functionNames()),
            new NameSet(records.names()),
            new NameSet(records.fields()));
    parser = new Parser(vocabulary, lexicon, suggester, diagnostics);
    ValueResolver resolver = new ValueResolver(objectTable, values, records, mentions, diagnostics);
    phrases =
        new PhraseChecker(
            vocabulary, objectTable, resolver, numbered, workedOut, routines, diagnostics);
    locals = new LocalsChecker(parser, suggester, mentions, diagnostics);
    conditions = new ConditionChecker(objectTable, resolver, phrases, mentions, diagnostics);
    actions =
        new ActionChecker(
            vocabulary, objectTable, phrases, conditions, routines, values, diagnostics);
  }

  /** A watch or a probe may be meant for another frame, so its errors are not this frame's. */
  public static Analysis check(
      Workspace workspace,
      Frame frame,
      Vocabulary vocabulary,
      List<SourceText> watches,
      List<Probe> probes,
      Mentions mentions,
      Diagnostics diagnostics) {
    return diagnostics
        .untilFlooded(
            () ->
                Optional.of(
                    new Checker(workspace, frame, vocabulary, mentions, diagnostics)
                        .analysis(watches, probes)))
        .orElseGet(() -> Analysis.givenUp(diagnostics, mentions));
  }

  private Analysis analysis(List<SourceText> watched, List<Probe> asked) {
    List<ParsedEvent> sheet = SheetReader.read(frame.events(), parser, numbered);
    List<List<ParsedEvent>> bodies = new ArrayList<>();
    for (int i = 0; i < functions.size(); i++) {
      Parser inside = parser.withLocals(functions.get(i).localNames());
      bodies.add(SheetReader.read(frame.functions().get(i).events(), inside, numbered));
    }
    List<Event> events =
        siblings(sheet, Scope::new, (event, scope) -> event(event, true, null, scope));
    for (int i = 0; i < bodies.size(); i++) {
      Routines.Declared function = functions.get(i);
      events.addAll(
          siblings(
              bodies.get(i),
              () -> Scope.inside(function),
              (event, scope) -> eventOfFunction(event, function, scope)));
    }
    checkSubjects(events);
    CallGraph calls = new CallGraph(events);
    sentences(events.stream())
        .filter(it -> it.form() == SentenceForm.LOG)
        .forEach(log -> WatchPurity.checkLog(log, calls, diagnostics));
    functions.forEach(function -> routines.checkCreates(function, calls));
    List<Script.Watch> watches = new ArrayList<>();
    List<List<Diagnostic>> watchRefusals = new ArrayList<>();
    for (SourceText text : watched) {
      List<Diagnostic> refusals = new ArrayList<>();
      unlessRefused(refusals, () -> watch(text, calls)).ifPresent(watches::add);
      watchRefusals.add(refusals);
    }
    List<List<Diagnostic>> probeRefusals = new ArrayList<>();
    List<CheckedProbe> probes = probes(asked, calls, probeRefusals);
    files.fillKnownNames();
    List<Expr> uses =
        Stream.concat(
                sentences(Stream.concat(events.stream(), probes.stream().map(CheckedProbe::event))),
                watches.stream().map(Script.Watch::expression))
            .toList();
    ValueLayout layout = new ValueLayout(objectTable, values, uses.stream());
    ViewSettings view = TileChecker.check(frame, sentences(events.stream()), uses, diagnostics);
    Blueprint blueprint =
        new BlueprintBuilder(objectTable, values, layout, mentions, diagnostics)
            .build(frame, view, numbered);
    Script script =
        new Script(
            blueprint,
            objectTable.selectors(),
            events,
            routines.byNumber(),
            calls,
            watches,
            probes,
            layout.slots());
    MarkupChecker.check(frame, script, diagnostics);
    return new Analysis(
        Optional.of(script), diagnostics, mentions, jumps, watchRefusals, probeRefusals);
  }

  private static Stream<Expr.Call> sentences(Stream<Event> events) {
    return events.flatMap(Event::callsWithDescendants);
  }

  private void checkSubjects(List<Event> events) {
    sentences(events.stream())
        .forEach(call -> TextOrCounterChecker.check(call, objectTable, diagnostics));
    sentences(events.stream()).forEach(call -> PathListChecker.check(call, values, diagnostics));
  }

  /** Checks the events of one list. An {@code else if} shares the trigger of the event above. */
  private List<Event> siblings(
      List<ParsedEvent> written,
      Supplier<Scope> start,
      BiFunction<ParsedEvent, Scope, Event> check) {
    List<Event> events = new ArrayList<>();
    LocalScope ofEarlierBranches = LocalScope.EMPTY;
    for (ParsedEvent parsed : written) {
      Scope scope = start.get();
      if (!parsed.isElseIf() || events.isEmpty()) {
        events.add(check.apply(parsed, scope));
        ofEarlierBranches = scope.localsOutsideLoops;
        continue;
      }
      scope.locals = ofEarlierBranches;
      List<Event> chain = ElseIfChain.endingAt(events, events.size() - 1);
      chain.forEach(
          it -> scope.inViewOfEarlierBranches.addAll(CheckedCondition.namedBy(it.conditions())));
      Event branch = check.apply(parsed, scope);
      ofEarlierBranches = scope.localsOutsideLoops;
      if (branch.trigger() != null && !branch.isOfAFunction()) {
        diagnostics.error(
            branch.trigger().place(),
            "an \"else if\" runs when the event above does, so it has no trigger of its own",
            "for the same trigger, delete this line; for another, write \"if\"");
      }
      events.add(branch.withTrigger(chain.get(0).trigger()));
    }
    return events;
  }

  /** The event gets a trigger, as if its function were a signal. */
  private Event eventOfFunction(ParsedEvent event, Routines.Declared function, Scope scope) {
    List<Expr> number = List.of(new Expr.Handle(Invocation.class, function.number()));
    return event(event, false, new Expr.Call(onCall, number, event.place()), scope);
  }

  private Event event(
      ParsedEvent event, boolean topLevel, Expr.@Nullable Call unwritten, Scope scope) {
    LocalScope ofParents = scope.locals;
    locals.declare(event.locals(), scope);
    scope.localsOutsideLoops = scope.locals;
    InlineLoopChecker.Standing standing = scope.standing;
    List<CheckedCondition> tests = conditions.check(event.conditions(), topLevel, scope);
    Expr.Call trigger = unwritten;
    if (!tests.isEmpty()
        && tests.get(0) instanceof CheckedCondition.Single first
        && first.call().form().isTrigger()) {
      trigger = first.call();
      tests = tests.subList(1, tests.size());
    }
    EventLocals ownLocals =
        new EventLocals(
            scope.locals.since(ofParents),
            List.copyOf(scope.loopNames),
            scope.locals.visible(),
            scope.localsOutsideLoops.visible());
    Scope ofElse = scope.copy();
    ofElse.locals = scope.localsOutsideLoops;
    ofElse.standing = standing;
    List<CheckedAction> otherwise = actions.check(event.otherwise(), ofElse);
    List<CheckedAction> then = actions.check(event.actions(), scope);
    List<Event> children =
        siblings(event.children(), scope::copy, (child, own) -> event(child, false, null, own));
    return new Event(
        event.place(),
        event.groups(),
        event.runsWhenPaused(),
        event.isElseIf(),
        trigger,
        ownLocals,
        tests,
        then,
        otherwise,
        children);
  }

  /** Checks a watch or a probe. A refused watch or probe leaves no memories in the blueprint. */
  private <T> Optional<T> unlessRefused(List<Diagnostic> refusals, Supplier<Optional<T>> check) {
    int memories = numbered.memories().size();
    Optional<T> checked = diagnostics.divertingErrors(refusals, check);
    if (refusals.isEmpty()) {
      return checked;
    }
    numbered.dropMemoriesFrom(memories);
    return Optional.empty();
  }

  private Optional<Script.Watch> watch(SourceText text, CallGraph calls) {
    Optional<Script.Watch> watch =
        parser
            .expression(text)
            .flatMap(term -> phrases.expression(term, null, new Scope()))
            .filter(expression -> RecordNames.isNoTable(expression, text.place(), diagnostics))
            .map(expression -> new Script.Watch(expression, text.place()));
    watch.ifPresent(it -> WatchPurity.check(it, calls, diagnostics));
    return watch;
  }

  /** All are read before any is checked, since a later probe may start an earlier probe's timer. */
  private List<CheckedProbe> probes(
      List<Probe> asked, CallGraph calls, List<List<Diagnostic>> refusalsByProbe) {
    List<ParsedEvent> parsed = new ArrayList<>();
    for (Probe probe : asked) {
      List<Diagnostic> refusals = new ArrayList<>();
      refusalsByProbe.add(refusals);
      parsed.add(
          diagnostics.divertingErrors(
              refusals, () -> SheetReader.readProbe(probe, parser, numbered)));
    }
    List<CheckedProbe> probes = new ArrayList<>();
    int nextNumber = 0;
    for (int i = 0; i < parsed.size(); i++) {
      ParsedEvent written = parsed.get(i);
      List<Diagnostic> refusals = refusalsByProbe.get(i);
      int number = nextNumber;
      Optional<CheckedProbe> probe =
          unlessRefused(refusals, () -> Optional.of(probe(number, written, calls, refusals)));
      probe.ifPresent(probes::add);
      nextNumber += probe.map(it -> 1 + it.operands().size()).orElse(0);
    }
    return probes;
  }

  private CheckedProbe probe(
      int number, ParsedEvent parsed, CallGraph calls, List<Diagnostic> refusals) {
    Scope scope = new Scope();
    Event event = event(parsed, true, null, scope);
    if (event.trigger() != null) {
      diagnostics.error(
          event.trigger().place(),
          "a trigger calls an event during a tick, so it cannot be tested between ticks",
          "test a value that the event sets");
    }
    List<CheckedProbe.Operand> operands =
        refusals.isEmpty() ? ProbeOperands.of(parsed, phrases, scope) : List.of();
    CheckedProbe probe = new CheckedProbe(number, event, operands);
    checkSubjects(List.of(event));
    WatchPurity.check(probe, calls, diagnostics);
    return probe;
  }
}
