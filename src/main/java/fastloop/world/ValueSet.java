package fastloop.world;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Named values as they start out: the globals, or those of an instance. */
public final class ValueSet {
  /** Where a value is kept, among the numbers or among the texts. */
  public record Entry(String name, int slot, Object first) {}

  private final List<Entry> entries;
  private final double[] numbers;
  private final String[] texts;

  public ValueSet(List<Entry> entries) {
    this.entries = List.copyOf(entries);
    numbers = new double[slotsFor(Double.class)];
    texts = new String[slotsFor(String.class)];
    Arrays.fill(texts, "");
    for (Entry entry : entries) {
      if (entry.first() instanceof Double number) {
        numbers[entry.slot()] = number;
      } else {
        texts[entry.slot()] = (String) entry.first();
      }
    }
  }

  private int slotsFor(Class<?> kind) {
    int slots = 0;
    for (Entry entry : entries) {
      if (kind.isInstance(entry.first())) {
        slots = Math.max(slots, entry.slot() + 1);
      }
    }
    return slots;
  }

  double[] newNumbers() {
    return numbers.length == 0 ? numbers : numbers.clone();
  }

  String[] newTexts() {
    return texts.length == 0 ? texts : texts.clone();
  }

  /** The present values by name, in the order of their declaration. */
  Map<String, Object> read(double[] presentNumbers, String[] presentTexts) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Entry entry : entries) {
      int slot = entry.slot();
      values.put(
          entry.name(),
          entry.first() instanceof Double ? (Object) presentNumbers[slot] : presentTexts[slot]);
    }
    return values;
  }
}
