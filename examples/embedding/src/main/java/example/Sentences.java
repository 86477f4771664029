package example;

import fastloop.api.Action;
import fastloop.api.Expression;
import fastloop.api.Instance;

/** What this program adds to the language. */
final class Sentences {
  String lastWords = "";

  @Action("Say {words}")
  void say(Instance speaker, String words) {
    lastWords = speaker.object() + ": " + words;
  }

  @Expression("Bonus({runner})")
  double bonus(Instance runner) {
    return 5 * runner.number("Speed");
  }
}
