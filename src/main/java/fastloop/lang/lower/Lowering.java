package fastloop.lang.lower;

import fastloop.lang.ir.FragmentedTick;
import fastloop.lang.ir.Fragments;
import fastloop.lang.ir.Op;
import fastloop.lang.ir.Procedure;
import fastloop.lang.script.ElseIfChain;
import fastloop.lang.script.Script;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.world.Clock;
import fastloop.runtime.world.Intrinsics;
import fastloop.runtime.world.Wait;
import fastloop.runtime.world.WatchedValues;
import fastloop.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Turns a script into procedures: one for each of {@link Program}'s methods, and those they call.
 */
final class Lowering {
  final Script script;
  final ObserverCalls observerCalls;
  final RoutineInputs inputs;
  final EventLowering events;
  final CallLowering calling;
  final WaitLowering waiting;
  final List<Procedure> entries = new ArrayList<>();
  final List<Procedure> others = new ArrayList<>();
  final Fragments fragments = new Fragments();

  /** Bodies are written one after another, so that a long chain of loops needs no deep stack. */
  private final Deque<Runnable> unwritten = new ArrayDeque<>();

  Lowering(Script script, ObserverCalls observerCalls) {
    this(script, observerCalls, false);
  }

  Lowering(Script script, ObserverCalls observerCalls, boolean inFragments) {
    this.observerCalls = observerCalls;
    this.script = script;
    inputs = new RoutineInputs(script);
    events = new EventLowering(this);
    calling = new CallLowering(this);
    waiting = new WaitLowering(this);
    entry(
        "start",
        List.of(),
        block -> runAll(Observer.Pass.START, SentenceForm.START_OF_FRAME, block));
    entry("end", List.of(), block -> runAll(Observer.Pass.END, SentenceForm.END_OF_FRAME, block));
    Op.Local occasion = new Op.Local("occasion", int.class);
    entry("announce", List.of(occasion), block -> OccasionLowering.dispatch(this, occasion, block));
    entry("tick", List.of(), inFragments ? this::tickInFragments : this::tick);
    Op.Local readings = new Op.Local("readings", WatchedValues.class);
    entry(
        "watch",
        List.of(readings),
        block -> script.watches().forEach(it -> ProbeLowering.watch(it, readings, block)));
    Op.Local number = new Op.Local("number", int.class);
    Op.Local answer = new Op.Local("readings", WatchedValues.class);
    entry("probe", List.of(number, answer), block -> ProbeLowering.dispatch(number, answer, block));
    Op.Local wait = new Op.Local("wait", Wait.class);
    entry("resume", List.of(wait), block -> waiting.dispatch(wait, block));
  }

  /** A procedure that takes the world and then the given parameters. */
  Procedure procedure(
      String name, List<Op.Local> parameters, Class<?> result, Consumer<Block> body) {
    Procedure procedure = declare(name, parameters, result, body);
    others.add(procedure);
    return procedure;
  }

  private void entry(String name, List<Op.Local> parameters, Consumer<Block> body) {
    entries.add(declare(name, parameters, void.class, body));
    while (!unwritten.isEmpty()) {
      unwritten.remove().run();
    }
  }

  private Procedure declare(
      String name, List<Op.Local> parameters, Class<?> result, Consumer<Block> body) {
    Op.Local world = new Op.Local("world", World.class);
    Procedure procedure =
        new Procedure(name, Stream.concat(Stream.of(world), parameters.stream()).toList(), result);
    unwritten.add(
        () -> {
          Block block = new Block(this, world);
          block.scoped(body);
          procedure.define(block.statements());
        });
    return procedure;
  }

  void runAll(Observer.Pass pass, SentenceForm trigger, Block block) {
    observerCalls.beginning(pass, block);
    ElseIfChain.among(script.events()).stream()
        .filter(it -> it.first().isTriggeredBy(trigger))
        .forEach(chain -> run(chain, block));
  }

  private void tick(Block block) {
    observerCalls.beginning(Observer.Pass.TICK, block);
    Op playing = isPlaying(block);
    for (ElseIfChain chain : onEveryTick(script)) {
      block.when(
          chain.first().runsWhenPaused() ? Op.of(true) : playing, inner -> run(chain, inner));
    }
  }

  /** One loop over the events, since a call for each would be much code that runs once a tick. */
  private void tickInFragments(Block block) {
    List<ElseIfChain> chains = onEveryTick(script);
    List<Procedure> own = chains.stream().map(this::procedureOf).toList();
    own.forEach(fragments::add);
    Op.Local number = new Op.Local("number", int.class);
    Procedure byNumber =
        procedure(
            "event",
            List.of(number),
            void.class,
            body -> new Dispatch(own, number, List.of(body.world)).write(body));
    Op whenPaused =
        Op.of(chains.stream().mapToInt(it -> it.first().runsWhenPaused() ? 1 : 0).toArray());
    Op tick = new Op.Constant(fragments.tick(), FragmentedTick.class);
    Op playing = isPlaying(block);
    block.count(
        Op.of(chains.size()),
        1,
        at -> Op.of(true),
        (at, body) -> {
          Op isDue = Op.or(playing, Op.callStatic(Intrinsics.class, "isSet", whenPaused, at));
          body.when(
              Op.and(isDue, Op.not(tick.call("run", body.world, at))),
              inner -> inner.run(new Op.Run(byNumber, List.of(inner.world, at))));
        });
  }

  static List<ElseIfChain> onEveryTick(Script script) {
    return ElseIfChain.among(script.events()).stream()
        .filter(it -> it.first().trigger() == null)
        .toList();
  }

  private static Op isPlaying(Block block) {
    return block.let("playing", block.world.call("clock", Op.of(Clock.PAUSABLE)).call("isRunning"));
  }

  private void run(ElseIfChain chain, Block block) {
    block.run(new Op.Run(procedureOf(chain), List.of(block.world)));
  }

  private Procedure procedureOf(ElseIfChain chain) {
    return procedure(
        "line" + chain.first().place().line(),
        List.of(),
        void.class,
        body -> events.lower(chain, Selections.ALL, body));
  }
}
