package fastloop.lang.warnings;

import fastloop.lang.frame.Frame;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.StandardSheets;
import java.nio.file.Path;

/** Gives every warning about a frame that has no errors. */
public final class Warnings {
  private Warnings() {}

  public static void give(Path file, Frame frame, Script script, Diagnostics diagnostics) {
    SheetFacts facts = new SheetFacts(script);
    UnstartedLoop.warn(facts, diagnostics);
    UnraisedSignal.warn(facts, diagnostics);
    NeverReturnedTo.warn(file, frame, script, diagnostics);
    WaitInLoop.warn(facts, diagnostics);
    WaitInRepeat.warn(script, diagnostics);
    ResumeStandsStill.warn(script, diagnostics);
    SharedLoopStopped.warn(facts, diagnostics);
    OtherNameInLoop.warn(facts, diagnostics);
    PairsLostInLoop.warn(facts, diagnostics);
    CountedOnce.warn(facts, diagnostics);
    GoneAfterWait.warn(facts, diagnostics);
    GoneAfterSibling.warn(facts, diagnostics);
    CreatedInFunction.warn(facts, diagnostics);
    OnceForAll.warn(facts, diagnostics);
    NamedInOneBranch.warn(facts, diagnostics);
    PartLeftAtAll.warn(facts, diagnostics);
    MissingLetters.warn(frame, facts, diagnostics);
    MisspeltName.warn(file, frame, facts, diagnostics);
    BackslashN.warn(script, diagnostics);
    NoMask.warn(script, diagnostics);
    StoppedShort.warn(script, diagnostics);
    TweenEveryTick.warn(script, diagnostics);
    Diagnostics unread = new Diagnostics();
    UnreadValue.warn(frame, script, unread);
    // A standard sheet offers values that a game is free to ignore.
    unread.all().stream().filter(it -> !StandardSheets.holds(it.place())).forEach(diagnostics::add);
  }
}
