package fastloop.runtime.sentences;

/**
 * What a sentence does or looks at, for the checker, the warnings, the compiler and {@code why}.
 * The effects of a built-in value are those of reading or setting the value.
 */
public enum Effect {
  /** Draws a random number, and so must be worked out exactly as often as is written. */
  DRAWS_RANDOM,
  /** Changes its subject's position, angle or scale, or what the subject is pinned to. */
  MOVES,
  /** Ends a move just outside an obstacle. */
  STOPS_AT_OBSTACLES,
  /** Searches for a way around obstacles, so {@code why} says why there is none. */
  FINDS_WAY,

  /** Fills its subject's lists {@code PathX} and {@code PathY}. */
  FILLS_PATH,

  /** Needs the masks of the objects that it names. */
  TESTS_PIXELS,
  /** Holds or fails by where things stand, so {@code why} shows positions. */
  TESTS_POSITION,

  /** Reads or changes the layer of tiles that it names, so the frame needs all its map's tiles. */
  USES_TILES,

  /** Puts the tile whose number follows the layer into a cell. */
  SETS_TILE,

  /** The sentence's last argument is the name of a tile's property. */
  READS_TILE_PROPERTY,

  /** The sentence's last argument is a tile's character or class. */
  FINDS_TILE,

  /**
   * Is an action that can be added to a game without moving its recordings: {@code Random} in its
   * arguments leaves the game's numbers alone, and it does not decide whom an {@code else} is for.
   */
  CHANGES_ONLY_THE_PICTURE,
  FADES_OUT,
  FADES_IN,

  CHANGES_SOUND,
  /** Reads or sets what a text object shows. */
  USES_SHOWN_TEXT,
  /** Is about how much of its text a text object shows, or how large. */
  REVEALS_TEXT,
  /** Is a value that only counters have. */
  USES_COUNTER,

  /** Gives a number or a text a new value, which depends on the arguments alone. */
  ASSIGNS,
  /** Adds to a number, or subtracts from a number. */
  ADDS,
  /** Sets numbers moving, which then change after the events of each tick. */
  STARTS_TWEEN,
  /** Has a slot called {@code easing}, for a text that names an easing. */
  NAMES_EASING,
  /** Gives an object's name as a text, which a rename of the object changes. */
  GIVES_OBJECT_NAME,
  /** The same for an animation's name. */
  GIVES_ANIMATION_NAME,

  /** Compares its arguments, and looks at nothing else. */
  COMPARES,
  /** Can give infinity, or no number at all, for finite arguments. */
  MAY_NOT_BE_FINITE,
  /** Takes an index into a list, and fails if the list has no such item. */
  INDEXES_LIST,
  MEASURES_LIST,
  /** Fails if an entry, a cell, a record or an item that it reads is missing or of another kind. */
  NEEDS_ITEM,
  /** Has a slot called {@code key}, where a number stands for its text. */
  TAKES_KEY,
  /** Changes the list that is its second argument too. */
  REORDERS_BOTH,

  /** Finds what a text names, and fails if the text names nothing. */
  LOOKS_UP_NAME,

  /** Writes a number as text. The checker inserts this sentence where text is wanted. */
  CONVERTS_TO_TEXT,
  /** A number may stand for each of its texts. */
  TAKES_NUMBERS_AS_TEXT,

  /** Replaces its second argument wherever that occurs in its first. */
  REPLACES_TEXT,
  /** Gives one or more parts of the text that is its first argument. */
  CUTS_TEXT,
  /** Gives a number that no other instance has. */
  IDENTIFIES_INSTANCE,
  /** Gives where an instance was created, which only the objects that it names keep. */
  READS_CREATION,
  COUNTS_INSTANCES,
  READS_TICK,
  /** Answers to every key, so a touch screen needs a button for some key. */
  READS_ANY_KEY,

  /** Needs the text that is typed, which other frames are not given. */
  READS_TYPING,
  /** Needs the mouse wheel, which other frames are not given. */
  READS_WHEEL,
  /** Needs the stick of the player that it names, which other frames are not given. */
  READS_STICK,

  /** Names a key without waiting for the key to be pressed. */
  BINDS_KEY,

  /** Does nothing but end the run with an error. */
  FAILS,

  HOLDS_ALWAYS,
  HOLDS_ONCE,
  /** Holds on every tick for as long as the player does something. */
  HOLDS_WHILE_HELD,
  PAUSES,
  /** Starts a pause that ends by itself. */
  PAUSES_BRIEFLY,
  RESUMES,
  /** Ends the running frame, by a jump, a restart or the end of the game. */
  LEAVES_FRAME,
  /** Goes on from a slot, so no frame starts. */
  LOADS_GAME,
  ENDS_GAME,
  ACTIVATES_GROUP
}
