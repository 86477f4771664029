package fastloop.world;

import fastloop.geometry.Backdrop;
import fastloop.geometry.Surface;
import fastloop.geometry.Terrain;
import fastloop.input.Input;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that changes while a frame runs, and the order in which a tick changes it. */
public final class World {
  private final Blueprint blueprint;
  private final Program program;
  private final double[] numbers;
  private final String[] texts;
  private final Dice dice;
  private final Budget budget = new Budget(TimeUnit.SECONDS.toNanos(Limits.SECONDS_IN_A_TICK));
  private final Roster roster;
  private final Tables tables;
  private final Picking picking;
  private final Waits waits;
  private final Terrain[] terrains;
  private final Loop[] loops;
  private final Group[] groups;
  private final Player[] players;
  private final Memory[] memories;
  private long tick;

  public World(Blueprint blueprint, Program program, long seed) {
    this.blueprint = blueprint;
    this.program = program;
    numbers = blueprint.globals().newNumbers();
    texts = blueprint.globals().newTexts();
    dice = new Dice(seed);
    roster = new Roster(blueprint);
    tables = new Tables(this);
    picking = new Picking(this, roster, tables);
    waits = new Waits(this);
    terrains = Stream.of(Surface.values()).map(blueprint.terrains()::get).toArray(Terrain[]::new);
    loops = blueprint.loops().stream().map(name -> new Loop(name, budget)).toArray(Loop[]::new);
    groups = blueprint.groups().stream().map(Group::new).toArray(Group[]::new);
    players = IntStream.range(0, blueprint.players()).mapToObj(Player::new).toArray(Player[]::new);
    memories = blueprint.memories().stream().map(World::newMemory).toArray(Memory[]::new);
  }

  private static Memory newMemory(Class<? extends Memory> kind) {
    try {
      return kind.getConstructor().newInstance();
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("a memory needs a public constructor", impossible);
    }
  }

  /** Runs tick 0: places the frame's instances and calls {@code Start of frame}. */
  public void start() {
    budget.startTick();
    blueprint.instances().forEach(roster::place);
    program.start(this);
    roster.endTick(waits);
  }

  /** Runs the next tick. */
  public void step(Input input) {
    tick++;
    budget.startTick();
    for (Player player : players) {
      player.read(input);
    }
    waits.resumeDue(program);
    program.tick(this);
    roster.endTick(waits);
  }

  /** For each watched expression a Double, a String, or a list of them. */
  public List<Object> watch() {
    budget.startTick();
    Readings readings = new Readings(dice);
    program.watch(this, readings);
    return readings.all();
  }

  public long tick() {
    return tick;
  }

  public double rate() {
    return blueprint.rate();
  }

  /** The living instances, in order of creation. */
  public List<Instance> instances() {
    return roster.present();
  }

  public List<Backdrop> backdrops() {
    return blueprint.backdrops();
  }

  public Map<String, Object> globals() {
    return blueprint.globals().read(numbers, texts);
  }

  public double number(int slot) {
    return numbers[slot];
  }

  public void setNumber(int slot, double number) {
    numbers[slot] = Numbers.finite(number);
  }

  public String text(int slot) {
    return texts[slot];
  }

  public void setText(int slot, String text) {
    texts[slot] = text;
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap would check the key's class on every pixel step.
  public Terrain terrain(Surface surface) {
    return terrains[surface.ordinal()];
  }

  public Instance instance(int slot) {
    return roster.instance(slot);
  }

  public Population population(int number) {
    return roster.population(number);
  }

  public Loop loop(int number) {
    return loops[number];
  }

  public Group group(int number) {
    return groups[number];
  }

  public Player player(int number) {
    return players[number];
  }

  public Memory memory(int number) {
    return memories[number];
  }

  public Dice dice() {
    return dice;
  }

  public Budget budget() {
    return budget;
  }

  public Roster roster() {
    return roster;
  }

  public Tables tables() {
    return tables;
  }

  public Picking picking() {
    return picking;
  }

  public Waits waits() {
    return waits;
  }
}
