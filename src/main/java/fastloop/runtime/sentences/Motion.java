package fastloop.runtime.sentences;

import fastloop.runtime.world.Side;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;

/** Ways to move and turn. Angles are anticlockwise from the right, as they look on the screen. */
@Topic("Motion")
public interface Motion {
  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = "Move by ({dx}, {dy})",
      help = "Adds to the position, whatever is in the way.",
      example = "(Hero) Move by (2, 0)")
  static void moveBy(WorldInstance subject, double dx, double dy) {
    subject.setPosition(subject.x() + dx, subject.y() + dy);
  }

  @Sentence(
      role = Role.ACTION,
      effects = {Effect.MOVES, Effect.STOPS_AT_OBSTACLES},
      says = "Move by ({dx}, {dy}) until blocked",
      help =
          "Moves a pixel at a time, sideways first, and stops flush with an obstacle or on top of a"
              + " platform. A free move keeps its fraction. From a few pixels inside an obstacle,"
              + " it goes any way but deeper.",
      example = "(Hero) Move by (2.5, 4) until blocked")
  static void moveUntilBlocked(World world, WorldInstance subject, double dx, double dy) {
    world.mover().move(subject, dx, dy);
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = "Move out of obstacles by at most {most}",
      help =
          "Takes the shortest way to a free place, but not through a wall or down through a"
              + " platform. With no such way it stays. Of equal ways it takes the one that leads"
              + " up.",
      example = "(Hero) Move out of obstacles by at most 8")
  static void moveOut(World world, WorldInstance subject, double most) {
    moveOutLooking(world, subject, most, Side.ABOVE);
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = "Move out of obstacles by at most {most}, looking {side} first",
      help = "The same, but of equal ways it takes the one on that side.",
      example = "(Hero) Move out of obstacles by at most 8, looking on the left first")
  static void moveOutLooking(World world, WorldInstance subject, double most, Side side) {
    world.mover().moveOut(subject, most, side);
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = "Keep to its side of obstacles",
      help =
          "If a change of angle or scale since the last use has put its mask into an obstacle or"
              + " past one, moves it back to the side where it stood. Use it on every tick.",
      example = "(Hero) Keep to its side of obstacles")
  static void keepToItsSide(World world, WorldInstance subject) {
    world.mover().keepToItsSide(subject);
  }

  @Sentence(
      role = Role.FUNCTION,
      effects = Effect.READS_CREATION,
      says = "X at creation({object})",
      help = "Where the instance was created or placed.",
      example = "X at creation(\"Hero\")")
  static double createdX(WorldInstance object) {
    return object.createdX();
  }

  @Sentence(
      role = Role.FUNCTION,
      effects = Effect.READS_CREATION,
      says = "Y at creation({object})",
      help = "The same for `Y`.",
      example = "Y at creation(\"Hero\")")
  static double createdY(WorldInstance object) {
    return object.createdY();
  }

  @Sentence(
      role = Role.CONDITION,
      says = "{object} is blocked {side}",
      negated = "{object} is not blocked {side}",
      help = "Its last `Move by … until blocked` met something on that side.",
      example = "(\"Hero\") is blocked below")
  static boolean isBlocked(WorldInstance object, Side side) {
    return object.rareState().isBlocked(side);
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = "Move {distance} at angle {degrees}",
      help = "0 is right and 90 is up.",
      example = "(Bullet) Move 8 at angle Angle")
  static void moveAtAngle(WorldInstance subject, double distance, double degrees) {
    moveBy(subject, distance * Maths.cos(degrees), -distance * Maths.sin(degrees));
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = {"Move {distance} toward ({x}, {y})", "Move {distance} towards ({x}, {y})"},
      help = "Goes straight for a point, and stops exactly on it.",
      example = "(Bullet) Move 8 toward (X(\"Hero\"), Y(\"Hero\"))")
  static void moveToward(WorldInstance subject, double distance, double x, double y) {
    double left = Maths.distance(subject.x(), subject.y(), x, y);
    if (left <= Math.max(distance, 0)) {
      subject.setPosition(x, y);
    } else {
      moveBy(subject, (x - subject.x()) * distance / left, (y - subject.y()) * distance / left);
    }
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = {
        "Turn toward angle {degrees} by at most {most}",
        "Turn towards angle {degrees} by at most {most}"
      },
      help = "Turns the shorter way, and leaves `Angle` from 0 up to 360.",
      example = "(Hero) Turn toward angle 90 by at most 5")
  static void turnToAngle(WorldInstance subject, double degrees, double most) {
    double turn = 180 - Arithmetic.mod(180 - (degrees - subject.angle()), 360);
    double angle =
        Math.abs(turn) <= most ? degrees : subject.angle() + Math.signum(turn) * Math.max(most, 0);
    Placing.angle(subject, Arithmetic.mod(angle, 360));
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.MOVES,
      says = {
        "Turn toward ({x}, {y}) by at most {most}",
        "Turn towards ({x}, {y}) by at most {most}"
      },
      help = "The same, to face a point. On the point itself it does not turn.",
      example = "(Bullet) Turn toward (X(\"Hero\"), Y(\"Hero\")) by at most 5")
  static void turnToPoint(WorldInstance subject, double x, double y, double most) {
    if (x != subject.x() || y != subject.y()) {
      turnToAngle(
          subject, subject.angleForDirection(direction(subject.x(), subject.y(), x, y)), most);
    }
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "Direction({x1}, {y1}, {x2}, {y2})",
      help = "The angle at which the second point lies from the first, from 0 up to 360.",
      example = "Direction(0, 0, 0, -5)")
  static double direction(double x1, double y1, double x2, double y2) {
    return Arithmetic.mod(Maths.atan2(y1 - y2, x2 - x1), 360);
  }

  @Sentence(
      role = Role.ACTION,
      form = SentenceForm.PIN,
      effects = Effect.MOVES,
      says = {"Pin at ({x}, {y})", "Pin to its owner at ({x}, {y})"},
      help = "Puts a part at an offset from its owner, now and whenever the owner moves.",
      example = "(Detector) Pin at (0, 1)")
  static void pin(WorldInstance subject, double x, double y) {
    subject.pin(x, y);
  }

  @Sentence(
      role = Role.ACTION,
      form = SentenceForm.PIN,
      effects = Effect.MOVES,
      says = {"Unpin", "Detach"},
      help = "Leaves a part where it is when its owner moves.",
      example = "(Detector) Unpin")
  static void unpin(WorldInstance subject) {
    subject.unpin();
  }
}
