package fastloop.vocabulary;

/**
 * What the compiler knows of a sentence. Most are plain calls; picking, loops and waits are not.
 */
public enum Form {
  PLAIN,

  // Plain calls too, but an index can find their candidates.
  EQUALS,
  OVERLAP,
  IS_A,

  COLLISION,
  FOR_EACH,
  PICK_ALL,
  PICK_ONE,
  PICK_BEST,
  ONLY_ONE_ACTION,
  COUNT_PICKED,

  START_OF_FRAME,
  END_OF_FRAME,
  ON_LOOP,

  CREATE,
  DESTROY,
  START_LOOP,
  STOP_LOOP,
  LOOP_INDEX,
  WAIT;

  public boolean isTrigger() {
    return this == START_OF_FRAME || this == END_OF_FRAME || this == ON_LOOP;
  }

  /** Whether a condition just passes or fails each row, which {@code not} and {@code or} need. */
  public boolean isTest() {
    return this == PLAIN || this == EQUALS || this == OVERLAP || this == IS_A;
  }
}
