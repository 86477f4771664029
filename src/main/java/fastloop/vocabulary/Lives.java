package fastloop.vocabulary;

import fastloop.world.Instance;
import fastloop.world.Population;
import fastloop.world.World;

/** Creating, counting and destroying instances. */
@Topic("Instances")
public interface Lives {
  @Sentence(
      role = Role.ACTION,
      form = Form.CREATE,
      says = "Create {object} at ({x}, {y})",
      help = "Makes an instance. The actions after it reach only what it made.",
      example = "Create (\"Bullet\") at (100, 50)")
  static Instance create(Population object, double x, double y) {
    return object.create(x, y);
  }

  @Sentence(
      role = Role.ACTION,
      form = Form.CREATE,
      says = "Create {object} at ({x}, {y}) from {other}",
      help = "Makes an instance beside each selected other one, and keeps the two together.",
      example = "Create (\"Bullet\") at (0, -8) from (\"Hero\")")
  static Instance createFrom(Population object, double x, double y, Instance other) {
    return object.create(other.x() + x, other.y() + y);
  }

  @Sentence(
      role = Role.ACTION,
      form = Form.CREATE,
      says = "Create {object} at the action point of {other}",
      help = "The same, at the action point of the image that the other shows.",
      example = "Create (\"Bullet\") at the action point of (\"Hero\")")
  static Instance createOnActionPoint(Population object, Instance other) {
    return object.create(Placing.actionX(other), Placing.actionY(other));
  }

  @Sentence(
      role = Role.ACTION,
      form = Form.DESTROY,
      says = "Destroy",
      help = "Destroys an instance with its parts. It can be read until this event ends.",
      example = "(Enemy) Destroy")
  static void destroy(World world, Instance subject) {
    world.roster().destroy(subject);
  }

  @Sentence(
      role = Role.VALUE,
      says = "Fixed",
      help = "The instance's number: 1, 2, and so on in order of creation.",
      example = "Fixed(\"Enemy\")")
  static double fixed(Instance subject) {
    return (double) subject.id();
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "NObjects({object})",
      help = "How many are alive. It picks nothing.",
      example = "NObjects(\"Enemy\")")
  static double count(Population object) {
    return object.count();
  }
}
