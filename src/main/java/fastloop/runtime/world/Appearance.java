package fastloop.runtime.world;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import fastloop.runtime.display.Animation;
import fastloop.runtime.display.AnimationImage;
import fastloop.runtime.display.BlendMode;
import fastloop.runtime.display.ColorText;
import fastloop.runtime.display.InitialAppearance;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.MarkedText;
import fastloop.runtime.display.ObjectGraphics;
import fastloop.runtime.display.TextOrCounter;
import fastloop.runtime.display.TextStyle;
import fastloop.runtime.display.Tint;
import fastloop.runtime.geometry.Look;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.letters.SeenCharacters;
import fastloop.runtime.maths.Rounding;
import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/** How one instance is shown. An instance that is a plain image has no Appearance. */
public final class Appearance implements Stateful {
  /** More than a text can have. */
  private static final int ALL_CHARACTERS = Integer.MAX_VALUE;

  private static final int LARGEST_ROOM = 8192;

  @Derived private final WorldInstance instance;
  private final @Nullable Playback playback;
  private final @Nullable CounterState counter;
  private final InitialAppearance initial;
  private int layer;
  private double order;
  private boolean visible;
  private double opacity;
  private int tint;
  private String text;
  private double visibleCharacters;

  /** The room that the text is fitted into, before scaling; 0 for none. */
  private int roomWidth;

  private int roomHeight;

  /** The text that {@link #characterCount} last counted, and its count. */
  @Derived private String counted = "";

  @Derived private int characterCount;

  @Nullable Flash flash;

  /** The present image, as scaled and turned. */
  @Derived Shape picture = Look.NONE.shape();

  Appearance(WorldInstance instance, InitialAppearance initial) {
    this.instance = instance;
    this.initial = initial;
    ObjectGraphics graphics = instance.graphics();
    playback =
        graphics.animations().isEmpty() ? null : new Playback(instance, first(graphics, initial));
    counter =
        graphics.isCounter()
            ? new CounterState(initial, graphics.textOrCounter() instanceof TextOrCounter.Bar)
            : null;
    layer = firstLayer();
    visible = firstVisible();
    opacity = firstOpacity();
    tint = firstTint();
    text = firstText();
    visibleCharacters = firstVisibleCharacters();
    setOrder(firstOrder());
  }

  private int firstLayer() {
    return initial.layer() == null ? Layer.MAIN.number() : initial.layer();
  }

  private boolean firstVisible() {
    return initial.visible() == null || initial.visible();
  }

  private double firstOpacity() {
    return initial.opacity() == null ? 1 : initial.opacity();
  }

  private int firstTint() {
    return initial.tint() == null ? Tint.NONE : initial.tint().argb();
  }

  private String firstText() {
    return requireNonNullElse(initial.text(), "");
  }

  private double firstVisibleCharacters() {
    return initial.visibleCharacters() == null ? ALL_CHARACTERS : initial.visibleCharacters();
  }

  private double firstOrder() {
    return initial.order() == null ? 0 : initial.order() + 0.0;
  }

  private static Animation first(ObjectGraphics graphics, InitialAppearance initial) {
    return initial.animation() == null
        ? graphics.animations().values().iterator().next()
        : requireNonNull(graphics.animations().get(initial.animation()));
  }

  /** Null if the object has no animations. */
  public @Nullable Playback playback() {
    return playback;
  }

  AnimationImage pose() {
    return playback == null ? instance.graphics().still() : playback.pose();
  }

  public BlendMode blend() {
    return initial.blend() == null ? BlendMode.NORMAL : initial.blend();
  }

  public int layer() {
    return layer;
  }

  public void setLayer(Layer layer) {
    this.layer = layer.number();
  }

  public double order() {
    return order;
  }

  public void setOrder(double order) {
    // Adding zero turns -0 into 0, so that the two tie.
    this.order = Numbers.finite(order) + 0.0;
    instance.objectState.stacking.note(order);
  }

  public void bringToFront() {
    setOrder(instance.objectState.stacking.front());
  }

  public void bringToBack() {
    setOrder(instance.objectState.stacking.back());
  }

  /** An attached part is hidden with its owner. */
  public boolean isVisible() {
    Appearance owners = ofOwner();
    return visible && (owners == null || owners.visible);
  }

  /** Null unless the instance is attached to an owner that has an appearance. */
  private @Nullable Appearance ofOwner() {
    return instance.isAttached() && !instance.owner.isPlain() ? instance.owner.appearance() : null;
  }

  public void setVisible(boolean visible) {
    this.visible = visible;
  }

  public double opacity() {
    return opacity;
  }

  public void setOpacity(double opacity) {
    this.opacity = Math.max(0, Math.min(Numbers.finite(opacity), 1));
  }

  public void setTint(int argb) {
    tint = argb;
  }

  /** The tint and the opacity, as one colour by which to multiply each pixel. */
  public int filter() {
    Appearance owners = ofOwner();
    double seen = owners == null ? opacity : opacity * owners.opacity;
    return (int) Rounding.halfUp((tint >>> 24) * seen) << 24 | (tint & 0xFFFFFF);
  }

  /** The colour that is laid over each pixel; 0 for none. */
  public int flashColor() {
    Appearance owners = ofOwner();
    return flash != null ? flash.color : owners == null ? 0 : owners.flashColor();
  }

  /** Empty unless the instance is a text object. */
  public String text() {
    return text;
  }

  public void setText(String text) {
    textStyle();
    this.text = text;
  }

  /** Counts characters as a player sees them, so without markup. */
  public int characterCount() {
    TextStyle style = textStyle();
    if (!text.equals(counted)) {
      counted = text;
      characterCount = SeenCharacters.count(MarkedText.of(text, style).plain());
    }
    return characterCount;
  }

  public double visibleCharacters() {
    return Math.min(visibleCharacters, characterCount());
  }

  /** The number outlasts the text, so a sheet may set the two in either order. */
  public void setVisibleCharacters(double number) {
    textStyle();
    visibleCharacters = Math.max(0, Math.min(Numbers.finite(number), ALL_CHARACTERS));
  }

  public void showAllCharacters() {
    setVisibleCharacters(ALL_CHARACTERS);
  }

  /** Is the same for all numbers that show the whole text. */
  public int charactersToPaint() {
    return visibleCharacters == ALL_CHARACTERS || visibleCharacters >= characterCount()
        ? ALL_CHARACTERS
        : (int) visibleCharacters;
  }

  public int roomWidth() {
    return roomWidth;
  }

  public int roomHeight() {
    return roomHeight;
  }

  public void fitText(double width, double height) {
    textStyle();
    roomWidth = (int) Math.max(0, Math.min(Numbers.finite(width), LARGEST_ROOM));
    roomHeight = (int) Math.max(0, Math.min(Numbers.finite(height), LARGEST_ROOM));
  }

  /** Fails unless the instance is a text object. */
  private TextStyle textStyle() {
    if (!(instance.graphics().textOrCounter() instanceof TextOrCounter.Words words)) {
      throw new Fault(
          "\"" + instance.name() + "\" is not a text object",
          instance.graphics().isCounter()
              ? "write Set Counter to ..."
              : "declare it with text: \"\"");
    }
    return words.style();
  }

  @Override
  public void state(StateVisitor fields) {
    order = fields.field("Order", order, firstOrder());
    opacity = fields.field("Opacity", opacity, firstOpacity());
    visible = fields.field("visibility", visible, firstVisible());
    fields.shown("tint", unused -> ColorText.of(tint));
    tint = fields.internal().field("tint", tint, firstTint());
    layer = fields.oneOf(instance.objectState.layerNames, layer, firstLayer());
    if (instance.graphics().isText()) {
      text = fields.field("text", text, firstText());
      fields.shown(
          "Visible characters",
          unused -> visibleCharacters == ALL_CHARACTERS ? "all" : visibleCharacters);
      visibleCharacters =
          fields
              .internal()
              .hashed()
              .field("Visible characters", visibleCharacters, firstVisibleCharacters());
      roomWidth = fields.internal().field("text room width", roomWidth, 0);
      roomHeight = fields.internal().field("text room height", roomHeight, 0);
    }
    flash = fields.optional("flash", flash, Flash::new);
    if (playback != null) {
      fields.part("playback", playback);
    }
    if (counter != null) {
      fields.part("counter", counter);
    }
  }

  boolean isCounter() {
    return counter != null;
  }

  public CounterState counter() {
    if (counter == null) {
      throw new Fault(
          "\"" + instance.name() + "\" is not a counter",
          "declare it with counter: digits or counter: bar; or declare a value of that name");
    }
    return counter;
  }
}
