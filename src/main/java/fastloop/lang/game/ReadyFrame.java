package fastloop.lang.game;

import fastloop.lang.frame.SettingsReader;
import fastloop.lang.lower.CompiledScript;
import fastloop.lang.script.CheckedProbe;
import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Names;
import fastloop.runtime.game.FrameData;
import fastloop.runtime.game.FrameQueries;
import fastloop.runtime.game.PlayableFrame;
import fastloop.runtime.game.Problem;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.input.InputUse;
import fastloop.runtime.names.KnownNames;
import fastloop.runtime.sound.Sound;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes a checked frame into what a running game plays. */
final class ReadyFrame {
  private ReadyFrame() {}

  static PlayableFrame of(CheckedFrame checked, CompiledScript code) {
    return new PlayableFrame(data(checked), code, queries(checked));
  }

  static FrameData data(CheckedFrame checked) {
    Path file = checked.file().path();
    NamedInput named = new NamedInput(checked.script());
    return new FrameData(
        checked.file().identity(),
        name(file),
        Names.key(name(file)),
        file.toString(),
        checked.frame().settings(),
        Bindings.keptApart(checked.frame().players()),
        new InputUse(
            named.all(),
            TouchLayout.of(named, checked.frame().touch()),
            named.readsTyping(),
            named.readsWheel(),
            named.readsSticks()),
        sounds(checked.script()),
        checked.script().blueprint());
  }

  private static List<Sound> sounds(Script script) {
    Set<Sound> sounds = new LinkedHashSet<>();
    script.events().stream()
        .flatMap(Event::callsWithDescendants)
        .forEach(
            call ->
                call.visit(
                    part -> {
                      if (part instanceof Expr.Constant constant
                          && constant.value() instanceof Sound sound) {
                        sounds.add(sound);
                      } else if (part instanceof Expr.Constant constant
                          && constant.value() instanceof KnownNames known) {
                        known.meanings().values().stream()
                            .filter(Sound.class::isInstance)
                            .map(Sound.class::cast)
                            .forEach(sounds::add);
                      }
                    }));
    return List.copyOf(sounds);
  }

  private static String name(Path path) {
    return Normalizer.normalize(SettingsReader.usualTitle(path), Normalizer.Form.NFC);
  }

  static FrameQueries queries(CheckedFrame checked) {
    Iterator<CheckedProbe> fitting = checked.script().probes().iterator();
    List<FrameQueries.Query> probes = new ArrayList<>();
    for (List<Diagnostic> refusals : checked.probeRefusals()) {
      if (refusals.isEmpty()) {
        CheckedProbe probe = fitting.next();
        List<String> operands = probe.operands().stream().map(CheckedProbe.Operand::text).toList();
        probes.add(new FrameQueries.Query(probe.number(), probe.hasActions(), operands, List.of()));
      } else {
        List<Problem> problems = refusals.stream().map(Problems::of).toList();
        probes.add(new FrameQueries.Query(-1, false, List.of(), problems));
      }
    }
    return new FrameQueries(checked.refusals().stream().map(List::isEmpty).toList(), probes);
  }
}
