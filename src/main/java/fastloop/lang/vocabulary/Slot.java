package fastloop.lang.vocabulary;

import fastloop.runtime.display.AnimationName;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ParticleName;
import fastloop.runtime.display.Tint;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.names.FrameSearch;
import fastloop.runtime.names.MemberObject;
import fastloop.runtime.sentences.Awaited;
import fastloop.runtime.sentences.Changed;
import fastloop.runtime.sentences.Introduced;
import fastloop.runtime.sentences.Invocation;
import fastloop.runtime.sentences.Spellings;
import fastloop.runtime.sound.Sound;
import fastloop.runtime.value.Container;
import fastloop.runtime.value.RecordTable;
import fastloop.runtime.world.Clock;
import fastloop.runtime.world.ConditionMemory;
import fastloop.runtime.world.Exit;
import fastloop.runtime.world.InlineLoop;
import fastloop.runtime.world.Locals;
import fastloop.runtime.world.Player;
import fastloop.runtime.world.Population;
import fastloop.runtime.world.Tween;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One parameter of a sentence. */
public record Slot(String name, Kind kind, Class<?> type) {
  /** The types of name that a game may work out. Each needs a {@code NameResolver} for texts. */
  private static final Set<Class<?>> WORKED_OUT =
      Set.of(
          Exit.class,
          FrameSearch.class,
          Sound.class,
          AnimationName.class,
          Layer.class,
          ParticleName.class,
          KeySet.class,
          Tint.class,
          MemberObject.class,
          ControlName.class);

  /** What fills a slot. */
  public enum Kind {
    /** A {@code double}, a {@code String}, a {@link Container} or a {@link RecordTable}. */
    EXPRESSION,
    /** A {@code boolean}: conditions that pick nothing. */
    TEST,
    /** An {@link Awaited}: conditions that pick. */
    CONDITIONS,

    /** An {@link Invocation}. */
    INVOCATION,
    /** A {@code long}, in thousandths of a tick. */
    DURATION,
    /** A parameter marked {@link Changed}, or the {@link Tween} of a number. */
    VALUE,
    /** An {@link WorldInstance}: the sentence names the object, and runs for its instances. */
    OBJECT,
    /** A {@link Population}: an object's name, which picks nothing. */
    POPULATION,
    PLAYER,
    /** Anything else that has a name in quotes, such as a {@link Loop}. */
    NAME,
    /** A parameter marked {@link Introduced}. */
    NEW_NAME,
    /** An enum. */
    CHOICE,
    /** An {@link WorldInstance} called {@code subject}, written before the action. */
    SUBJECT,
    /** A {@link ConditionMemory}, of which each use in a sheet has its own. It is not written. */
    MEMORY,
    /** The {@link Clock} of the event, which is not written. */
    CLOCK,
    /** The {@link Locals} of the running function, which are not written. */
    LOCALS,
    /** The innermost {@link InlineLoop}, which is not written. */
    INLINE_LOOP,
    /** The {@link World}, which is not written. */
    WORLD
  }

  /**
   * A slot for each parameter. Asking each parameter for its marks would parse them all each time.
   */
  static List<Slot> allOf(Method method) {
    Parameter[] parameters = method.getParameters();
    Annotation[][] marks = method.getParameterAnnotations();
    Slot[] slots = new Slot[parameters.length];
    for (int i = 0; i < slots.length; i++) {
      slots[i] = of(parameters[i], marks[i]);
    }
    return List.of(slots);
  }

  private static Slot of(Parameter parameter, Annotation[] marks) {
    if (parameter.getType() == Tween.class) {
      return new Slot(parameter.getName(), Kind.VALUE, double.class);
    }
    return new Slot(parameter.getName(), kindOf(parameter, marks), parameter.getType());
  }

  private static Kind kindOf(Parameter parameter, Annotation[] marks) {
    for (Annotation mark : marks) {
      if (mark instanceof Changed) {
        return Kind.VALUE;
      } else if (mark instanceof Introduced) {
        return Kind.NEW_NAME;
      }
    }
    Class<?> type = parameter.getType();
    if (type == InlineLoop.class) {
      return Kind.INLINE_LOOP;
    } else if (type == double.class
        || type == String.class
        || Container.isType(type)
        || type == RecordTable.class) {
      return Kind.EXPRESSION;
    } else if (type == boolean.class) {
      return Kind.TEST;
    } else if (type == Awaited.class) {
      return Kind.CONDITIONS;
    } else if (type == Invocation.class) {
      return Kind.INVOCATION;
    } else if (type == Clock.class) {
      return Kind.CLOCK;
    } else if (type == Locals.class) {
      return Kind.LOCALS;
    } else if (type == long.class) {
      return Kind.DURATION;
    } else if (type == WorldInstance.class) {
      return parameter.getName().equals("subject") ? Kind.SUBJECT : Kind.OBJECT;
    } else if (type == Population.class) {
      return Kind.POPULATION;
    } else if (type == Player.class) {
      return Kind.PLAYER;
    } else if (type == World.class) {
      return Kind.WORLD;
    } else if (ConditionMemory.class.isAssignableFrom(type)) {
      return Kind.MEMORY;
    }
    return type.isEnum() ? Kind.CHOICE : Kind.NAME;
  }

  /** Whether a text expression may stand for the name in quotes. */
  public boolean takesText() {
    return WORKED_OUT.contains(type);
  }

  public boolean isWritten() {
    return switch (kind) {
      case SUBJECT, MEMORY, CLOCK, LOCALS, INLINE_LOOP, WORLD -> false;
      default -> true;
    };
  }

  /** The words that a choice accepts, each with what it means. */
  public Map<String, Enum<?>> choices() {
    Map<String, Enum<?>> choices = new LinkedHashMap<>();
    for (Object constant : type.getEnumConstants()) {
      List<String> spellings =
          constant instanceof Spellings spelt ? spelt.spellings() : List.of(constant.toString());
      spellings.forEach(spelling -> choices.put(spelling, (Enum<?>) constant));
    }
    return choices;
  }

  /** How the slot is shown to someone who is to fill it. */
  String placeholder() {
    return switch (kind) {
      case OBJECT, POPULATION, PLAYER, SUBJECT -> "(\"" + name + "\")";
      case INVOCATION -> "Function(ARGUMENT, …)";
      case NAME -> type == ControlName.class ? "CONTROL" : "\"" + name + "\"";
      default -> name.toUpperCase(Locale.ROOT);
    };
  }
}
