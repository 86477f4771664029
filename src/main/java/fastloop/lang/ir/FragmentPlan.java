package fastloop.lang.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * How to make a frame's fragments once their classes are loaded.
 *
 * @param shapes how many classes of fragments there are
 * @param parts each comes after the parts that it calls
 * @param roots for each event, the number of the part that starts it, or -1
 */
public record FragmentPlan(int shapes, List<Part> parts, List<Integer> roots) {
  /** One fragment. A field is a constant or a {@link Callee}. */
  record Part(int shape, int mark, List<Object> fields) {}

  /** Stands for the fragment that is made of another part. */
  record Callee(int part) {}

  static String className(String mainClass, int shape) {
    return mainClass + "$Shape" + shape;
  }

  void fill(FragmentedTick tick, Class<?> main) throws ReflectiveOperationException {
    List<Fragment> blanks = new ArrayList<>();
    for (int i = 0; i < shapes; i++) {
      Class<?> type = main.getClassLoader().loadClass(className(main.getName(), i));
      blanks.add(type.asSubclass(Fragment.class).getConstructor().newInstance());
    }
    List<Fragment> made = new ArrayList<>();
    for (Part part : parts) {
      Object[] fields = part.fields.toArray();
      for (int i = 0; i < fields.length; i++) {
        if (fields[i] instanceof Callee callee) {
          fields[i] = made.get(callee.part);
        }
      }
      Fragment fragment = blanks.get(part.shape).with(fields);
      fragment.mark = part.mark;
      made.add(fragment);
    }
    tick.fill(roots.stream().map(it -> it < 0 ? null : made.get(it)).toArray(Fragment[]::new));
  }
}
