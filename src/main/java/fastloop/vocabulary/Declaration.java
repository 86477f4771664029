package fastloop.vocabulary;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A sentence of the language: its method, with what its annotation says. */
public final class Declaration {
  private final Method method;
  private final Sentence sentence;
  private final Form form;
  private final List<Slot> slots;
  private final List<Wording> wordings = new ArrayList<>();

  Declaration(Method method, Sentence sentence) {
    this.method = method;
    this.sentence = sentence;
    form = sentence.form();
    slots = Stream.of(method.getParameters()).map(Slot::of).toList();
    for (String text : sentence.says()) {
      wordings.add(Wording.of(this, text, false));
    }
    for (String text : sentence.negated()) {
      wordings.add(Wording.of(this, text, true));
    }
  }

  public Method method() {
    return method;
  }

  public Role role() {
    return sentence.role();
  }

  public Form form() {
    return form;
  }

  public String help() {
    return sentence.help();
  }

  public String example() {
    return sentence.example();
  }

  /** One for each parameter. */
  public List<Slot> slots() {
    return slots;
  }

  public List<Wording> wordings() {
    return Collections.unmodifiableList(wordings);
  }

  public String usage() {
    return wordings.get(0).usage();
  }

  /** The number of the first parameter of a kind, or -1. */
  public int indexOf(Slot.Kind kind) {
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).kind() == kind) {
        return i;
      }
    }
    return -1;
  }

  /** Whether merely working it out changes the state. */
  public boolean leavesATrace() {
    return sentence.random() || indexOf(Slot.Kind.MEMORY) >= 0;
  }

  /** For a built-in value: the method that sets it, unless it can only be read. */
  public Optional<Method> setter() {
    return Stream.of(method.getDeclaringClass().getMethods())
        .filter(other -> other.getName().equals(method.getName()))
        .filter(other -> other.getParameterCount() == method.getParameterCount() + 1)
        .findFirst();
  }

  @Override
  public String toString() {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }
}
