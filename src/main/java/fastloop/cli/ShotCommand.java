package fastloop.cli;

import fastloop.draw.Renderer;
import fastloop.frame.Settings;
import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import java.awt.image.BufferedImage;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "shot",
    description = "Runs a frame with no display, and saves a picture of its last tick.")
final class ShotCommand implements Callable<Integer> {
  @Mixin private final Scenario scenario = new Scenario();
  @Mixin private final Ticks ticks = new Ticks();
  @Mixin private final SaveOption save = new SaveOption();

  @Option(
      names = "--out",
      paramLabel = "F.png",
      required = true,
      description = "The file to write.")
  private Path out = Path.of("");

  private final Terminal terminal;

  ShotCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    // Drawing text would otherwise try a DISPLAY that may be stale.
    System.setProperty("java.awt.headless", "true");
    // A slip such as "--out room.yaml" must not overwrite a game.
    if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new Failures.Refusal(
          Failures.WRONG_COMMAND_LINE,
          "error: --out " + out + ": the picture is a PNG, so give a name that ends in .png");
    }
    CompiledFrame frame = scenario.load(List.of(), terminal);
    try (save) {
      Game game = save.start(frame, scenario.fixedSeed(), terminal);
      scenario.play(game, ticks.count());
      terminal.noteEnd(game);
      write(picture(game, game.settings()));
    }
    return Failures.SUCCESS;
  }

  private static BufferedImage picture(Game game, Settings settings) {
    int width = settings.windowWidth();
    int height = settings.windowHeight();
    int[] pixels = new Renderer(width, height, settings.background()).draw(game.world());
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, width, height, pixels, 0, width);
    return picture;
  }

  private void write(BufferedImage picture) {
    // Unlike those of Files, this stream's exceptions give the reason in words.
    try (OutputStream file = new FileOutputStream(out.toFile())) {
      ImageIO.write(picture, "png", file);
    } catch (IOException e) {
      throw new Failures.Refusal(
          Failures.WRONG_COMMAND_LINE,
          "error: cannot save the picture: "
              + e.getMessage()
              + ". Give --out a file in a folder that exists and can be written to");
    }
  }
}
