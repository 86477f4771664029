package fastloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fastloop.game.DeepStack;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code fastloop} command. */
@Command(
    name = "fastloop",
    description = "Plays games that are written as YAML event sheets.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    sortSynopsis = false,
    synopsisSubcommandLabel = "COMMAND",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:success", "1:a fault in the game's files or run", "2:a wrong command line"})
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // No option has these types, and looking them up would slow every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(run(args, open(FileDescriptor.out), open(FileDescriptor.err)));
  }

  /** Runs one command line and gives its exit status. */
  static int run(String[] args, Writer out, Writer err) {
    Terminal terminal = new Terminal(out, new PrintWriter(err, true));
    try {
      return CompletableFuture.supplyAsync(
              () -> commandLine(terminal).execute(args), DeepStack.executor())
          .join();
    } catch (CompletionException e) {
      return Failures.report(e, terminal);
    } finally {
      terminal.err().flush();
    }
  }

  private static CommandLine commandLine(Terminal terminal) {
    return new CommandLine(new Main())
        .addSubcommand(new CommandLine(new RunCommand(terminal)))
        .addSubcommand(new CheckCommand(terminal))
        .addSubcommand(new TestCommand(terminal))
        .addSubcommand(new TraceCommand(terminal))
        .addSubcommand(new ShotCommand(terminal))
        .addSubcommand(new CommandLine(new WhyCommand(terminal)))
        .addSubcommand(new CommandLine(new ProfileCommand(terminal)))
        .addSubcommand(new BenchCommand(terminal))
        .addSubcommand(new CopyCommand(terminal))
        .setOut(new PrintWriter(terminal.out(), true))
        .setErr(terminal.err())
        // An argument that starts with @ or - may be a file's name or an expression.
        .setExpandAtFiles(false)
        .setAllowOptionsAsOptionParameters(true)
        .setParameterExceptionHandler((e, args) -> reportMisuse(e, terminal.err()))
        .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(e, terminal));
  }

  private static int reportMisuse(ParameterException e, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    err.println("error: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    if (command.getParent() == null) {
      command.usage(err);
    } else {
      err.println("For the options, see: fastloop " + command.getCommandName() + " --help");
    }
    return Failures.WRONG_COMMAND_LINE;
  }

  private static Writer open(FileDescriptor stream) {
    return new OutputStreamWriter(new FileOutputStream(stream), UTF_8);
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Fastloop " + (version == null ? "(not packaged)" : version)};
    }
  }
}
