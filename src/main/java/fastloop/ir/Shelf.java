package fastloop.ir;

/** Where generated code keeps the variables that {@link Shelver} took out of a procedure. */
public final class Shelf {
  private final Object[] values;

  private Shelf(int size) {
    values = new Object[size];
  }

  public static Shelf ofSize(int size) {
    return new Shelf(size);
  }

  public void put(int number, Object value) {
    values[number] = value;
  }

  public Object get(int number) {
    return values[number];
  }
}
