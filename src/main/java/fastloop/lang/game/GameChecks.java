package fastloop.lang.game;

import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.warnings.NeverFadedIn;
import fastloop.lang.warnings.UnreadValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks a game's frames, and what can be judged only over all of its frames. */
final class GameChecks {
  private GameChecks() {}

  /**
   * Checks one frame of a big game, or else all frames. False if there are errors.
   *
   * @throws OptionException if the files are sound but a watch or a global fits no frame
   */
  static boolean checkToPlay(GameVersion version, String frameId, Diagnostics diagnostics) {
    LazyFrame frame = version.frame(frameId).orElse(null);
    if (frame == null || version.outline().isSmall() || !version.hasSoundOutline()) {
      return checkAll(version, diagnostics);
    }
    if (frame.checked().isEmpty()) {
      report(version, frame, diagnostics);
      return false;
    }
    version.globals().refuseUnfitOverrides();
    refuseUnfitWatches(version.nearestFirst(frameId));
    diagnostics.files().addAll(version.files());
    return true;
  }

  /** Gives the diagnostics of one frame that is checked. */
  static void report(GameVersion version, LazyFrame frame, Diagnostics diagnostics) {
    new MergedDiagnostics()
        .report(version.outline().firstFrame(), List.of(frame.file()), diagnostics);
    diagnostics.files().addAll(version.files());
  }

  /** As {@link #checkToPlay}, for all frames whatever the game's size, and with warnings. */
  static boolean checkAll(GameVersion version, Diagnostics diagnostics) {
    List<LazyFrame> frames = version.frames();
    List<CheckedFrame> checked = frames.stream().flatMap(it -> it.checked().stream()).toList();
    MergedDiagnostics findings = new MergedDiagnostics();
    List<Diagnostic> unfitProbes = List.of();
    boolean isSound = checked.size() == frames.size();
    if (isSound) {
      version.globals().refuseUnfitOverrides();
      refuseUnfitWatches(frames);
      unfitProbes = unfit(checked.stream().map(CheckedFrame::probeRefusals).toList());
      frames.forEach(LazyFrame::addWarnings);
      judgeTogether(checked, version.globals(), findings);
    }
    findings.report(
        version.outline().firstFrame(), frames.stream().map(LazyFrame::file).toList(), diagnostics);
    unfitProbes.forEach(diagnostics::add);
    return isSound && unfitProbes.isEmpty();
  }

  /**
   * Checks only as many frames as it takes to find a frame for each probe. False if anything is
   * amiss, which {@link #checkAll} then reports.
   *
   * @throws OptionException if a global fits no frame
   */
  static boolean checkUntilProbesFit(GameVersion version) {
    List<List<List<Diagnostic>>> refusalsByFrame = new ArrayList<>();
    for (LazyFrame frame : version.frames()) {
      CheckedFrame checked = frame.checked().orElse(null);
      if (checked == null) {
        return false;
      }
      refusalsByFrame.add(checked.probeRefusals());
      if (unfit(refusalsByFrame).isEmpty()) {
        version.globals().refuseUnfitOverrides();
        return version.hasSoundOutline();
      }
    }
    return false;
  }

  /** Checks only as many frames as it takes to find a frame for each watch. */
  private static void refuseUnfitWatches(List<LazyFrame> frames) {
    List<List<List<Diagnostic>>> refusalsByFrame = new ArrayList<>();
    for (LazyFrame frame : frames) {
      frame.checked().ifPresent(it -> refusalsByFrame.add(it.refusals()));
      if (unfit(refusalsByFrame).isEmpty()) {
        return;
      }
    }
    Diagnostics refusals = new Diagnostics();
    unfit(refusalsByFrame).forEach(refusals::add);
    throw new OptionException(refusals.render());
  }

  /** The errors of those watches or probes that every frame refuses. */
  private static List<Diagnostic> unfit(List<List<List<Diagnostic>>> refusalsByFrame) {
    return IntStream.range(0, refusalsByFrame.get(0).size())
        .mapToObj(number -> refusalsByFrame.stream().map(frame -> frame.get(number)).toList())
        .filter(refusals -> refusals.stream().noneMatch(List::isEmpty))
        .flatMap(refusals -> best(refusals).stream())
        .toList();
  }

  /** A frame that has a name like the one written knows best what was meant. */
  private static List<Diagnostic> best(List<List<Diagnostic>> refusals) {
    return refusals.stream()
        .filter(errors -> errors.get(0).hasSuggestion())
        .findFirst()
        .orElse(refusals.get(0));
  }

  /** Gives and excuses the warnings that depend on all frames of a game with no errors. */
  static void judgeTogether(
      List<CheckedFrame> frames, GameGlobals globals, MergedDiagnostics findings) {
    warnOfFades(frames);
    excuseValuesThatOtherFramesRead(frames, globals, findings);
  }

  private static void warnOfFades(List<CheckedFrame> frames) {
    Map<String, Script> scripts = new HashMap<>();
    frames.forEach(frame -> scripts.put(frame.file().identity(), frame.script()));
    Set<String> persistent =
        frames.stream()
            .filter(it -> it.frame().settings().persistent())
            .map(it -> it.file().identity())
            .collect(Collectors.toSet());
    frames.forEach(
        frame ->
            NeverFadedIn.warn(frame.script(), scripts, persistent, frame.file().diagnostics()));
  }

  private static void excuseValuesThatOtherFramesRead(
      List<CheckedFrame> frames, GameGlobals globals, MergedDiagnostics findings) {
    Set<String> used = new HashSet<>(globals.savedKeys());
    if (frames.size() > 1) {
      for (CheckedFrame frame : frames) {
        UnreadValue.Uses uses = UnreadValue.uses(frame.frame(), frame.script());
        used.addAll(uses.globals());
        uses.declarations().forEach(findings::excuse);
      }
    }
    frames.stream()
        .flatMap(frame -> frame.frame().globals().stream())
        .filter(global -> used.contains(Names.key(global.name().text())))
        .forEach(global -> findings.excuse(global.name().place()));
  }
}
