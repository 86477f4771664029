package fastloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.ToIntBiFunction;

/** The start and the end of the process, for Fastloop and for an exported game. */
final class Launch {
  private Launch() {}

  /** Runs the program of a main class on the standard streams, and exits with its status. */
  static void run(Class<?> main, String[] args, ToIntBiFunction<Writer, Writer> program) {
    String jar = main.getProtectionDomain().getCodeSource().getLocation().toString();
    if (jar.contains("!/")) {
      // Java reads no resource from a jar in a folder like "Jump!", unless that mark is escaped.
      runFrom(jar.replace("!", "%21"), main.getName(), args);
      return;
    }
    // No option has these types, and looking them up would slow every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(program.applyAsInt(open(FileDescriptor.out), open(FileDescriptor.err)));
  }

  private static void runFrom(String jar, String main, String[] args) {
    try {
      URL[] path = {URI.create(jar).toURL()};
      ClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      loader.loadClass(main).getMethod("main", String[].class).invoke(null, (Object) args);
    } catch (MalformedURLException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Writer open(FileDescriptor stream) {
    return new OutputStreamWriter(new FileOutputStream(stream), UTF_8);
  }
}
