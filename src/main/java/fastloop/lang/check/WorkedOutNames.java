package fastloop.lang.check;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.NamedFiles;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Selector;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.Printable;
import fastloop.lang.syntax.Term;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.display.AnimationName;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ParticleKind;
import fastloop.runtime.display.ParticleName;
import fastloop.runtime.display.Tint;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.names.FrameSearch;
import fastloop.runtime.names.KnownNames;
import fastloop.runtime.names.MemberObject;
import fastloop.runtime.sentences.Role;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.sound.Sound;
import fastloop.runtime.world.Exit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a text that stands for a name in quotes, and gives the call that looks the text up. */
final class WorkedOutNames {
  private final Frame frame;
  private final ObjectTable objectTable;
  private final NamedFiles files;
  private final Diagnostics diagnostics;

  /** Sentences that choose among the same names share a table. */
  private final Map<String, KnownNames> tables = new HashMap<>();

  WorkedOutNames(Frame frame, ObjectTable objectTable, NamedFiles files, Diagnostics diagnostics) {
    this.frame = frame;
    this.objectTable = objectTable;
    this.files = files;
    this.diagnostics = diagnostics;
  }

  /** For the names in quotes that only the sentences about worked-out names take. */
  Map<Class<?>, NameResolver> resolvers() {
    return Map.of(
        ControlName.class,
        (name, unused) -> control(name),
        MemberObject.class,
        this::member,
        FrameSearch.class,
        (name, unused) ->
            lookUp(FrameSearch.class, new Expr.Constant(name.text()), name.place(), null));
  }

  /** {@code object} is as for a {@link NameResolver}. */
  Optional<Expr> check(
      Slot slot, Term term, @Nullable Selector object, Supplier<Optional<Expr>> checker) {
    List<Diagnostic> errors = new ArrayList<>();
    Optional<Expr> text = diagnostics.divertingErrors(errors, checker);
    boolean isWord = term instanceof Term.ValueName value && value.owner() == null;
    if (text.map(it -> it.type() != String.class).orElse(isWord && !errors.isEmpty())) {
      String written = term.place().text();
      diagnostics.error(
          term.place(),
          "the " + slot.name() + " must be in double quotes, or be worked out as a text",
          isWord
              ? "write " + quote(written) + " with its quotes, or a value that holds a text"
              : "join it to a text, as in: \"\" + " + Printable.of(written));
      if (text.isEmpty() && term.place().text().length() > 1) {
        errors.forEach(diagnostics::add);
      }
      return Optional.empty();
    }
    errors.forEach(diagnostics::add);
    return text.flatMap(it -> lookUp(slot.type(), it, term.place(), object));
  }

  private Optional<Expr> lookUp(Class<?> type, Expr text, Place place, @Nullable Selector object) {
    if (type == Tint.class || type == KeySet.class) {
      return Optional.of(new Expr.Call(Vocabulary.lookupOf(type), List.of(text), place));
    }
    Declaration lookup = Vocabulary.lookupOf(type == FrameSearch.class ? type : Object.class);
    return known(type, text, place, object)
        .map(known -> new Expr.Call(lookup, List.of(new Expr.Constant(known), text), place, type));
  }

  private Optional<KnownNames> known(
      Class<?> type, Expr text, Place place, @Nullable Selector object) {
    if (type == Exit.class) {
      return Optional.of(files.jumpTargets(place, opening(text)));
    } else if (type == FrameSearch.class) {
      return Optional.of(files.frames(place, opening(text)));
    } else if (type == Sound.class) {
      return Optional.of(files.sounds(place, opening(text)));
    } else if (type == ControlName.class) {
      return Optional.of(controls());
    } else if (type == Layer.class) {
      return Optional.of(table("no layer is called", this::layers));
    } else if (type == ParticleName.class) {
      return Optional.of(table("no particles are called", this::particles));
    } else if (type == AnimationName.class) {
      return Optional.of(animations(object));
    }
    return members(object, place);
  }

  /** The text in quotes with which an expression starts, if any. */
  private static String opening(Expr text) {
    Expr first = text;
    while (first instanceof Expr.Call call
        && call.declaration().role() == Role.OPERATOR
        && !call.is(SentenceForm.RECORD_FIELD)) {
      first = call.arguments().get(0);
    }
    return first instanceof Expr.Constant constant && constant.value() instanceof String start
        ? start
        : "";
  }

  private KnownNames table(String missing, Consumer<KnownNames> filler) {
    return tables.computeIfAbsent(
        missing,
        unused -> {
          KnownNames known = new KnownNames(missing, false, Map.of());
          filler.accept(known);
          return known;
        });
  }

  private void layers(KnownNames known) {
    frame.viewSettings().layers().forEach(layer -> known.add(layer.name(), layer));
  }

  private void particles(KnownNames known) {
    List<ParticleKind> kinds = frame.viewSettings().particles();
    for (int number = 0; number < kinds.size(); number++) {
      known.add(kinds.get(number).name(), new ParticleName(number));
    }
  }

  /** With no object the sentence has another error. */
  private KnownNames animations(@Nullable Selector object) {
    if (object == null) {
      return table("", unused -> {});
    }
    String name = quote(object.name());
    return table(
        (object.isQualifier() ? "no member of " + name + " has an" : name + " has no")
            + " animation called",
        known ->
            object.members().stream()
                .flatMap(
                    member -> objectTable.declaration(member).graphics().animationNames().stream())
                .forEach(it -> known.add(it, new AnimationName(Names.key(it)))));
  }

  private Optional<KnownNames> members(@Nullable Selector qualifier, Place place) {
    if (qualifier == null) {
      return Optional.empty();
    } else if (!qualifier.isQualifier()) {
      diagnostics.error(
          place,
          quote(qualifier.name())
              + " is an object, and \"named\" chooses among the objects of a qualifier",
          "give the objects a qualifier, as in is: [Enemy], and write: Create (\"Enemy\") named ...");
      return Optional.empty();
    }
    return Optional.of(
        table(
            quote(qualifier.name()) + " has no object that can be created called",
            known ->
                qualifier.members().stream()
                    .filter(member -> !member.isPart())
                    .forEach(
                        member -> known.add(member.name(), new MemberObject(member.number())))));
  }

  private Optional<Expr> member(Term.Name name, @Nullable Selector qualifier) {
    if (qualifier == null || members(qualifier, name.place()).isEmpty()) {
      return Optional.empty();
    }
    Selector member = objectTable.resolve(name.text(), name.place()).orElse(null);
    if (member == null || !objectTable.canBeMade(member, name.place(), "created")) {
      return Optional.empty();
    } else if (!qualifier.members().contains(member)) {
      diagnostics.error(
          name.place(),
          quote(member.name()) + " is not a member of " + quote(qualifier.name()),
          "add " + quote(qualifier.name()) + " to its \"is\"");
      return Optional.empty();
    }
    return Optional.of(new Expr.Constant(new MemberObject(member.number())));
  }

  private KnownNames controls() {
    return table(
        "no control is called",
        known ->
            Stream.of(Control.values())
                .forEach(it -> known.add(it.toString(), new ControlName(it))));
  }

  private Optional<Expr> control(Term.Name name) {
    Optional<Control> control = Control.named(name.text());
    if (control.isEmpty()) {
      diagnostics.error(
          name.place(),
          "no control is called " + quote(name.text()),
          "the controls are left, right, up, down, fire 1 to fire 4");
    }
    return control.map(it -> new Expr.Constant(new ControlName(it)));
  }
}
