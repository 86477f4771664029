package fastloop.tools.explore;

import fastloop.lang.source.Place;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import java.util.List;
import java.util.Optional;

/**
 * Something that the search came upon, with the input that leads to it.
 *
 * @param subject tells findings of one kind apart: a frame, or the place of an error
 * @param condition holds after the last tick; empty for an error
 * @param endsGame whether the last tick ends the application
 */
public record Finding(
    Finding.Sort sort,
    String subject,
    String message,
    String condition,
    Optional<RunError> error,
    List<TickInput> inputs,
    boolean endsGame) {
  /** What was found. */
  public enum Sort {
    CONDITION,
    RUN_ERROR,
    LEFT_THE_FRAME,
    STUCK
  }

  static Finding of(Sort sort, String subject, String message, String condition, RunningGame game) {
    return new Finding(
        sort, subject, message, condition, Optional.empty(), List.of(), game.isOver());
  }

  static Finding of(RunError error) {
    String place = Place.of(error.problem().site()).toString();
    return new Finding(
        Sort.RUN_ERROR, place, "a run error at " + place, "", Optional.of(error), List.of(), false);
  }

  Finding reachedBy(List<TickInput> way) {
    return new Finding(sort, subject, message, condition, error, List.copyOf(way), endsGame);
  }

  public boolean isOfTheCondition() {
    return sort == Sort.CONDITION;
  }

  boolean isLike(Finding other) {
    return sort == other.sort && subject.equals(other.subject);
  }
}
