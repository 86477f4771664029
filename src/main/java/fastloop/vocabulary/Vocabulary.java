package fastloop.vocabulary;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sentences of the language, gathered from the classes that declare them. */
public final class Vocabulary {
  private static final List<Class<?>> TOPICS =
      List.of(
          Flow.class,
          Values.class,
          Comparisons.class,
          Lives.class,
          Placing.class,
          Motion.class,
          Space.class,
          Overlaps.class,
          Picks.class,
          FastLoops.class,
          Functions.class,
          Lists.class,
          Timing.class,
          Timers.class,
          Controls.class,
          Keys.class,
          Frames.class,
          Animating.class,
          Showing.class,
          Viewing.class,
          Writing.class,
          Sounds.class,
          Arithmetic.class,
          Choices.class,
          Maths.class,
          Texts.class);

  public static final Vocabulary STANDARD = new Vocabulary(TOPICS);

  private final List<Declaration> declarations = new ArrayList<>();

  private Vocabulary(List<Class<?>> topics) {
    for (Class<?> topic : topics) {
      // Reflection gives methods in no fixed order.
      Map<String, Declaration> byName = new TreeMap<>();
      for (Method method : topic.getDeclaredMethods()) {
        Sentence sentence = method.getAnnotation(Sentence.class);
        if (sentence != null) {
          byName.put(method.getName(), new Declaration(method, sentence));
        }
      }
      declarations.addAll(byName.values());
    }
  }

  /** Topic by topic. */
  public List<Declaration> declarations() {
    return Collections.unmodifiableList(declarations);
  }

  public Declaration declaration(Class<?> topic, String methodName) {
    for (Declaration declaration : declarations) {
      Method method = declaration.method();
      if (method.getDeclaringClass() == topic && method.getName().equals(methodName)) {
        return declaration;
      }
    }
    throw new IllegalArgumentException(topic.getName() + " declares no " + methodName);
  }
}
