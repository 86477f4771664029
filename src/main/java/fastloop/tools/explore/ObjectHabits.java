package fastloop.tools.explore;

/** How the instances of one object have been seen to move in one frame. */
final class ObjectHabits {
  private static final int SIGNS_OF_ROAMING = 8;

  /** A label that follows the player moves as soon as the player does, so a text counts less. */
  private static final int TEXTS_FOR_A_PICTURE = 4;

  private final boolean isText;
  private int timesSteered;
  private int timesSeen;
  private int timesStill;
  private int timesRoaming;
  private boolean isPiece;

  ObjectHabits(boolean isText) {
    this.isText = isText;
  }

  /** An input moved the object before all others. */
  void noteSteered() {
    timesSteered++;
  }

  /** The object was there while nothing was pressed. */
  void noteSeen(boolean stoodStill) {
    timesSeen++;
    timesStill += stoodStill ? 1 : 0;
  }

  /** A single move moved the object. */
  void notePushed() {
    isPiece = true;
  }

  /** The object moved whatever the move was, as an enemy does that has woken. */
  void noteRoaming() {
    timesRoaming++;
  }

  /** The object with the most is taken for the player. */
  int signsOfThePlayer() {
    return timesSteered * (isText ? 1 : TEXTS_FOR_A_PICTURE);
  }

  /** Whether the object moves only when something pushes it. */
  boolean isStill() {
    return timesSeen > 0 && timesRoaming < SIGNS_OF_ROAMING && timesStill * 4 >= timesSeen * 3;
  }

  boolean roams() {
    return timesSeen > 0 && !isStill();
  }

  /** Whether a move has ever moved the object. */
  boolean isPiece() {
    return isPiece;
  }
}
