package fastloop.cli;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Times {@code run} again and again, each time on a {@code fresh} subject that is not timed. */
record Benchmark<T>(Supplier<T> fresh, Consumer<T> run, LongSupplier clock) {
  private static final long WARM_UP_NANOS = 2_000_000_000L;
  private static final long MEASURE_NANOS = 3_000_000_000L;

  record Result<T>(double medianNanos, int runs, T last) {}

  Result<T> measure() {
    repeatFor(WARM_UP_NANOS);
    return repeatFor(MEASURE_NANOS);
  }

  private Result<T> repeatFor(long nanos) {
    LongStream.Builder times = LongStream.builder();
    long start = clock.getAsLong();
    while (true) {
      T subject = fresh.get();
      long before = clock.getAsLong();
      run.accept(subject);
      long after = clock.getAsLong();
      times.add(after - before);
      if (after - start >= nanos) {
        long[] sorted = times.build().sorted().toArray();
        int runs = sorted.length;
        return new Result<>((sorted[(runs - 1) / 2] + sorted[runs / 2]) / 2.0, runs, subject);
      }
    }
  }
}
