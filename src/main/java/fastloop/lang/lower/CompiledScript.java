package fastloop.lang.lower;

import fastloop.lang.ir.CodeGenerator;
import fastloop.lang.ir.ExportedCode;
import fastloop.lang.ir.GeneratedCode;
import fastloop.lang.ir.Printer;
import fastloop.lang.ir.SiteTable;
import fastloop.lang.script.Event;
import fastloop.lang.script.Script;
import fastloop.runtime.game.FrameCode;
import fastloop.runtime.site.Site;
import fastloop.runtime.world.Program;
import fastloop.runtime.world.ReloadKeys;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script as JVM classes. */
public final class CompiledScript implements FrameCode {
  /** The machine code of more events outgrows a processor's cache, and is slow to warm up. */
  private static final int MOST_EVENTS_IN_OWN_CODE = 200;

  private final SiteTable sites;
  private final Program program;
  private final Script script;
  private final List<ReloadKeysBuilder.CompiledWait> waits;
  private @Nullable ReloadKeys reloadKeys;

  public CompiledScript(Script script) {
    this(script, needsFragments(script));
  }

  /** Runs a tick's events as fragments, or by their own code, however many there are. */
  public CompiledScript(Script script, boolean inFragments) {
    this(new Lowering(script, ObserverCalls.NONE, inFragments));
  }

  /** The same events, which also tell an observer what they do. */
  public CompiledScript(Script script, Observer observer) {
    this(new Lowering(script, new ObserverCalls(Optional.of(observer))));
  }

  private CompiledScript(Lowering lowering) {
    GeneratedCode code = generate(lowering);
    program = code.load(Program.class);
    sites = code.sites();
    script = lowering.script;
    waits = lowering.waiting.compiled();
  }

  private static GeneratedCode generate(Lowering lowering) {
    return CodeGenerator.generate(
        "Events", Program.class, lowering.entries, lowering.others, lowering.fragments);
  }

  /** The same code as that of a compiled script, but not loaded, and the keys that go with it. */
  public record Unloaded(GeneratedCode code, ReloadKeys keys) {
    public static Unloaded of(Script script) {
      return of(script, needsFragments(script));
    }

    public static Unloaded of(Script script, boolean inFragments) {
      Lowering lowering = new Lowering(script, ObserverCalls.NONE, inFragments);
      return new Unloaded(
          generate(lowering), ReloadKeysBuilder.build(script, lowering.waiting.compiled()));
    }
  }

  private static boolean needsFragments(Script script) {
    long events =
        Lowering.onEveryTick(script).stream()
            .flatMap(chain -> chain.branches().stream())
            .flatMap(Event::withDescendants)
            .count();
    return events > MOST_EVENTS_IN_OWN_CODE;
  }

  /** Adds a script to an exported game, and gives the keys that go with its code. */
  public static ReloadKeys export(Script script, ExportedCode.Builder code) {
    Lowering lowering = new Lowering(script, ObserverCalls.NONE);
    code.addFrame(lowering.entries, lowering.others);
    return ReloadKeysBuilder.build(script, lowering.waiting.compiled());
  }

  /** The IR that a script is lowered to, as text. */
  public static String listing(Script script) {
    Lowering lowering = new Lowering(script, ObserverCalls.NONE);
    return Printer.print(lowering.entries) + Printer.print(lowering.others);
  }

  /** Worked out when first asked for, since most games are never reloaded. */
  @Override
  public synchronized ReloadKeys reloadKeys() {
    if (reloadKeys == null) {
      reloadKeys = ReloadKeysBuilder.build(script, waits);
    }
    return reloadKeys;
  }

  @Override
  public Program program() {
    return program;
  }

  @Override
  public Optional<Site> siteOf(Throwable thrown) {
    return sites.siteOf(thrown);
  }
}
