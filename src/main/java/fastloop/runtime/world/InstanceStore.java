package fastloop.runtime.world;

import fastloop.runtime.display.InitialAppearance;
import fastloop.runtime.display.ObjectGraphics;
import fastloop.runtime.geometry.ShapeCache;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Limits;
import fastloop.runtime.value.ValueSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * Every instance, from its creation until it is gone. Each has a slot, and slots rise in order of
 * creation, so a table of plain ints can be sorted by age and filled without the collector's help.
 */
public final class InstanceStore implements Stateful {
  /** The slot of an instance that is always gone. It stands where a row has no instance. */
  static final int NOBODY = 0;

  private static final int SLOTS_WORTH_RECLAIMING = 1024;

  private final Population[] populations;
  private final ObjectState[] objectStates;
  private final OrderRange stacking = new OrderRange();
  private final TickBudget budget;
  private final Animator animator;
  @Derived private final WorldInstance nobody;
  @Derived private final Ints destroyedSlots = new Ints();
  private WorldInstance[] instances = new WorldInstance[64];
  private int slotCount = 1;
  @Derived private int notDestroyed;
  private boolean isPastTickZero;
  private long lastId;
  @Derived private long lastIdOfEarlierTicks;
  private long goneCount;
  @Derived private long goneCountAtSweep;
  private long goneCountAtReclaim;

  /** The id of the instance that each of the frame's placements made. */
  final long[] placedIds;

  InstanceStore(Blueprint blueprint, ShapeCache shapes, TickBudget budget) {
    this.budget = budget;
    placedIds = new long[blueprint.instances().size()];
    populations = new Population[blueprint.objects().size() + blueprint.qualifiers().size()];
    for (int i = 0; i < populations.length; i++) {
      populations[i] = new Population(this, i);
    }
    objectStates = new ObjectState[blueprint.objects().size()];
    for (int i = 0; i < objectStates.length; i++) {
      objectStates[i] = newObjectState(blueprint, i, shapes);
    }
    animator = new Animator(this, objectStates, blueprint.rate());
    nobody = newNobody(blueprint, shapes);
    instances[NOBODY] = nobody;
  }

  private ObjectState newObjectState(Blueprint blueprint, int own, ShapeCache shapes) {
    Blueprint.ObjectType type = blueprint.objects().get(own);
    Population[] joined = new Population[1 + type.qualifiers().size()];
    ObjectState made = new ObjectState(blueprint, type, own, shapes, budget, stacking, joined);
    for (int i = 0; i < joined.length; i++) {
      Population population = populations[i == 0 ? own : type.qualifiers().get(i - 1)];
      population.members = Arrays.copyOf(population.members, population.members.length + 1);
      population.members[population.members.length - 1] = made;
      joined[i] = population;
    }
    return made;
  }

  private WorldInstance newNobody(Blueprint blueprint, ShapeCache shapes) {
    var start = new Blueprint.Start(ValueSet.EMPTY, 0, 1, 1, InitialAppearance.USUAL);
    var type =
        new Blueprint.ObjectType(
            "", ObjectGraphics.NONE, Surface.NONE, false, start, List.of(), List.of());
    WorldInstance nobody =
        new WorldInstance(
            new ObjectState(blueprint, type, -1, shapes, budget, stacking, new Population[0]),
            0,
            0,
            0,
            start);
    nobody.markGone();
    return nobody;
  }

  public WorldInstance nobody() {
    return nobody;
  }

  /** Instances made from now on get this slot or a later one. */
  public int nextSlot() {
    return slotCount;
  }

  WorldInstance instance(int slot) {
    return instances[slot];
  }

  boolean isPresent(int slot) {
    return instances[slot] != nobody;
  }

  Population population(int number) {
    return populations[number];
  }

  /** Rises whenever an instance goes, so that what was counted before can be known to be stale. */
  long goneCount() {
    return goneCount;
  }

  ObjectState objectState(int object) {
    return objectStates[object];
  }

  void place(int number, Blueprint.Placed placed) {
    placedIds[number] =
        create(objectStates[placed.object()], placed.x(), placed.y(), placed.start()).id();
  }

  WorldInstance create(ObjectState kind, double x, double y, Blueprint.Start start) {
    checkRoom();
    WorldInstance instance = new WorldInstance(kind, ++lastId, x, y, start);
    if (slotCount == instances.length) {
      instances = Arrays.copyOf(instances, slotCount * 2);
    }
    adopt(instance, slotCount++);
    if (!kind.type.parts().isEmpty()) {
      makeRoomForParts(instance);
      createMissingParts(instance);
    }
    return instance;
  }

  /** Takes an instance in. Slots are filled in rising order. */
  void adopt(WorldInstance instance, int slot) {
    instance.slot = slot;
    instances[slot] = instance;
    notDestroyed++;
    for (Population population : instance.objectState.populations) {
      population.add(instance);
    }
    instance.objectState.index.add(instance);
  }

  void makeRoomForParts(WorldInstance owner) {
    List<Blueprint.Part> parts = owner.objectState.type.parts();
    if (!parts.isEmpty()) {
      owner.parts = new WorldInstance[parts.get(parts.size() - 1).index() + 1];
      Arrays.fill(owner.parts, nobody);
    }
  }

  void createMissingParts(WorldInstance owner) {
    for (Blueprint.Part part : owner.objectState.type.parts()) {
      if (owner.parts[part.index()] == nobody) {
        ObjectState kind = objectStates[part.object()];
        owner.parts[part.index()] = create(kind, owner.x(), owner.y(), kind.type.start());
        owner.parts[part.index()].owner = owner;
      }
    }
  }

  @Override
  public void state(StateVisitor fields) {
    StateVisitor internal = fields.internal();
    internal.part("orders", stacking);
    slotCount = internal.field("slots", slotCount, 1);
    isPastTickZero = internal.field("is past tick 0", isPastTickZero, false);
    lastId = internal.field("last id", lastId, 0);
    goneCount = internal.field("gone", goneCount, 0);
    goneCountAtReclaim = internal.field("gone at the last reclaim", goneCountAtReclaim, 0);
    internal.instances(instances, placedIds);
  }

  @Override
  public void loaded() {
    // The slots stay empty until InstanceTransfer fills them.
    instances = new WorldInstance[slotCount];
    Arrays.fill(instances, nobody);
    lastIdOfEarlierTicks = lastId;
    goneCountAtSweep = goneCount;
  }

  private void checkRoom() {
    if (notDestroyed >= Limits.INSTANCES) {
      throw new Fault(
          "this goes past the limit of 1 million instances",
          "destroy the instances that are no longer needed, or create them less often");
    }
    if (lastId - lastIdOfEarlierTicks >= Limits.CREATIONS_IN_A_TICK) {
      throw new Fault(
          "this goes past the limit of 10 million instances created in one tick",
          "look for a loop that never stops");
    }
  }

  /** Destroys an instance with its owner and parts. They stay present until they are buried. */
  public void destroy(WorldInstance instance) {
    WorldInstance whole = instance.owner;
    if (!whole.destroyed) {
      destroyOne(whole);
      for (WorldInstance part : whole.parts) {
        if (part != nobody) {
          destroyOne(part);
        }
      }
    }
  }

  private void destroyOne(WorldInstance instance) {
    instance.destroyed = true;
    notDestroyed--;
    for (Population population : instance.objectState.populations) {
      population.notDestroyed--;
    }
    destroyedSlots.add(instance.slot);
  }

  /** A mark to hand to {@link #burySince}. */
  public int destroyedMark() {
    return destroyedSlots.size();
  }

  /** Makes the instances that were destroyed since the mark gone. */
  public void burySince(int mark) {
    while (destroyedSlots.size() > mark) {
      bury(instances[destroyedSlots.removeLast()]);
    }
  }

  private void bury(WorldInstance instance) {
    instance.markGone();
    instances[instance.slot] = nobody;
    goneCount++;
    for (Population population : instance.objectState.populations) {
      population.noteGone();
    }
    if (instance.indexed) {
      instance.objectState.index.noteMove(instance);
    }
  }

  void animate() {
    animator.advance();
  }

  /** Tidies up after a tick, when only the waits hold tables. */
  void endTick(Waits waits) {
    lastIdOfEarlierTicks = lastId;
    if (!isPastTickZero) {
      isPastTickZero = true;
      // This changes no image. It makes tick 0 count for animations as any other tick does.
      animate();
    }
    if (goneCount == goneCountAtSweep) {
      return;
    }
    goneCountAtSweep = goneCount;
    for (Population population : populations) {
      population.sweep();
    }
    for (ObjectState kind : objectStates) {
      if (kind.index.isCluttered(kind.populations[0])) {
        kind.index.refresh(kind.populations[0], this);
      }
    }
    if (goneCount - goneCountAtReclaim > SLOTS_WORTH_RECLAIMING + slotCount / 2) {
      goneCountAtReclaim = goneCount;
      reclaimSlots(waits);
    }
  }

  /** Closes the gaps. A gone instance that a wait mentions keeps a slot, so its rows stay apart. */
  private void reclaimSlots(Waits waits) {
    BitSet mentioned = waits.mentionedSlots();
    int[] renumbered = new int[slotCount];
    int next = NOBODY + 1;
    for (int slot = next; slot < slotCount; slot++) {
      if (isPresent(slot)) {
        instances[slot].slot = next;
      } else if (!mentioned.get(slot)) {
        continue;
      }
      renumbered[slot] = next;
      instances[next++] = instances[slot];
    }
    Arrays.fill(instances, next, slotCount, nobody);
    slotCount = next;
    for (Population population : populations) {
      population.living.renumber(renumbered);
    }
    waits.renumber(renumbered);
  }

  List<WorldInstance> present() {
    List<WorldInstance> present = new ArrayList<>(notDestroyed);
    forEachPresent(present::add);
    return present;
  }

  /** Visits the living instances in order of creation. The visitor must not create any. */
  public void forEachPresent(Consumer<WorldInstance> visitor) {
    for (int slot = 0; slot < slotCount; slot++) {
      if (isPresent(slot)) {
        visitor.accept(instances[slot]);
      }
    }
  }
}
