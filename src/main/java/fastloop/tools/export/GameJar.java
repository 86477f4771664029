package fastloop.tools.export;

import fastloop.lang.game.PackedGame;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/**
 * An exported game, open for reading. Its files are read where they are, so playing it unpacks
 * nothing.
 */
public final class GameJar implements AutoCloseable {
  static final String FRAME = "Fastloop-Frame";
  static final String ID = "Fastloop-Game";
  static final String IMAGE = "/image/";

  private final Path path;
  private final JarFile jar;
  private final Attributes about;

  /** Opened only for a sheet, a sound or a font, since that takes long. */
  private @Nullable FileSystem files;

  private GameJar(Path path) throws IOException {
    this.path = path;
    jar = new JarFile(path.toFile(), /* verify= */ false);
    about = about(jar);
  }

  /** The jar that this code runs from; in a build, a folder. */
  public static Path running() {
    try {
      return Path.of(GameJar.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public static GameJar open(Path path) throws IOException {
    GameJar game = new GameJar(path);
    if (game.about.getValue(FRAME) == null) {
      game.close();
      throw new IOException("it has no game in it");
    }
    return game;
  }

  static boolean isExport(Path file) {
    try {
      open(file).close();
      return true;
    } catch (IOException noGame) {
      return false;
    }
  }

  static Attributes about(JarFile jar) throws IOException {
    Manifest manifest = jar.getManifest();
    return manifest == null ? new Attributes() : manifest.getMainAttributes();
  }

  /** Empty for a game that saves nothing. */
  public Optional<UUID> id() {
    return Optional.ofNullable(about.getValue(ID)).map(UUID::fromString);
  }

  /** The first frame's file. */
  public Path frame() {
    return file(about.getValue(FRAME));
  }

  /** The game as it was compiled for this jar. Its reading throws {@link Damaged}, also later. */
  public PackedGame game() {
    PackedGame game = new PackedGame(this::part, this::file, this::openFiles);
    game.neededFiles().forEach(this::entry);
    return game;
  }

  private byte[] part(String name) {
    try (InputStream in = jar.getInputStream(entry(IMAGE + name))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new Damaged(e);
    }
  }

  private ZipEntry entry(String absoluteName) {
    ZipEntry entry = jar.getEntry(absoluteName.substring(1));
    if (entry == null) {
      throw new Damaged(new IOException("it lacks " + absoluteName));
    }
    return entry;
  }

  private Path file(String name) {
    return openFiles().getPath(name);
  }

  private synchronized FileSystem openFiles() {
    try {
      if (files == null) {
        files = FileSystems.newFileSystem(path);
      }
      return files;
    } catch (IOException e) {
      throw new Damaged(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    jar.close();
    if (files != null) {
      files.close();
    }
  }

  /** The jar is not as it was exported. */
  public static final class Damaged extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Damaged(IOException cause) {
      super(
          "the game's jar cannot be read (" + cause.getMessage() + "); get a new copy of it",
          cause);
    }
  }
}
