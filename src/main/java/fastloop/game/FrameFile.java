package fastloop.game;

import fastloop.check.Jumps;
import fastloop.frame.Frame;
import fastloop.frame.FrameLoader;
import fastloop.frame.Value;
import fastloop.script.Probe;
import fastloop.source.Diagnostics;
import fastloop.source.FilesRead;
import fastloop.source.RealPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One frame of a game as it was read, and what is wrong with it.
 *
 * @param identity its real path
 * @param frame empty if a file of it could not be read
 */
record FrameFile(Path path, String identity, Optional<Frame> frame, Diagnostics diagnostics) {
  /** The first frame, and then all that jumps lead to, the nearest first. */
  static List<FrameFile> reachableFrom(Path first, List<Probe> probes) {
    List<FrameFile> files = new ArrayList<>(List.of(read(first, identityOf(first))));
    Set<String> known = new HashSet<>(Set.of(files.get(0).identity));
    for (int i = 0; i < files.size(); i++) {
      FilesRead read = files.get(i).diagnostics.files();
      for (Jumps.Target target :
          files.get(i).frame.map(it -> Jumps.of(it, probes, read)).orElse(List.of())) {
        if (known.add(target.identity())) {
          files.add(read(target.path(), target.identity()));
        }
      }
    }
    return files;
  }

  private static FrameFile read(Path path, String identity) {
    Diagnostics diagnostics = new Diagnostics();
    diagnostics.files().note(path);
    return new FrameFile(path, identity, FrameLoader.load(path, diagnostics), diagnostics);
  }

  /** The same for every path to a file. */
  static String identityOf(Path file) {
    return RealPath.of(file).toString();
  }

  List<Value> globals() {
    return frame.map(Frame::globals).orElse(List.of());
  }
}
