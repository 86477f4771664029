package fastloop.lang.lower;

import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.CheckedCondition;
import fastloop.lang.script.Event;
import fastloop.lang.script.EventLocals;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.script.Selector;
import fastloop.lang.script.Variable;
import fastloop.lang.source.Names;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.site.Site;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.world.ConditionMemory;
import fastloop.runtime.world.ReloadKeys;
import fastloop.runtime.world.ReloadKeys.Continuation;
import fastloop.runtime.world.ReloadKeys.EventKey;
import fastloop.runtime.world.ReloadKeys.KeptTable;
import fastloop.runtime.world.ReloadKeys.MemoryKey;
import fastloop.runtime.world.ReloadKeys.Rows;
import fastloop.runtime.world.ReloadKeys.Sentences;
import fastloop.runtime.world.ReloadKeys.WaitKey;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out a script's {@link ReloadKeys}. */
final class ReloadKeysBuilder {
  /** A continuation, as it was compiled. */
  record CompiledWait(CheckedAction action, List<KeptTable> tables, Optional<ValueSet> locals) {}

  /** What all continuations of one {@code Wait} share. */
  private record WaitSite(int number, RoutineInputs.Summary event, RoutineInputs.Summary rest) {}

  private final RoutineInputs inputs;
  private final List<EventKey> events = new ArrayList<>();
  private final TreeMap<Integer, MemoryKey> memories = new TreeMap<>();
  private final List<WaitKey> waits = new ArrayList<>();
  private final IdentityHashMap<CheckedAction, WaitSite> sites = new IdentityHashMap<>();

  private ReloadKeysBuilder(Script script) {
    inputs = new RoutineInputs(script);
  }

  static ReloadKeys build(Script script, List<CompiledWait> compiled) {
    ReloadKeysBuilder builder = new ReloadKeysBuilder(script);
    Stream.concat(script.events().stream(), script.probes().stream().map(it -> it.event()))
        .forEach(event -> builder.add(event, Stream.ofNullable(event.trigger()).toList()));
    List<MemoryKey> memories = new ArrayList<>();
    for (int number = 0; number < script.blueprint().memories().size(); number++) {
      // The checker may have made a memory for a reading of a sentence that it then gave up.
      String kind = script.blueprint().memories().get(number).name();
      memories.add(
          builder.memories.getOrDefault(
              number, new MemoryKey(ReloadKeys.NO_EVENT, kind, "", List.of(), Site.ofFile(""))));
    }
    return new ReloadKeys(
        builder.events,
        memories,
        builder.waits,
        compiled.stream().map(builder::continuation).toList());
  }

  static KeptTable shapeOf(Binding binding) {
    Rows rows =
        binding instanceof Binding.Many many
            ? many.isList() ? Rows.IN_ORDER_OF_CREATION : Rows.ANY
            : Rows.ONE;
    return new KeptTable(names(binding.columns()), rows);
  }

  private void add(Event event, List<Expr.Call> context) {
    int number = events.size();
    List<Expr.Call> conditions =
        event.conditions().stream().flatMap(it -> it.calls().stream()).toList();
    List<Expr.Call> actions = event.callsWithDescendants().skip(conditions.size()).toList();
    events.add(new EventKey(sentences(context), sentences(conditions), sentences(actions)));
    event.conditions().forEach(condition -> addMemories(condition, number));
    addWaits(event, false, number);
    addWaits(event, true, number);
    List<Expr.Call> inner = Stream.concat(context.stream(), conditions.stream()).toList();
    event.children().forEach(child -> add(child, inner));
  }

  private void addMemories(CheckedCondition condition, int event) {
    List<String> objects =
        names(condition.named().stream().map(Selector::column).distinct().toList());
    for (Expr.Call call : condition.calls()) {
      for (Expr argument : call.arguments()) {
        if (argument instanceof Expr.Handle handle
            && ConditionMemory.class.isAssignableFrom(handle.type())) {
          memories.put(
              handle.number(),
              new MemoryKey(
                  event,
                  call.declaration().says(),
                  call.place().text(),
                  objects,
                  call.place().site()));
        }
      }
    }
  }

  private void addWaits(Event event, boolean isInElse, int number) {
    List<CheckedAction> actions = isInElse ? event.otherwise() : event.actions();
    for (int i = 0; i < actions.size(); i++) {
      CheckedAction wait = actions.get(i);
      if (wait.call().form() == SentenceForm.WAIT) {
        List<CheckedAction> rest = actions.subList(i + 1, actions.size());
        wait.until().forEach(condition -> addMemories(condition, number));
        // A "Wait until" goes on naming its own objects.
        List<CheckedAction> pending =
            wait.until().isEmpty() ? rest : actions.subList(i, actions.size());
        List<Event> children = isInElse ? List.of() : event.children();
        Event afterWait =
            new Event(
                event.place(),
                List.of(),
                false,
                false,
                null,
                EventLocals.NONE,
                List.of(),
                pending,
                List.of(),
                children);
        sites.put(
            wait, new WaitSite(waits.size(), inputs.ofEvent(event), inputs.ofEvent(afterWait)));
        String following =
            text(
                rest.stream()
                    .map(CheckedAction::call)
                    .takeWhile(it -> it.form() != SentenceForm.WAIT)
                    .toList());
        waits.add(
            new WaitKey(
                number,
                isInElse,
                text(List.of(wait.call())),
                following,
                wait.call().place().site()));
      }
    }
  }

  private Continuation continuation(CompiledWait compiled) {
    WaitSite site = Objects.requireNonNull(sites.get(compiled.action));
    return new Continuation(
        site.number,
        compiled.tables,
        names(site.event.columns()),
        names(site.rest.columns()),
        site.event.loopIndexes(),
        site.rest.loopIndexes(),
        compiled.locals);
  }

  private static Sentences sentences(List<Expr.Call> calls) {
    List<String> terms = new ArrayList<>();
    for (Expr.Call call : calls) {
      call.visit(part -> addTerms(part, terms));
      // The names of loops, sounds and the like, which the checker has made into numbers.
      String[] stretches = call.place().text().split("\"", -1);
      for (int quoted = 1; quoted < stretches.length; quoted += 2) {
        String name = Names.key(stretches[quoted]);
        if (!terms.contains(name)) {
          terms.add(name);
        }
      }
    }
    return new Sentences(text(calls), terms);
  }

  private static void addTerms(Expr part, List<String> terms) {
    if (part instanceof Expr.Call call) {
      terms.add(call.declaration().says());
    } else if (part instanceof Expr.Constant constant
        && constant.value() instanceof Double number) {
      terms.add(number.toString());
    } else if (part instanceof Expr.Picked picked) {
      terms.add(Names.key(picked.selector().name()));
    } else if (part instanceof Expr.Whole whole) {
      terms.add(Names.key(whole.selector().name()));
    } else if (part instanceof Expr.Read read) {
      terms.add(
          read.variable() instanceof Variable.Local local
              ? Names.key(local.name())
              : read.variable() instanceof Variable.BuiltIn builtIn
                  ? builtIn.declaration().says()
                  : keyOf(read.variable()));
      terms.addAll(names(read.named()));
    }
  }

  private static String keyOf(Variable declared) {
    return declared instanceof Variable.Global global
        ? global.key()
        : ((Variable.Field) declared).key();
  }

  private static String text(List<Expr.Call> calls) {
    return calls.stream().map(it -> Names.key(it.place().text())).collect(Collectors.joining("\n"));
  }

  private static List<String> names(List<Selector> selectors) {
    return selectors.stream().map(it -> Names.key(it.name())).toList();
  }
}
