package fastloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fastloop.cli.TestResult.Verdict;
import fastloop.lang.game.GameLoader;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileErrors;
import fastloop.lang.source.Place;
import fastloop.lang.source.Printable;
import fastloop.lang.source.WholeFile;
import fastloop.lang.source.Workspace;
import fastloop.tools.browser.Browser;
import fastloop.tools.playtest.BrowserTests;
import fastloop.tools.playtest.Outcome;
import fastloop.tools.playtest.PlayTest;
import fastloop.tools.playtest.TestFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Runs play tests and recordings with no display.")
final class TestCommand implements Callable<Integer> {
  private interface Runner {
    Outcome run(PlayTest test, boolean updates, PlayTest.Progress progress);
  }

  @Parameters(
      paramLabel = "PATH",
      description = "A *.test.yaml file, or a folder to search. By default, this folder.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--update",
      description = "Takes the pictures and hashes of this run as the expected ones.")
  private boolean updates;

  @Option(names = "--junit", paramLabel = "F.xml", description = "Also writes a JUnit report.")
  private @Nullable Path junit;

  @Mixin private final WebOption web = new WebOption();

  private final Terminal terminal;
  private final List<TestResult> results = new ArrayList<>();
  private final GameLoader loader = new GameLoader(new Workspace());
  private boolean isUnread;

  TestCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    // Drawing text would otherwise try a DISPLAY that may be stale.
    System.setProperty("java.awt.headless", "true");
    // Before the run, so that a bad path costs no time and no old report outlives a crash.
    writeReport();
    web.browser().ifPresentOrElse(this::runAllAlsoIn, () -> runAll(PlayTest::run, this::tell));
    writeReport();
    long passed = TestResult.count(results, Verdict.PASSED);
    print(passed + " passed, " + (results.size() - passed) + " failed");
    return passed == results.size() ? ExitStatus.SUCCESS : ExitStatus.FAULT;
  }

  /** No result is told until the browser has had its say. */
  private void runAllAlsoIn(Browser browser) {
    BrowserTests tests = new BrowserTests();
    List<TestResult> onTheDesktop = new ArrayList<>();
    runAll(tests::runOnTheDesktop, onTheDesktop::add);
    Map<Path, Diagnostic> failures = new HashMap<>();
    tests.runInBrowser(games -> WebOption.compile(browser, games, terminal), failures::put);
    for (TestResult result : onTheDesktop) {
      Diagnostic failure = failures.get(result.path());
      tell(failure == null ? result : result.failedWith(failure));
    }
  }

  private void runAll(Runner runner, Consumer<TestResult> listener) {
    Set<Path> seen = new HashSet<>();
    for (Path path : paths.isEmpty() ? List.of(Path.of("")) : paths) {
      Diagnostics search = new Diagnostics();
      List<Path> tests = TestFinder.find(path, search);
      if (search.hasErrors()) {
        listener.accept(new TestResult(path, Verdict.BROKEN, search, 0, 0));
      }
      for (Path test : tests) {
        if (seen.add(test.toAbsolutePath().normalize())) {
          listener.accept(run(test, runner));
        }
      }
    }
  }

  private TestResult run(Path path, Runner runner) {
    long start = System.nanoTime();
    Diagnostics told = new Diagnostics();
    Optional<Outcome> outcome = Optional.empty();
    try {
      outcome =
          load(path, told)
              .map(
                  test ->
                      runner.run(
                          test, updates, new TestProgress(path, terminal.err(), System::nanoTime)));
      outcome.ifPresent(it -> finish(it, told));
    } catch (RuntimeException | OutOfMemoryError e) {
      told.error(Place.ofFile(path.toString()), Failures.describe(e), "");
    }
    Verdict verdict =
        outcome.isEmpty() ? Verdict.BROKEN : told.hasErrors() ? Verdict.FAILED : Verdict.PASSED;
    long ticks = outcome.map(Outcome::ticks).orElse(0L);
    return new TestResult(path, verdict, told, ticks, System.nanoTime() - start);
  }

  /** The game's warnings are left to "check", or every test would repeat them. */
  private Optional<PlayTest> load(Path path, Diagnostics told) {
    Diagnostics all = new Diagnostics();
    Optional<PlayTest> test = PlayTest.load(loader, path, List.of(), all);
    all.all().stream()
        .filter(it -> it.isError() || it.place().file().name().equals(path.toString()))
        .forEach(told::add);
    return test;
  }

  private void finish(Outcome outcome, Diagnostics told) {
    outcome.failures().forEach(told::add);
    outcome.writeFiles(told).forEach(file -> print("updated " + Printable.of(file.toString())));
  }

  private void tell(TestResult result) {
    results.add(result);
    print(
        result.verdict() == Verdict.PASSED
            ? "ok      "
                + result.name()
                + " ("
                + result.ticks()
                + (result.ticks() == 1 ? " tick)" : " ticks)")
            : "FAILED  " + result.name());
    String report = result.diagnostics().render();
    if (!report.isEmpty()) {
      terminal.err().println(report);
    }
  }

  /** When the reader of a pipe has left, the exit status must still tell the truth. */
  private void print(String line) {
    try {
      if (!isUnread) {
        terminal.print(line);
      }
    } catch (IOException e) {
      isUnread = true;
    }
  }

  private void writeReport() {
    if (junit == null) {
      return;
    }
    // A slip such as "--junit jump.test.yaml" must not overwrite a test.
    if (!FileNames.endsIn(junit, ".xml")) {
      throw CommandFailure.misuse(
          "--junit " + junit + ": the report is XML, so give a name that ends in .xml");
    }
    try {
      if (FileNames.hasContent(junit) && !JunitReport.isOwn(junit)) {
        throw CommandFailure.misuse(
            "--junit "
                + junit
                + ": this is not a report of Fastloop's, and is left as it is; give another name");
      }
      WholeFile.write(junit, file -> file.write(JunitReport.of(results).getBytes(UTF_8)));
    } catch (IOException e) {
      throw CommandFailure.misuse(
          "--junit "
              + junit
              + ": "
              + FileErrors.reason(e)
              + "; give a file in a folder that exists and can be written to");
    }
  }
}
