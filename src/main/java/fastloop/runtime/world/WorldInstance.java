package fastloop.runtime.world;

import fastloop.runtime.display.AnimationImage;
import fastloop.runtime.display.InitialAppearance;
import fastloop.runtime.display.ObjectGraphics;
import fastloop.runtime.geometry.Degrees;
import fastloop.runtime.geometry.Look;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.geometry.ShapeTooLargeException;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Numbers;
import fastloop.runtime.value.ValueSet;
import fastloop.runtime.value.ValueStore;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One instance of an object. */
public final class WorldInstance extends ValueStore implements Stateful, EarlierWorld.Living {
  private static final WorldInstance[] NO_PARTS = {};

  final ObjectState objectState;
  private final long id;
  private final Blueprint.Start start;

  private double x;
  private double y;
  @Derived private Shape shape;
  @Derived private boolean gone;

  /** Whether the spatial index must be told of the next move. */
  @Derived boolean indexed;

  @Derived boolean destroyed;

  /** The place in the {@link InstanceStore} by which tables refer to this instance. */
  @Derived int slot;

  @Derived int indexId = SpatialIndex.ABSENT;
  @Derived WorldInstance owner = this;
  @Derived WorldInstance[] parts = NO_PARTS;
  private boolean hasPins;
  private @Nullable RareState rareState;
  private @Nullable Appearance appearance;

  /** Null until the instance is turned or scaled, since smaller instances make a faster crowd. */
  private @Nullable Transform transform;

  private static final class Transform {
    double angle;
    double xScale;
    double yScale;
  }

  WorldInstance(ObjectState objectState, long id, double x, double y, Blueprint.Start start) {
    super(start.values());
    this.objectState = objectState;
    this.id = id;
    this.start = start;
    this.x = Numbers.coordinate(x);
    this.y = Numbers.coordinate(y);

    changeTransform(start.angle(), start.xScale(), start.yScale());
    if (!graphics().isPlain() || !start.appearance().isUsual()) {
      appearance = new Appearance(this, start.appearance());
    }
    shape = newMask();
    if (isGround() || objectState.type.keepsCreation()) {
      noteCreation();
    }
  }

  /** Obstacles and platforms always keep their creation, and slots have it with no flag beside. */
  private boolean isGround() {
    Surface surface = objectState.type.surface();
    return surface == Surface.OBSTACLE || surface == Surface.PLATFORM;
  }

  private void noteCreation() {
    RareState state = rareState();
    state.createdX = x;
    state.createdY = y;
    state.knowsCreation = !isGround();
  }

  public double createdX() {
    return rareState().createdX;
  }

  public double createdY() {
    return rareState().createdY;
  }

  public String name() {
    return objectState.type.name();
  }

  @Override
  public int objectNumber() {
    return objectState.number;
  }

  @Override
  public long id() {
    return id;
  }

  @Override
  public int slot() {
    return slot;
  }

  /** A destroyed instance stays present until the event that destroyed it ends. */
  public boolean isPresent() {
    return !gone;
  }

  void markGone() {
    gone = true;
  }

  public WorldInstance part(int index) {
    return parts[index];
  }

  /** The instance that this is a part of, or else itself. */
  @Override
  public WorldInstance owner() {
    return owner;
  }

  @Override
  public double x() {
    return x;
  }

  @Override
  public double y() {
    return y;
  }

  public int pixelX() {
    return Numbers.pixel(x);
  }

  public int pixelY() {
    return Numbers.pixel(y);
  }

  public void setX(double x) {
    this.x = Numbers.coordinate(x);
    movedWithPins();
  }

  public void setY(double y) {
    this.y = Numbers.coordinate(y);
    movedWithPins();
  }

  public void setPosition(double x, double y) {
    this.x = Numbers.coordinate(x);
    this.y = Numbers.coordinate(y);
    movedWithPins();
  }

  public double angle() {
    return transform == null ? 0 : transform.angle;
  }

  public double xScale() {
    return transform == null ? 1 : transform.xScale;
  }

  public double yScale() {
    return transform == null ? 1 : transform.yScale;
  }

  /** The angle at which it is drawn and collides, which for an attached part has its owner's. */
  public double drawnAngle() {
    return isAttached() ? owner.angle() + owner.handedness() * angle() : angle();
  }

  public double drawnXScale() {
    return isAttached() ? owner.xScale() * xScale() : xScale();
  }

  public double drawnYScale() {
    return isAttached() ? owner.yScale() * yScale() : yScale();
  }

  /** The angle of its own that makes it point that way in the frame. */
  public double angleForDirection(double degrees) {
    return isAttached()
        ? owner.handedness() * (degrees - owner.angle() - (owner.xScale() < 0 ? 180 : 0))
        : degrees;
  }

  /** -1 if it is mirrored, so that what is attached turns the other way. */
  private int handedness() {
    return (xScale() < 0) == (yScale() < 0) ? 1 : -1;
  }

  public void transform(double angle, double xScale, double yScale) {
    if (changeTransform(angle, xScale, yScale)) {
      reshape();
      for (WorldInstance part : parts) {
        if (part.isAttached()) {
          part.reshape();
          part.followOwner();
        }
      }
    }
  }

  private boolean changeTransform(double angle, double xScale, double yScale) {
    if (angle == angle() && xScale == xScale() && yScale == yScale()) {
      return false;
    }
    if (transform == null) {
      transform = new Transform();
    }
    transform.angle = Numbers.finite(angle);
    transform.xScale = Numbers.finite(xScale);
    transform.yScale = Numbers.finite(yScale);
    return true;
  }

  /** Gives the mask at the angle and scales of the last call, or of the instance's start. */
  Shape checkTransform() {
    // A rewind makes no Transform for an instance that has just been mirrored back.
    if ((transform == null && (rareState == null || rareState.checkedTransform == null))
        || graphics().hitbox() != null
        || isAttached()) {
      return shape;
    }
    CheckedTransform last = rareState().checkedTransform;
    if (last == null) {
      last = new CheckedTransform();
      last.angle = start.angle();
      last.xScale = start.xScale();
      last.yScale = start.yScale();
      rareState().checkedTransform = last;
    }
    if (last.angle == angle() && last.xScale == xScale() && last.yScale == yScale()) {
      return shape;
    }
    Look look = appearance == null ? objectState.look : appearance.pose().look();
    Shape old = transformed(look, last.angle, last.xScale, last.yScale);
    last.angle = angle();
    last.xScale = xScale();
    last.yScale = yScale();
    return old;
  }

  /** Follows a change of image, angle or scale. */
  void reshape() {
    Shape mask = newMask();
    if (mask != shape) {
      shape = mask;
      moved();
    }
  }

  /** What collides. */
  public Shape shape() {
    return shape;
  }

  /** What is drawn, which differs from what collides only if there is a hitbox. */
  public Shape picture() {
    return appearance == null ? shape : appearance.picture;
  }

  public ObjectGraphics graphics() {
    return objectState.type.graphics();
  }

  public AnimationImage pose() {
    return appearance == null ? graphics().still() : appearance.pose();
  }

  /**
   * Whether the instance is sure to be a still image, drawn unchanged on the main layer at order 0.
   */
  public boolean isPlain() {
    return appearance == null;
  }

  public Appearance appearance() {
    if (appearance == null) {
      appearance = usualAppearance();
    }
    return appearance;
  }

  private Appearance usualAppearance() {
    Appearance usual = new Appearance(this, InitialAppearance.USUAL);
    usual.picture = shape;
    return usual;
  }

  /** The number of its layer. */
  public int layer() {
    return appearance == null ? 0 : appearance.layer();
  }

  public double order() {
    return appearance == null ? 0 : appearance.order();
  }

  public ValueSet declaredValues() {
    return start.values();
  }

  public Map<String, Object> values() {
    return read(declaredValues());
  }

  @Override
  public void state(StateVisitor fields) {
    x = fields.field("X", x, StateVisitor.NO_FIRST);
    y = fields.field("Y", y, StateVisitor.NO_FIRST);
    changeTransform(
        fields.field("Angle", angle(), start.angle()),
        fields.field("X scale", xScale(), start.xScale()),
        fields.field("Y scale", yScale(), start.yScale()));
    appearance = fields.optional("appearance", appearance, this::usualAppearance);
    rareState =
        fields.optional("rare state", rareState, () -> new RareState(objectState.timerNames));
    fields.shown("tweens", world -> world.tweens().describe(this));
    hasPins = fields.internal().field("has pins", hasPins, false);
    fields.values(start.values(), this);
  }

  @Override
  public void loaded() {
    // An edit has added the first sentence that asks, and the present place is all there is.
    if (objectState.type.keepsCreation() && !isGround() && !rareState().knowsCreation) {
      noteCreation();
    }
    reshape();
  }

  boolean hasRareState() {
    return rareState != null;
  }

  public RareState rareState() {
    if (rareState == null) {
      rareState = new RareState(objectState.timerNames);
    }
    return rareState;
  }

  /** Keeps a part at an offset from its owner. */
  public void pin(double dx, double dy) {
    pin(dx, dy, false);
  }

  /** The same, but the part and its offset also turn and scale with the owner. */
  public void attach(double dx, double dy) {
    // The renderer takes an instance with no appearance to be visible and opaque.
    appearance();
    pin(dx, dy, true);
  }

  private void pin(double dx, double dy, boolean attaches) {
    setAttached(attaches);
    RareState pin = rareState();
    pin.isPinned = true;
    pin.pinX = dx;
    pin.pinY = dy;
    owner.hasPins = true;
    followOwner();
  }

  public void unpin() {
    rareState().isPinned = false;
    setAttached(false);
  }

  private void setAttached(boolean attached) {
    if (rareState().isAttached != attached) {
      rareState().isAttached = attached;
      reshape();
    }
  }

  /** A part that is being loaded has no owner yet. */
  boolean isAttached() {
    return rareState != null && rareState.isAttached && owner != this;
  }

  private void followOwner() {
    if (rareState != null && rareState.isAttached) {
      double x = rareState.pinX * owner.xScale();
      double y = rareState.pinY * owner.yScale();
      double cos = Degrees.cos(owner.angle());
      double sin = Degrees.sin(owner.angle());
      // With a fraction in its offset, the part would step to the next pixel before its owner.
      setPosition(
          owner.x + Numbers.roundHalfAway(x * cos + y * sin),
          owner.y + Numbers.roundHalfAway(y * cos - x * sin));
    } else if (rareState != null && rareState.isPinned) {
      setPosition(owner.x + rareState.pinX, owner.y + rareState.pinY);
    }
  }

  private void movedWithPins() {
    moved();
    if (hasPins) {
      for (WorldInstance part : parts) {
        part.followOwner();
      }
    }
  }

  /** Whether a shape with its hotspot on that pixel, on behalf of this, meets another instance. */
  public boolean meets(Shape probe, int atX, int atY, WorldInstance other) {
    return probe.overlaps(atX, atY, other.shape, other.pixelX(), other.pixelY()) && !isKin(other);
  }

  /** Whether this would share a solid pixel with the other if its hotspot were on that pixel. */
  public boolean overlaps(int atX, int atY, WorldInstance other) {
    return meets(shape, atX, atY, other);
  }

  public boolean isWithin(double distance, WorldInstance other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy) <= distance && other != this;
  }

  boolean isKin(WorldInstance other) {
    return owner == other || other.owner == this || other == this;
  }

  private void moved() {
    if (indexed) {
      objectState.index.noteMove(this);
    }
  }

  private Shape newMask() {
    if (appearance == null) {
      return transformed(objectState.look);
    }
    appearance.picture = transformed(appearance.pose().look());
    Shape hitbox = graphics().hitbox();
    return hitbox != null ? hitbox : appearance.picture;
  }

  private Shape transformed(Look look) {
    return transformed(look, drawnAngle(), drawnXScale(), drawnYScale());
  }

  private Shape transformed(Look look, double angle, double xScale, double yScale) {
    if (angle == 0 && xScale == 1 && yScale == 1) {
      return look.shape();
    }
    try {
      Shape turned = objectState.shapes.of(look, angle, xScale, yScale);
      objectState.budget.spendOn(turned);
      return turned;
    } catch (ShapeTooLargeException tooLarge) {
      throw new Fault(
          "for \"" + name() + "\", " + tooLarge.getMessage(),
          "use a smaller scale; Clamp(scale, low, high) holds it in range");
    }
  }
}
