package fastloop.display;

import fastloop.geometry.Picture;

/** How an object shows its text or its counter. It is only drawn: no mask comes from it. */
public sealed interface Face {
  /** The instance's text. */
  record Words(Lettering lettering) implements Face {}

  /** The counter as a number, with zeros in front up to so many digits. */
  record Digits(Lettering lettering, int digits) implements Face {}

  /** The counter as a share of a picture, which grows in a direction. */
  record Bar(Picture full, Growth growth) implements Face {}

  /** The way in which a bar grows. */
  enum Growth {
    RIGHT,
    LEFT,
    UP,
    DOWN
  }
}
