package fastloop.world;

/** Where a move was blocked. */
public enum Side {
  LEFT("on the left"),
  RIGHT("on the right"),
  ABOVE("above"),
  BELOW("below");

  private final String words;

  Side(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
