package fastloop.check;

import static fastloop.source.Printable.quote;

import fastloop.input.Key;
import fastloop.input.KeySet;
import fastloop.script.Expr;
import fastloop.source.Diagnostics;
import fastloop.source.FileFinder;
import fastloop.syntax.Speller;
import fastloop.syntax.Term;
import fastloop.world.Exit;
import java.util.Map;
import java.util.Optional;

/** The names of keys and frames. */
final class ApplicationNames {
  private ApplicationNames() {}

  static Map<Class<?>, NameResolver> resolvers(Speller speller, Diagnostics diagnostics) {
    FileFinder finder = new FileFinder(diagnostics);
    return Map.of(
        KeySet.class,
        (name, unused) -> key(name, speller, diagnostics).map(KeySet::of).map(Expr.Constant::new),
        Exit.class,
        (name, unused) ->
            Jumps.find(name, finder, diagnostics)
                .map(target -> new Expr.Constant(new Exit(Exit.Way.JUMP, target.identity()))));
  }

  private static Optional<Key> key(Term.Name name, Speller speller, Diagnostics diagnostics) {
    Optional<Key> key = Key.named(name.text());
    if (key.isEmpty()) {
      diagnostics.error(
          name.place(),
          "no key is called " + quote(name.text()),
          name.text().matches("[Ff]\\d+")
              ? "the function keys are the window's own; " + Key.listing()
              : speller.suggest(name.text(), Key::names, Key.listing()));
    }
    return key;
  }
}
