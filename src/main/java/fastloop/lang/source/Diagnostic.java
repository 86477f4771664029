package fastloop.lang.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is wrong, where, and what to do about it.
 *
 * @param fix may be empty or have several lines
 * @param edit puts in the name that was meant
 * @param corrections other changes that an editor can offer, the likeliest first
 */
public record Diagnostic(
    Severity severity,
    Place place,
    String message,
    String fix,
    Optional<Edit> edit,
    List<Correction> corrections) {
  /** Longer than anything we word ourselves, so only a user's huge text is ever clipped. */
  private static final int LONGEST_SENTENCE = 1000;

  public Diagnostic(
      Severity severity, Place place, String message, String fix, Optional<Edit> edit) {
    this(severity, place, message, fix, edit, List.of());
  }

  public static Diagnostic error(Place place, String message, String fix) {
    return new Diagnostic(Severity.ERROR, place, message, fix, Optional.empty());
  }

  public static Diagnostic warning(Place place, String message, String fix) {
    return new Diagnostic(Severity.WARNING, place, message, fix, Optional.empty());
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** If it is known which name was meant, asks that in place of the fix, and offers the edit. */
  public Diagnostic suggesting(String written, Optional<String> meant) {
    return meant
        .map(
            name ->
                withFix("did you mean " + Printable.quote(name) + "?")
                    .withEdit(Edit.ofName(place, written, name)))
        .orElse(this);
  }

  public boolean hasSuggestion() {
    return edit.isPresent() || corrections.stream().anyMatch(Correction.Reword.class::isInstance);
  }

  public Diagnostic withEdit(Optional<Edit> other) {
    return new Diagnostic(severity, place, message, fix, other, corrections);
  }

  public Diagnostic offering(Correction correction) {
    return offering(List.of(correction));
  }

  public Diagnostic offering(List<? extends Correction> more) {
    List<Correction> all = new ArrayList<>(corrections);
    all.addAll(more);
    return new Diagnostic(severity, place, message, fix, edit, List.copyOf(all));
  }

  public Diagnostic withFix(String other) {
    return new Diagnostic(severity, place, message, other, edit, corrections);
  }

  /** Adds a line, which may be empty, below the fix. */
  public Diagnostic withHint(String line) {
    return withFix((fix + "\n" + line).strip());
  }

  /** The headline, the source line with carets, and the fix; each ends with a line break. */
  public String render() {
    StringBuilder out = new StringBuilder();
    out.append(shown(place.toString())).append(": ").append(severity).append(": ");
    out.append(shown(message)).append('\n');
    String number = "  " + place.line();
    String margin = " ".repeat(number.length());
    if (!place.file().text().isEmpty()) {
      Excerpt excerpt = Excerpt.of(place);
      out.append(number).append(" | ").append(excerpt.line()).append('\n');
      out.append(margin).append(" | ").append(excerpt.carets()).append('\n');
    }
    String label = " = help: ";
    for (String line : Printable.clip(fix, LONGEST_SENTENCE).lines().toList()) {
      out.append(margin).append(label).append(Printable.of(line)).append('\n');
      label = " ".repeat(label.length());
    }
    return out.toString();
  }

  private static String shown(String text) {
    return Printable.of(Printable.clip(text, LONGEST_SENTENCE));
  }
}
