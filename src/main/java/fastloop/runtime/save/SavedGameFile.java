package fastloop.runtime.save;

import fastloop.runtime.value.Hashing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** What a slot holds: a mark, a version, a tree and a checksum. See docs/formats.md. */
public final class SavedGameFile {
  public static final int MOST_BYTES = 256 << 20;

  /** Raise this when an earlier release would misread a saved game, and go on reading the old. */
  private static final int VERSION = 1;

  private static final int MARK = 0x464C5347; // "FLSG"
  private static final int HEADER = 2 * Integer.BYTES;
  private static final int LONGEST_READABLE_NAME = 24;

  private SavedGameFile() {}

  public static byte[] encode(SavedRecord game) {
    byte[] tree = game.toBytes();
    ByteBuffer file = ByteBuffer.allocate(HEADER + tree.length + Long.BYTES);
    file.putInt(MARK).putInt(VERSION).put(tree);
    return file.putLong(checksum(file.array())).array();
  }

  /**
   * The tree of a file.
   *
   * @throws UnusableSavedGame if the file is damaged or of a later version
   */
  public static SavedRecord decode(byte[] file) {
    Optional<String> flaw = flaw(file);
    if (flaw.isPresent()) {
      throw new UnusableSavedGame(flaw.get());
    }
    return SavedRecord.fromBytes(Arrays.copyOfRange(file, HEADER, file.length - Long.BYTES));
  }

  /** Why a file cannot be loaded, going on from "the saved game ". */
  public static Optional<String> flaw(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    if (file.length < HEADER + Long.BYTES || bytes.getInt(0) != MARK) {
      return Optional.of("is damaged, or cannot be read");
    } else if (Integer.compareUnsigned(bytes.getInt(Integer.BYTES), VERSION) > 0) {
      return Optional.of("is from a newer version of the game");
    } else if (bytes.getLong(file.length - Long.BYTES) != checksum(file)) {
      return Optional.of("is damaged: it has been cut short or changed");
    }
    return Optional.empty();
  }

  /** FNV-1a, of all but the last eight bytes. */
  private static long checksum(byte[] file) {
    long sum = 0xcbf29ce484222325L;
    for (int at = 0; at < file.length - Long.BYTES; at++) {
      sum = (sum ^ (file[at] & 0xFF)) * 0x100000001b3L;
    }
    return sum;
  }

  /**
   * What a slot's name is known by in a storage: short, in lower case, and a plain file name on
   * every system. Its digest tells apart the names whose letters and digits are alike.
   */
  public static String keyOf(String slot) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < slot.length() && key.length() < LONGEST_READABLE_NAME; i++) {
      char next = slot.charAt(i);
      if ((next >= 'a' && next <= 'z') || (next >= '0' && next <= '9')) {
        key.append(next);
      } else if (next >= 'A' && next <= 'Z') {
        key.append((char) (next - 'A' + 'a'));
      }
    }
    key.append(key.length() == 0 ? "slot-" : "-");
    long digest = Hashing.of(slot);
    for (int shift = Long.SIZE - 4; shift >= 0; shift -= 4) {
      key.append("0123456789abcdef".charAt((int) (digest >>> shift) & 15));
    }
    return key.toString();
  }
}
