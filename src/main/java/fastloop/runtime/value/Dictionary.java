package fastloop.runtime.value;

import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Numbers and texts by key, in the order in which the keys were first set. */
public final class Dictionary extends Container {
  private static final int FEWEST_BUCKETS = 32;

  /**
   * The bits of a bucket that are a place. The others are of the key's hash, which saves looking at
   * most other keys.
   */
  private static final int PLACE = (1 << 23) - 1;

  /**
   * Each key, and after it its item. A removed entry leaves two nulls until the next rebuilding.
   */
  ChunkTree entries = new ChunkTree();

  /** A hash table, with linear probing, of the places of the keys. It is at most half full. */
  ChunkTree buckets = new ChunkTree();

  private int bucketCount = FEWEST_BUCKETS;
  private int count;

  /** How many entries are in use, counting removed entries. */
  private int used;

  @Override
  public int count() {
    return count;
  }

  /** A Double or a String. */
  public @Nullable Object get(String key) {
    Object place = buckets.get(bucketOf(key));
    return place == null ? null : entries.get(((Integer) place & PLACE) + 1);
  }

  public void set(String key, Object item) {
    int bucket = bucketOf(key);
    if (buckets.get(bucket) instanceof Integer found) {
      entries.set((found & PLACE) + 1, item);
      return;
    }
    if (count >= Limits.DICTIONARY_ENTRIES) {
      throw new Fault(
          "this dictionary is past the limit of 1 million entries",
          "look for a dictionary that gets new keys on every tick and is never cleared");
    }
    buckets.set(bucket, tagOf(key) | (2 * used));
    entries.set(2 * used, key);
    entries.set(2 * used + 1, item);
    count++;
    if (++used > bucketCount / 2) {
      rebuild();
    }
  }

  public void remove(String key) {
    if (buckets.get(bucketOf(key)) instanceof Integer found) {
      int place = found & PLACE;
      entries.set(place, null);
      entries.set(place + 1, null);
      if (--count < (used - FEWEST_BUCKETS) / 4) {
        rebuild();
      }
    }
  }

  public void clear() {
    entries = new ChunkTree();
    buckets = new ChunkTree();
    bucketCount = FEWEST_BUCKETS;
    count = 0;
    used = 0;
  }

  public void forEach(BiConsumer<String, Object> visitor) {
    forEach(entries, used, visitor);
  }

  private static void forEach(ChunkTree entries, int used, BiConsumer<String, Object> visitor) {
    for (int place = 0; place < 2 * used; place += 2) {
      if (entries.get(place) instanceof String key) {
        visitor.accept(key, Objects.requireNonNull(entries.get(place + 1)));
      }
    }
  }

  /** The bucket that has the key, or else the empty one where the key belongs. */
  private int bucketOf(String key) {
    int bucket = (int) Hashing.scramble(key.hashCode()) & (bucketCount - 1);
    int tag = tagOf(key);
    while (buckets.get(bucket) instanceof Integer found
        && ((found & ~PLACE) != tag || !key.equals(entries.get(found & PLACE)))) {
      bucket = (bucket + 1) & (bucketCount - 1);
    }
    return bucket;
  }

  private static int tagOf(String key) {
    return (int) (Hashing.scramble(key.hashCode()) >>> 32) & ~PLACE;
  }

  /** Closes the gaps, and leaves room for half as many entries again. */
  private void rebuild() {
    ChunkTree oldEntries = entries;
    int oldUsed = used;
    int wanted = 3 * count;
    clear();
    while (bucketCount < wanted) {
      bucketCount *= 2;
    }
    forEach(oldEntries, oldUsed, this::set);
  }

  @Override
  public void copyFrom(Container container) {
    Dictionary other = (Dictionary) container;
    entries = other.entries.copy();
    buckets = other.buckets.copy();
    bucketCount = other.bucketCount;
    count = other.count;
    used = other.used;
  }

  @Override
  public Dictionary copy() {
    Dictionary copy = new Dictionary();
    copy.copyFrom(this);
    return copy;
  }

  @Override
  boolean holds(Object plain) {
    return entries.hasSameItems(((DictionaryValue) plain).contents.entries);
  }

  @Override
  public DictionaryValue snapshot() {
    return new DictionaryValue(copy());
  }

  @Override
  void addTo(ContainerSizes sizes) {
    entries.addTo(sizes);
    buckets.addTo(sizes);
  }
}
