package fastloop.tools.explore;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.DeepStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A copy of the game for each core. A job must give the same result on any of them. */
final class Workers {
  private static final long SNAPSHOT_BYTES = 256L << 20;
  private static final long HEAP_PER_COPY = 256L << 20;

  private final List<GameCopy> copies;

  /** {@code loader} gives the game for the copy with that number. */
  Workers(int cores, long seed, IntFunction<CompiledFrame> loader) {
    long heap = Runtime.getRuntime().maxMemory();
    int count = (int) Math.max(1, Math.min(cores, heap / HEAP_PER_COPY));
    long bytes = Math.min(SNAPSHOT_BYTES, heap / 4) / count;
    copies =
        onThreads(
            IntStream.range(0, count)
                .<Supplier<GameCopy>>mapToObj(
                    number -> () -> new GameCopy(loader.apply(number), seed, bytes))
                .toList());
  }

  GameCopy any() {
    return copies.get(0);
  }

  /** The results in the order of the jobs. */
  <J, R> List<R> runAll(List<J> jobs, BiFunction<GameCopy, J, R> work) {
    return run(jobs, work, () -> false).orElseThrow();
  }

  /** The results in the order of the jobs, or nothing if the time ran out first. */
  <J, R> Optional<List<R>> run(
      List<J> jobs, BiFunction<GameCopy, J, R> work, BooleanSupplier isLate) {
    AtomicInteger next = new AtomicInteger();
    Map<Integer, R> results = new ConcurrentSkipListMap<>();
    List<Supplier<GameCopy>> loops = new ArrayList<>();
    for (GameCopy copy : copies) {
      loops.add(
          () -> {
            for (int job = next.getAndIncrement();
                job < jobs.size() && !isLate.getAsBoolean();
                job = next.getAndIncrement()) {
              results.put(job, work.apply(copy, jobs.get(job)));
            }
            return copy;
          });
    }
    onThreads(loops);
    return Optional.of(List.copyOf(results.values())).filter(all -> all.size() == jobs.size());
  }

  private static <T> List<T> onThreads(List<Supplier<T>> tasks) {
    List<CompletableFuture<T>> running =
        tasks.stream().map(it -> CompletableFuture.supplyAsync(it, DeepStack.executor())).toList();
    return running.stream().map(CompletableFuture::join).toList();
  }
}
