package fastloop.playtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A short hash of the game's state for each tick from 0. As text, a line has the number of its
 * first tick, a space, and four characters of URL-safe Base64 for each tick.
 */
final class Hashes {
  private static final String DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  private static final int DIGIT_BITS = 6;
  private static final int DIGITS_PER_TICK = 4;
  private static final int TICKS_PER_LINE = 20;
  private static final Pattern LINE = Pattern.compile("(\\d++)[ \\t]++([-\\w]++)");

  private int[] hashes = new int[TICKS_PER_LINE];
  private int size;

  /** The top 24 bits of a product that every bit takes part in. Recordings depend on it. */
  static int shorten(long hash) {
    long mixed = (hash ^ (hash >>> Integer.SIZE)) * 0x9E3779B97F4A7C15L;
    return (int) (mixed >>> (Long.SIZE - DIGITS_PER_TICK * DIGIT_BITS));
  }

  void add(int hash) {
    if (size == hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * size);
    }
    hashes[size++] = hash;
  }

  int size() {
    return size;
  }

  int get(int tick) {
    return hashes[tick];
  }

  boolean isSameAs(Hashes other) {
    return Arrays.equals(hashes, 0, size, other.hashes, 0, other.size);
  }

  /** False if the line is damaged, or does not go on from the last tick. */
  boolean addLine(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()
        || !parts.group(1).equals(String.valueOf(size))
        || parts.group(2).length() % DIGITS_PER_TICK != 0) {
      return false;
    }
    for (int at = parts.start(2); at < line.length(); at += DIGITS_PER_TICK) {
      add(
          line.substring(at, at + DIGITS_PER_TICK)
              .chars()
              .reduce(0, (hash, digit) -> hash << DIGIT_BITS | DIGITS.indexOf(digit)));
    }
    return true;
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int first = 0; first < size; first += TICKS_PER_LINE) {
      StringBuilder line = new StringBuilder(first + " ");
      for (int tick = first; tick < Math.min(size, first + TICKS_PER_LINE); tick++) {
        for (int digit = DIGITS_PER_TICK - 1; digit >= 0; digit--) {
          line.append(DIGITS.charAt((hashes[tick] >> (digit * DIGIT_BITS)) % DIGITS.length()));
        }
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
