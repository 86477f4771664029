package fastloop.vocabulary;

import fastloop.world.Instance;
import fastloop.world.Memory;
import fastloop.world.Player;
import fastloop.world.Population;
import fastloop.world.World;
import java.lang.reflect.Parameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One parameter of a sentence. */
public record Slot(String name, Kind kind, Class<?> type) {
  /** What fills a slot. */
  public enum Kind {
    /** A {@code double} or a {@code String}. */
    EXPRESSION,
    /** A {@code long}, in thousandths of a tick. */
    DURATION,
    /** A parameter marked {@link Changed}. */
    VALUE,
    /** An {@link Instance}: the sentence names the object, and runs for its instances. */
    OBJECT,
    /** A {@link Population}: an object's name, which picks nothing. */
    POPULATION,
    PLAYER,
    /** Anything else that has a name in quotes, such as a {@link Loop}. */
    NAME,
    /** An enum. */
    CHOICE,
    /** An {@link Instance} called {@code subject}, written before the action. */
    SUBJECT,
    /** A {@link Memory}, of which each use in a sheet has its own. It is not written. */
    MEMORY,
    /** The {@link World}, which is not written. */
    WORLD
  }

  static Slot of(Parameter parameter) {
    return new Slot(parameter.getName(), kindOf(parameter), parameter.getType());
  }

  private static Kind kindOf(Parameter parameter) {
    Class<?> type = parameter.getType();
    if (parameter.isAnnotationPresent(Changed.class)) {
      return Kind.VALUE;
    } else if (type == double.class || type == String.class) {
      return Kind.EXPRESSION;
    } else if (type == long.class) {
      return Kind.DURATION;
    } else if (type == Instance.class) {
      return parameter.getName().equals("subject") ? Kind.SUBJECT : Kind.OBJECT;
    } else if (type == Population.class) {
      return Kind.POPULATION;
    } else if (type == Player.class) {
      return Kind.PLAYER;
    } else if (type == World.class) {
      return Kind.WORLD;
    } else if (Memory.class.isAssignableFrom(type)) {
      return Kind.MEMORY;
    }
    return type.isEnum() ? Kind.CHOICE : Kind.NAME;
  }

  public boolean isWritten() {
    return kind != Kind.SUBJECT && kind != Kind.MEMORY && kind != Kind.WORLD;
  }

  /** The words that a choice accepts, each with what it means. */
  public Map<String, Enum<?>> choices() {
    Map<String, Enum<?>> choices = new LinkedHashMap<>();
    for (Object constant : type.getEnumConstants()) {
      List<String> spellings =
          constant instanceof Spelt spelt ? spelt.spellings() : List.of(constant.toString());
      spellings.forEach(spelling -> choices.put(spelling, (Enum<?>) constant));
    }
    return choices;
  }

  /** How the slot is shown to someone who is to fill it. */
  String placeholder() {
    return switch (kind) {
      case OBJECT, POPULATION, PLAYER, SUBJECT -> "(\"" + name + "\")";
      case NAME -> "\"" + name + "\"";
      default -> name.toUpperCase(Locale.ROOT);
    };
  }
}
