package fastloop;

import java.lang.management.ManagementFactory;

/** What this process holds on to, once its garbage is collected. */
public record Usage(long kilobytes, int classes) {
  /** A collector may leave garbage lying in three full collections out of four. */
  private static final int COLLECTIONS = 4;

  public static Usage now() {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < COLLECTIONS; i++) {
      ManagementFactory.getMemoryMXBean().gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return new Usage(least / 1024, ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
  }
}
