package fastloop.lang.lower;

import fastloop.lang.ir.Op;
import fastloop.lang.script.ElseIfChain;
import fastloop.lang.script.ElseIfChain.SharedColumn;
import fastloop.lang.script.ElseIfChain.Uses;
import fastloop.lang.script.Event;
import fastloop.lang.script.Selector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Keeps track of who got to {@code then} in each branch of an {@code else if} chain. Later branches
 * that use the same objects share their tables, so the code grows in step with the chain.
 */
final class ChainLowering {
  /** Who has been taken from the branches with those uses; with no column, whether anyone has. */
  private record Taken(Uses uses, Optional<Selector> column) {}

  /** What a branch adds to a table when it gets to {@code then}. */
  private record Note(Taken taken, Optional<Selector> column) {}

  private final Selections start;
  private final Op nextSlot;

  /** By branch, and then for the last {@code else} if the chain has an {@code else}. */
  private final List<Uses> uses = new ArrayList<>();

  private final List<List<Note>> notes = new ArrayList<>();
  private final Map<Taken, Op> tables = new LinkedHashMap<>();

  /** Writes the code for the start of the chain. */
  ChainLowering(ElseIfChain chain, Selections start, Block block) {
    this.start = start;
    nextSlot = block.let("nextSlot", block.world.call("store").call("nextSlot"));
    chain.branches().forEach(branch -> uses.add(Uses.ofBranch(branch)));
    if (!chain.last().otherwise().isEmpty()) {
      uses.add(Uses.ofElse(chain.last()));
    }
    for (Event branch : chain.branches()) {
      List<Note> own = new ArrayList<>();
      for (Uses later : new LinkedHashSet<>(uses.subList(notes.size() + 1, uses.size()))) {
        Optional<SharedColumn> shared = later.sharedWith(branch);
        Taken taken = new Taken(later, shared.map(SharedColumn::later));
        tables.computeIfAbsent(taken, unused -> block.openTable("taken", 1));
        own.add(new Note(taken, shared.map(SharedColumn::earlier)));
      }
      notes.add(own);
    }
  }

  void noteThen(int branch, Selections selections, Block block) {
    for (Note note : notes.get(branch)) {
      ElseLowering.note(note.column, table(note.taken), selections, block);
    }
  }

  /** Runs a branch, or after the last branch the {@code else}, for those who are left. */
  void forTheRest(int branch, Block block, Next next) {
    List<Taken> earlier =
        notes.subList(0, branch).stream()
            .flatMap(List::stream)
            .map(Note::taken)
            .filter(it -> it.uses.equals(uses.get(branch)))
            .distinct()
            .toList();
    leaveOut(earlier, start, block, next);
  }

  private void leaveOut(List<Taken> taken, Selections selections, Block block, Next next) {
    if (taken.isEmpty()) {
      next.write(selections, block);
      return;
    }
    Taken first = taken.get(0);
    Next others = (rest, inner) -> leaveOut(taken.subList(1, taken.size()), rest, inner, next);
    ElseLowering.forUnreached(first.column, table(first), nextSlot, selections, block, others);
  }

  private Op table(Taken taken) {
    return Objects.requireNonNull(tables.get(taken));
  }
}
