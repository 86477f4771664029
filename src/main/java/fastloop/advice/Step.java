package fastloop.advice;

import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Event;
import fastloop.source.Place;
import fastloop.vocabulary.Form;
import java.util.List;

/** A condition or an action, with what is known when it is reached. */
sealed interface Step {
  /** Where a step stands: its event, the loop that runs it if any, and the step before it. */
  record Site(Event event, int loop, int previous, Picks picks) {
    /** Stands for no loop, and for no step. */
    static final int NONE = -1;
  }

  Site site();

  default Picks picks() {
    return site().picks();
  }

  default int loop() {
    return site().loop();
  }

  /** A condition. */
  record Asks(Site site, Condition condition) implements Step {}

  /** An action; {@code fellows} are all those of its {@code then} or {@code else}. */
  record Does(Site site, Action action, List<Action> fellows) implements Step {
    Form form() {
      return action.call().form();
    }

    Place place() {
      return action.call().place();
    }

    /** The picks that each of its runs hands to a loop. */
    Picks passedOn() {
      return picks().inRunOf(action);
    }
  }
}
