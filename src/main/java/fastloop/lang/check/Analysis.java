package fastloop.lang.check;

import fastloop.lang.frame.NamedFiles;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Mentions;
import java.util.List;
import java.util.Optional;

/**
 * All that checking found out about a frame, with errors in the frame or without. A game keeps only
 * the script and the refusals. Warnings are given separately, for a script with no errors.
 *
 * @param partialScript leaves out each sentence, watch and probe that has an error; empty only if
 *     the frame's own file could not be read, or at the 1,000th error
 * @param jumps in the order checked: those of events, of functions, and then of probes
 * @param watchRefusals for each watch, the errors that keep this frame from working the watch out
 * @param probeRefusals the same for each probe
 */
public record Analysis(
    Optional<Script> partialScript,
    Diagnostics diagnostics,
    Mentions mentions,
    List<NamedFiles.Jump> jumps,
    List<List<Diagnostic>> watchRefusals,
    List<List<Diagnostic>> probeRefusals) {

  public static Analysis givenUp(Diagnostics diagnostics, Mentions mentions) {
    return new Analysis(Optional.empty(), diagnostics, mentions, List.of(), List.of(), List.of());
  }

  /** The script to compile; empty if the frame has an error. */
  public Optional<Script> script() {
    return partialScript.filter(unused -> !diagnostics.hasErrors());
  }
}
