package fastloop.display;

/** A colour by which every pixel of an image is multiplied. */
public record Tint(int argb) {
  public static final int NONE = 0xFFFFFFFF;
}
