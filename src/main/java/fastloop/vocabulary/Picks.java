package fastloop.vocabulary;

import fastloop.world.Instance;
import fastloop.world.Population;

/** Choosing among the selected instances. Those with no body are wholly the compiler's work. */
@Topic("Picking")
public interface Picks {
  @Sentence(
      role = Role.CONDITION,
      form = Form.FOR_EACH,
      says = "For each {object}",
      help = "Runs the rest of the event once for each selected instance.",
      example = "For each (\"Enemy\")")
  void forEach(Instance object);

  @Sentence(
      role = Role.CONDITION,
      form = Form.PICK_ALL,
      says = "Pick all {object}",
      help = "Selects all that are alive again. It always holds.",
      example = "Pick all (\"Enemy\")")
  void pickAll(Instance object);

  @Sentence(
      role = Role.CONDITION,
      form = Form.PICK_ONE,
      random = true,
      says = "Pick one of {object}",
      help = "Keeps one of the selected instances, at random.",
      example = "Pick one of (\"Enemy\")")
  void pickOne(Instance object);

  @Sentence(
      role = Role.CONDITION,
      form = Form.PICK_BEST,
      says = "Pick {object} with the lowest {number}",
      help = "Keeps the instance for which the number is lowest. The oldest wins a tie.",
      example = "Pick (\"Enemy\") with the lowest HP")
  static double pickLowest(Instance object, double number) {
    return number;
  }

  @Sentence(
      role = Role.CONDITION,
      form = Form.PICK_BEST,
      says = "Pick {object} with the highest {number}",
      help = "Keeps the instance for which the number is highest. The oldest wins a tie.",
      example = "Pick (\"Enemy\") with the highest HP")
  static double pickHighest(Instance object, double number) {
    return -number;
  }

  @Sentence(
      role = Role.CONDITION,
      form = Form.IS_A,
      says = {"{qualifier} is a {object}", "{qualifier} is an {object}"},
      negated = {"{qualifier} is not a {object}", "{qualifier} is not an {object}"},
      help = "Passes where both names stand for the same instance, and so picks both.",
      example = "(\"Enemy\") is a (\"Bat\")")
  static boolean isA(Instance qualifier, Instance object) {
    return qualifier == object;
  }

  @Sentence(
      role = Role.FUNCTION,
      form = Form.COUNT_PICKED,
      says = "NPicked({object})",
      help = "How many are selected. It picks nothing.",
      example = "NPicked(\"Enemy\")")
  double countPicked(Population object);
}
