package fastloop.vocabulary;

import fastloop.display.Pose;
import fastloop.world.Instance;

/** Where an instance is, and how it is turned and scaled. */
@Topic("Position, angle and scale")
public interface Placing {
  @Sentence(
      role = Role.ACTION,
      says = "Set position at ({x}, {y})",
      help = "Puts the hotspot at a point of the frame.",
      example = "(Hero) Set position at (320, 240)")
  static void setPosition(Instance subject, double x, double y) {
    subject.setPosition(x, y);
  }

  @Sentence(
      role = Role.ACTION,
      says = "Set position at ({x}, {y}) from {other}",
      help = "Puts the hotspot at an offset from another's.",
      example = "(Bullet) Set position at (0, 1) from (\"Hero\")")
  static void setPositionFrom(Instance subject, double x, double y, Instance other) {
    subject.setPosition(other.x() + x, other.y() + y);
  }

  @Sentence(
      role = Role.VALUE,
      says = {"X", "X position"},
      help = "How far right the hotspot is. It keeps its fraction.",
      example = "X(\"Hero\")")
  static double x(Instance subject) {
    return subject.x();
  }

  static void x(Instance subject, double x) {
    subject.setX(x);
  }

  @Sentence(
      role = Role.VALUE,
      says = {"Y", "Y position"},
      help = "How far down the hotspot is. It keeps its fraction.",
      example = "Y(\"Hero\")")
  static double y(Instance subject) {
    return subject.y();
  }

  static void y(Instance subject, double y) {
    subject.setY(y);
  }

  @Sentence(
      role = Role.VALUE,
      says = {"X action point", "XActionPoint"},
      help = "Where its image's action point is in the frame, as scaled and turned.",
      example = "X action point(\"Hero\")")
  static double actionX(Instance subject) {
    Pose pose = subject.pose();
    return subject.x()
        + pose.actionX() * subject.xScale() * Maths.cos(subject.angle())
        + pose.actionY() * subject.yScale() * Maths.sin(subject.angle());
  }

  @Sentence(
      role = Role.VALUE,
      says = {"Y action point", "YActionPoint"},
      help = "The same, downward.",
      example = "Y action point(\"Hero\")")
  static double actionY(Instance subject) {
    Pose pose = subject.pose();
    return subject.y()
        - pose.actionX() * subject.xScale() * Maths.sin(subject.angle())
        + pose.actionY() * subject.yScale() * Maths.cos(subject.angle());
  }

  @Sentence(
      role = Role.VALUE,
      says = "Angle",
      help = "Degrees anticlockwise about the hotspot. What is drawn is what collides.",
      example = "Angle(\"Hero\")")
  static double angle(Instance subject) {
    return subject.angle();
  }

  static void angle(Instance subject, double angle) {
    subject.transform(angle, subject.xScale(), subject.yScale());
  }

  @Sentence(
      role = Role.VALUE,
      says = "X scale",
      help = "1 is the image's own width, and a negative scale mirrors it.",
      example = "X scale(\"Hero\")")
  static double xScale(Instance subject) {
    return subject.xScale();
  }

  static void xScale(Instance subject, double scale) {
    subject.transform(subject.angle(), scale, subject.yScale());
  }

  @Sentence(
      role = Role.VALUE,
      says = "Y scale",
      help = "1 is the image's own height, and a negative scale flips it.",
      example = "Y scale(\"Hero\")")
  static double yScale(Instance subject) {
    return subject.yScale();
  }

  static void yScale(Instance subject, double scale) {
    subject.transform(subject.angle(), subject.xScale(), scale);
  }
}
