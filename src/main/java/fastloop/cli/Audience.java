package fastloop.cli;

import fastloop.game.CompiledFrame;
import fastloop.saves.SaveFolder;
import fastloop.ship.GameJar;
import fastloop.source.Diagnostic;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Who a window is for: the maker, who has the game's files, or the players of its jar. */
interface Audience {
  boolean debugs();

  Path saveFile(CompiledFrame frame);

  /** Of trouble with the save, which the terminal is told of too. */
  void warn(Diagnostic trouble);

  record Maker() implements Audience {
    @Override
    public boolean debugs() {
      return true;
    }

    @Override
    public Path saveFile(CompiledFrame frame) {
      return SaveFolder.ofUser().fileFor(frame.identity());
    }

    @Override
    public void warn(Diagnostic trouble) {}
  }

  record Players(GameJar game, Consumer<String> notice) implements Audience {
    @Override
    public boolean debugs() {
      return false;
    }

    @Override
    public Path saveFile(CompiledFrame frame) {
      return SaveFolder.ofUser().fileForExport(game.id().orElseThrow());
    }

    /** Saving must not wait for it to be read. */
    @Override
    public void warn(Diagnostic trouble) {
      new Thread(() -> notice.accept(trouble.render())).start();
    }
  }
}
