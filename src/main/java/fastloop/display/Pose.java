package fastloop.display;

import fastloop.geometry.Look;

/**
 * One image of an object, with its action point counted from the hotspot.
 *
 * @param hold how long an animation stays on it, against {@link Animation#ordinaryHold}
 */
public record Pose(Look look, int actionX, int actionY, double hold) {
  public static Pose of(Look look) {
    return new Pose(look, 0, 0, 1);
  }
}
