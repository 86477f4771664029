package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BenchmarkTest {
  private static final long MILLISECOND = 1_000_000;

  private long now;
  private int made;

  @Test
  void theMedianLeavesOutWarmUpSetUpAndOutliers() {
    Benchmark.Result<Integer> result =
        new Benchmark<Integer>(
                () -> {
                  now += 5 * MILLISECOND;
                  return ++made;
                },
                run ->
                    now += (now < 2000 * MILLISECOND ? 1 : run % 10 == 0 ? 90 : 20) * MILLISECOND,
                () -> now)
            .measure();
    assertThat(result.medianNanos()).isEqualTo(20e6);
    assertThat(result.last()).isEqualTo(made);
  }
}
