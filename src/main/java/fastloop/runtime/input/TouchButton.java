package fastloop.runtime.input;

/**
 * A control on a touch screen.
 *
 * @param input held while a finger is on the button; or a mouse button, which the next finger on
 *     the picture then is
 */
public record TouchButton(Spot spot, String label, TickInput input) {
  /** An arm of the direction pad, a swipe, under the right thumb, or among the small buttons. */
  public enum Spot {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    SWIPE_LEFT,
    SWIPE_RIGHT,
    SWIPE_UP,
    SWIPE_DOWN,
    THUMB,
    SMALL
  }
}
