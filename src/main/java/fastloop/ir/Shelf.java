package fastloop.ir;

/** Where generated code keeps values that are too many to hand on one by one. */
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
