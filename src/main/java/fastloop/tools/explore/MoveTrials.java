package fastloop.tools.explore;

import fastloop.runtime.game.GameSnapshot;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.value.Hashing;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Tries each move once from the end of a trail. A move is a tap, a click or one cell's walk. */
final class MoveTrials {
  private static final int TICKS_OF_A_TAP = 2;
  private static final int TICKS_TO_START_WALKING = 8;
  private static final int LONGEST_WALK = 32;
  private static final int TICKS_OF_REST = 2;
  private static final int LONGEST_SETTLING = 180;
  private static final int MOST_TARGETS = 100;

  /** When no move does anything, the game may be busy with a fade or a celebration. */
  private static final int[] WAITS = {4, 12, 30, 60, 120};

  private record Move(TickInput input, Stretch play, Board before, Board after) {}

  /** All that was played, with the waits, and the moves that ended the frame or the game. */
  final List<Stretch> played = new ArrayList<>();

  /** The moves that stayed in the frame. */
  private final List<Move> moves = new ArrayList<>();

  private final FrameNotes notes;
  private final GameCopy copy;
  private final Supplier<Referee> referees;

  /** {@code triesAll} includes the inputs that have long been of no use. */
  MoveTrials(
      GameCopy copy, Trail from, FrameNotes notes, Supplier<Referee> referees, boolean triesAll) {
    this.copy = copy;
    this.notes = notes;
    this.referees = referees;
    Trail at = from;
    for (int waits = 0; !tryMoves(at, triesAll) && waits < WAITS.length; waits++) {
      Stretch wait = begin(at, copy.reach(at));
      while (wait.goesOn() && wait.ticks() < WAITS[waits]) {
        wait.tick(TickInput.NONE);
      }
      if (!wait.goesOn()) {
        return;
      }
      at = wait.trail();
    }
  }

  /** Gives the trails to the boards that have a pair which was never seen. */
  List<Trail> addTo(BoardQueue queue, Milestones milestones) {
    notes.noteMoved(
        moves.stream()
            .filter(move -> !move.before.reading.isPaused && !move.after.reading.isPaused)
            .filter(move -> !move.after.reading.hasRestartedSince(move.before.reading))
            .map(move -> move.after.movedSince(move.before))
            .toList());
    List<Trail> novel = new ArrayList<>();
    for (Move move : moves) {
      Reading now = move.after.reading;
      List<Milestones.Mark> marks = new ArrayList<>();
      for (int value = 0; value < now.rough.length; value++) {
        if (now.rough[value] != move.before.reading.rough[value]) {
          notes.values.get(value).admits(now.state(value));
          if (!now.isPaused) {
            marks.add(new Milestones.Mark(notes, value, now.state(value)));
          }
        }
      }
      if (!marks.isEmpty()) {
        milestones.offer(marks, move.play.trail(), now.reserves);
      }
      Optional<BoardQueue.Waiting> queued = queue.offer(move.after, move.play);
      notes.inputs.noteMove(move.input, queued.isPresent());
      queued.filter(BoardQueue.Waiting::isNovel).ifPresent(it -> novel.add(it.trail()));
    }
    return novel;
  }

  private Stretch begin(Trail from, RunningGame game) {
    Stretch play = new Stretch(from, game, notes, referees.get());
    played.add(play);
    return play;
  }

  /** True if any move changed the board. */
  private boolean tryMoves(Trail from, boolean triesAll) {
    RunningGame first = copy.reach(from);
    GameSnapshot snapshot = copy.snapshotAt(from);
    Board before = new Board(first, notes);
    boolean hasChanged = false;
    Optional<RunningGame> unused = Optional.of(first);
    for (TickInput input : inputs(first, triesAll)) {
      RunningGame game = unused.orElseGet(() -> copy.resume(snapshot));
      unused = Optional.empty();
      Stretch play = begin(from, game);
      if (notes.takesTurns() || before.reading.isPaused || !notes.inputs.steers(input)) {
        tap(play, input);
      } else {
        walk(play, input);
      }
      if (play.goesOn()) {
        Board after = new Board(game, notes);
        moves.add(new Move(input, play, before, after));
        hasChanged |= after.key != before.key;
      }
      play.finish();
    }
    return hasChanged;
  }

  private List<TickInput> inputs(RunningGame game, boolean triesAll) {
    List<TickInput> inputs = new ArrayList<>();
    for (TickInput input : notes.inputs.all) {
      if (notes.inputs.interrupts(input) || !(triesAll || notes.inputs.isWorthAMove(input))) {
        continue;
      }
      if (input.buttons() == 0) {
        inputs.add(input);
      } else if (!notes.inputs.hasKeysThatSteer()) {
        game.world().instances().stream()
            .flatMap(target -> LevelInstances.pointerAt(target, game).stream())
            .distinct()
            .limit(MOST_TARGETS)
            .forEach(pointer -> inputs.add(input.with(pointer)));
      }
    }
    return inputs;
  }

  private void tap(Stretch play, TickInput input) {
    TickInput released = TickInput.NONE.with(input.pointer());
    // Typing and the wheel would count on each tick.
    int held = input.typing().isEmpty() && input.analogue().isEmpty() ? TICKS_OF_A_TAP : 1;
    while (play.goesOn() && play.ticks() < held) {
      play.tick(input);
    }
    int longest = notes.takesTurns() ? LONGEST_SETTLING : 2 * TICKS_OF_A_TAP;
    long last = play.goesOn() ? positions(play.world()) : 0;
    for (int rest = 0; play.goesOn() && rest < TICKS_OF_REST && play.ticks() < longest; ) {
      play.tick(released);
      long now = play.goesOn() ? positions(play.world()) : last;
      rest = now == last ? rest + 1 : 0;
      last = now;
    }
  }

  private void walk(Stretch play, TickInput input) {
    long cell = playerAt(play.world(), notes.cell());
    long pixel = playerAt(play.world(), 1);
    do {
      play.tick(input);
    } while (play.goesOn()
        && play.ticks() < LONGEST_WALK
        && playerAt(play.world(), notes.cell()) == cell
        && (play.ticks() < TICKS_TO_START_WALKING || playerAt(play.world(), 1) != pixel));
  }

  private long playerAt(World world, int cell) {
    return Reading.placeOf(notes.playersIn(world), cell, notes.blueprint);
  }

  /** Stays the same once all that a move sets going has come to rest. */
  private long positions(World world) {
    long hash = world.tiles().digest();
    for (WorldInstance it : world.instances()) {
      if (it.objectNumber() == notes.player() || notes.isScenery(it.objectNumber())) {
        hash = Hashing.mix(Hashing.mix(hash, Hashing.of(it.x())), Hashing.of(it.y()));
      }
    }
    return hash;
  }
}
