package fastloop.tools.explore;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.lower.CompiledScript;
import fastloop.lang.source.Place;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Picture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Searches over a game's inputs. It works in rounds, whose attempts are all chosen before any is
 * played and are merged in that order, so neither the cores nor the timing change the result.
 */
public final class Explorer {
  private static final int ATTEMPTS_PER_ROUND = 32;
  private static final int ATTEMPTS_FROM_MILESTONES = 14;
  private static final int ATTEMPTS_FROM_BOARDS = 2;

  private static final int FIRST_TRIALS = 4;
  private static final int ROUNDS_BETWEEN_TRIALS = 12;
  private static final int MOST_FINDINGS = 10;

  /** Five minutes of play, at the usual rate. */
  private static final int LONGEST_RANDOM_GAME = 18_000;

  /**
   * What to search for.
   *
   * @param condition the text of the game's first probe; with none, the search is for faults
   * @param player the name of the object that the player moves, if it is not to be found by trying
   * @param returns false to press random keys from the start, with no going back to places
   */
  public record Plan(
      long seed, Optional<String> condition, Optional<String> player, boolean returns) {}

  /** Plays on any thread, and gives what the round does with the result afterwards. */
  private interface Job {
    Runnable play(GameCopy copy);
  }

  private final Plan plan;
  private final Workers workers;
  private final SplittableRandom random;
  private final Trail start;
  private final PlaceArchive archive = new PlaceArchive();
  private final BoardQueue boards = new BoardQueue();
  private final List<Trail> novelBoards = new ArrayList<>();
  private final Map<String, FrameNotes> notes = new LinkedHashMap<>();
  private final FrameAppeal appeal = new FrameAppeal(notes);
  private final Milestones milestones = new Milestones(appeal);
  private final List<FiredEvents> observers = new CopyOnWriteArrayList<>();
  private final Set<String> fired = new HashSet<>();
  private final List<Finding> findings = new ArrayList<>();

  /** Trails that the next round goes on from, whatever the archive would choose. */
  private List<Trail> pending = new ArrayList<>();

  private long steps;
  private long rounds;
  private final boolean endsAtOnce;

  /**
   * @param loader loads the game anew for each further core. The watches tell places apart
   * @throws RunError if the game fails as it starts
   */
  public Explorer(CompiledFrame loaded, Supplier<CompiledFrame> loader, Plan plan, int cores) {
    this.plan = plan;
    workers =
        new Workers(
            Math.min(cores, ATTEMPTS_PER_ROUND),
            plan.seed,
            number -> observed(number == 0 ? loaded : loader.get()));
    random = new SplittableRandom(plan.seed);
    RunningGame game = workers.any().start();
    start = Trail.start(game.frameId());
    pending.add(start);
    endsAtOnce = game.isOver();
    referee(workers.any()).askCondition(game).ifPresent(findings::add);
    noteFired();
  }

  /** Whether any frame has an object of that name. */
  public static boolean hasObject(CompiledFrame game, String name) {
    return game.scripts().values().stream()
        .anyMatch(it -> FrameNotes.objectCalled(it.blueprint(), name) >= 0);
  }

  private CompiledFrame observed(CompiledFrame game) {
    if (plan.condition.isPresent()) {
      return game;
    }
    FiredEvents observer = new FiredEvents();
    observers.add(observer);
    return game.compiledWith(script -> new CompiledScript(script, observer));
  }

  private Referee referee(GameCopy copy) {
    return new Referee(plan.condition, notes, copy);
  }

  /** Whether more rounds would be of no use. */
  public boolean isDone() {
    return endsAtOnce
        || findings.size() >= MOST_FINDINGS
        || findings.stream().anyMatch(Finding::isOfTheCondition);
  }

  /** A round during which the time runs out does not count, and must be the last. */
  public void playRound(BooleanSupplier isLate) {
    List<Attempt.Start> chosen = chooseStarts();
    List<Trail> starts = chosen.stream().map(Attempt.Start::trail).toList();
    tryInputs(starts);
    List<Job> jobs = new ArrayList<>();
    chosen.forEach(from -> jobs.add(attempt(from, random.nextLong())));
    if (plan.returns) {
      // Random play gets past what single moves cannot, such as a jump or a cut scene.
      pending.stream().filter(Trail::entersFrame).forEach(from -> jobs.add(moves(from, true)));
      jobs.add(moves(starts.get(random.nextInt(starts.size())), true));
      boards
          .takeForARound(appeal)
          .forEach(board -> jobs.add(moves(board.trail(), board.isNovel())));
    }
    workers.run(jobs, (copy, job) -> job.play(copy), isLate).ifPresent(this::merge);
  }

  private List<Attempt.Start> chooseStarts() {
    List<Attempt.Start> starts = new ArrayList<>();
    pending.forEach(trail -> starts.add(Attempt.Start.at(trail)));
    if (plan.returns) {
      starts.addAll(milestones.pick(ATTEMPTS_FROM_MILESTONES, random));
      starts.addAll(archive.pick(ATTEMPTS_PER_ROUND - 1 - starts.size(), random, appeal));
    }
    while (starts.size() < ATTEMPTS_PER_ROUND) {
      starts.add(Attempt.Start.at(start));
    }
    return starts;
  }

  /** Goes on through the search, since a frame may begin with a menu or a cut scene. */
  private void tryInputs(List<Trail> starts) {
    Map<String, Trail> byFrame = new LinkedHashMap<>();
    for (Trail from : starts) {
      FrameNotes known = notes.get(from.frame());
      if (known == null
          || (known.inputs.trials() < FIRST_TRIALS && known.hasPlayer())
          || rounds % ROUNDS_BETWEEN_TRIALS == 0
          || rounds < FIRST_TRIALS) {
        byFrame.putIfAbsent(from.frame(), from);
      }
    }
    List<Trail> trails = List.copyOf(byFrame.values());
    for (Trail from : trails) {
      notes.computeIfAbsent(
          from.frame(), unused -> new FrameNotes(from, workers.any().reach(from), plan.player));
    }
    List<InputTrials> results =
        workers.runAll(
            trails, (copy, from) -> new InputTrials(copy, from, notesOf(from).inputs.all));
    for (int at = 0; at < trails.size(); at++) {
      notesOf(trails.get(at)).learn(results.get(at));
    }
  }

  private FrameNotes notesOf(Trail trail) {
    return Objects.requireNonNull(notes.get(trail.frame()));
  }

  private Job attempt(Attempt.Start from, long seed) {
    return copy -> {
      Trail trail = from.trail();
      Stretch play = new Stretch(trail, copy.reach(trail), notesOf(trail), referee(copy));
      Sightings sightings = new Sightings(from, play, archive, milestones);
      Attempt.play(play, sightings, seed, plan.returns);
      return () -> {
        sightings.handOver();
        merge(play);
      };
    };
  }

  private Job moves(Trail from, boolean triesAll) {
    return copy -> {
      MoveTrials tried = new MoveTrials(copy, from, notesOf(from), () -> referee(copy), triesAll);
      return () -> {
        tried.played.forEach(this::merge);
        novelBoards.addAll(tried.addTo(boards, milestones));
      };
    };
  }

  private void merge(List<Runnable> results) {
    rounds++;
    pending = new ArrayList<>();
    novelBoards.clear();
    results.forEach(Runnable::run);
    novelBoards.removeIf(
        it -> !notesOf(it).takesTurns() && !notesOf(it).inputs.moveInAllDirections());
    for (int count = 0; count < ATTEMPTS_FROM_BOARDS && !novelBoards.isEmpty(); count++) {
      pending.add(novelBoards.remove(random.nextInt(novelBoards.size())));
    }
    noteFired();
  }

  private void merge(Stretch play) {
    steps += play.ticks();
    play.notes.reached.addAll(play.reached);
    play.finding()
        .filter(found -> findings.stream().noneMatch(found::isLike))
        .ifPresent(found -> findings.add(found.reachedBy(play.trail().whole())));
    if (play.changedFrame()) {
      noteArrival(play.from.frame(), play.trail());
    } else if (!plan.returns && !play.isOver()) {
      goOnAtRandom(play.trail());
    }
  }

  private void noteArrival(String left, Trail end) {
    appeal.noteArrival(left, end);
    if (!plan.returns) {
      goOnAtRandom(end);
    } else if (pending.stream().noneMatch(it -> it.frame().equals(end.frame()))) {
      pending.add(end);
    }
  }

  private void goOnAtRandom(Trail end) {
    if (end.ticks() < LONGEST_RANDOM_GAME) {
      pending.add(end);
    }
  }

  private void noteFired() {
    observers.forEach(observer -> observer.places().forEach(fired::add));
  }

  /** The ticks that have been tried so far. */
  public long steps() {
    return steps;
  }

  public int places() {
    return archive.size() + boards.size();
  }

  /** In the order of their discovery, and not yet shortened. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  /** The same findings with less input. */
  public List<Finding> shortened() {
    long searched = steps / Math.max(1, findings.size());
    return workers.runAll(
        findings,
        (copy, found) ->
            new TrailShortener(
                    new BestWay(copy, () -> referee(copy), notes, found), notes, searched)
                .shortened());
  }

  /** The name of each frame that was played, with its player in brackets if there is one. */
  public List<String> frames() {
    return notes.values().stream().map(FrameNotes::label).toList();
  }

  /** Only for a search with no condition. */
  public List<Place> eventsThatNeverFired(CompiledFrame game) {
    return FiredEvents.missing(game, fired);
  }

  /** Of the frames that have a player, or else of all that were played. */
  public Picture map() {
    if (notes.isEmpty()) {
      tryInputs(List.of(start));
    }
    List<FrameNotes> levels = notes.values().stream().filter(it -> !it.reached.isEmpty()).toList();
    return ReachMap.of(levels.isEmpty() ? List.copyOf(notes.values()) : levels, workers.any());
  }
}
