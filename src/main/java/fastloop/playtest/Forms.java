package fastloop.playtest;

import fastloop.frame.Form;
import fastloop.frame.Form.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The keys of a play test. */
final class Forms {
  /** The newest {@code format} that this version reads, and the one that it writes. */
  static final int FORMAT = 1;

  private static final Field ALWAYS = new Field("always", "Lives > 0");
  private static final Field NEVER = new Field("never", "Y(\"Hero\") > 480");

  private static final List<Field> OF_TEST =
      List.of(
          new Field("format", String.valueOf(FORMAT)),
          new Field("frame", "../frames/level1.yaml"),
          new Field("seed", "0"),
          new Field("globals", "{Lives: 1, Name: Ana}"),
          new Field("save", "{Best: 12}"),
          ALWAYS,
          NEVER,
          new Field("steps", "[{hold: right, ticks: 30}, expect: Score > 0]"),
          new Field("hashes", "|"));

  private static final List<Field> OF_STEP =
      List.of(
          new Field("if", "HP(\"Enemy\") > 1"),
          new Field("do", "Set Lives to 1"),
          new Field("hold", "[right, fire 1]"),
          new Field("press", "fire 1"),
          new Field("key", "Space"),
          new Field("mouse", "[120, 80]"),
          new Field("outside", "true"),
          new Field("click", "[120, 80]"),
          new Field("button", "right"),
          new Field("ticks", "30"),
          new Field("until", "Score > 0"),
          new Field("within", "120"),
          ALWAYS,
          NEVER,
          new Field("ends", "true"),
          new Field("expect", "Score > 0"),
          new Field("played", "jump.wav"),
          new Field("not played", "hurt.wav"),
          new Field("picture", "title.png"));

  static final Form TEST = new Form("a play test", OF_TEST, straysOfTest());
  static final Form STEP = new Form("a step", OF_STEP, straysOfStep());

  private Forms() {}

  private static Map<String, String> straysOfTest() {
    Map<String, String> cures = keysOfFrames();
    OF_STEP.forEach(it -> cures.put(it.key(), "it belongs to a step, in the list \"steps\""));
    cures.put("set", "first values go in \"globals\"");
    cures.put("name", "a test goes by its file's name; describe it in a # comment");
    return Map.copyOf(cures);
  }

  private static Map<String, String> straysOfStep() {
    Map<String, String> cures = keysOfFrames();
    OF_TEST.forEach(
        it -> cures.put(it.key(), "it is for the whole test, so take away its indentation"));
    cures.put("wait", "to let time pass, write ticks: 30, or \"until\" and \"within\"");
    cures.put(
        "seconds", "time is counted in \"ticks\"; the frame's rate says how many make a second");
    cures.put("then", "a step's actions go in \"do\"");
    cures.put("set", "write an action, as in do: Set Lives to 1");
    cures.put("release", "what a step holds is let go when the step ends");
    cures.put("sound", "write \"played\" or \"not played\"");
    cures.put("move", "\"mouse\" moves the pointer, and \"hold\" works the controls");
    cures.put("player", "name the player with the control, as in hold: {Player 2: left}");
    return Map.copyOf(cures);
  }

  private static Map<String, String> keysOfFrames() {
    Map<String, String> cures = new HashMap<>();
    Form.FILE
        .keys()
        .forEach(key -> cures.put(key, "it belongs in a frame, which a test names with \"frame\""));
    return cures;
  }
}
