package fastloop.compile;

import fastloop.ir.Op;
import fastloop.script.Condition;
import fastloop.script.Selector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers the conditions that pass or fail each row: plain ones, {@code not} and {@code or}. */
final class Tests {
  private Tests() {}

  static void lower(Condition condition, Selections selections, Block block, Next next) {
    if (condition instanceof Condition.Single single) {
      single(single, selections, block, next);
    } else if (condition instanceof Condition.Not not) {
      not(not, selections, block, next);
    } else {
      or((Condition.Or) condition, selections, block, next);
    }
  }

  private static void single(
      Condition.Single single, Selections selections, Block block, Next next) {
    block.at(single.call().place());
    Join join = new Join(single.named(), selections, block);
    if (join.isOneRow()) {
      Combination ones = join.ones();
      block.when(
          Op.and(ones.arePresent(single.named()), passes(single, selections, ones, block)),
          inner -> next.write(join.joinOnes(selections), inner));
    } else {
      holdsIfAny(passing(single, join, selections, block), selections, block, next);
    }
  }

  static void holdsIfAny(Binding.Many passed, Selections selections, Block block, Next next) {
    block.when(passed.table().call("hasRows"), inner -> next.write(selections.with(passed), inner));
  }

  /** The table of the combinations that pass a sentence. */
  static Binding.Many passing(
      Condition.Single single, Join join, Selections selections, Block block) {
    Op passed = block.openTable("passed", join.columns().size());
    eachPassing(
        single, join, selections, block, (unused, slots, inner) -> putAll(passed, slots, inner));
    return join.passed(passed);
  }

  static void putAll(Op table, List<Op> slots, Block block) {
    slots.forEach(slot -> block.run(table.call("put", slot)));
  }

  private static void eachPassing(
      Condition.Single single,
      Join join,
      Selections selections,
      Block block,
      Join.Visitor visitor) {
    block.scoped(
        scope -> {
          join.useShortcut(selections, single.call(), scope);
          join.each(
              scope,
              (combination, slots, body) ->
                  body.when(
                      passes(single, selections, combination, body),
                      inner -> visitor.visit(combination, slots, inner)));
        });
  }

  /** The answer for one combination, none of which is gone. */
  private static Op passes(
      Condition condition, Selections selections, Combination combination, Block block) {
    if (condition instanceof Condition.Not not) {
      return Op.not(passes(not.inner(), selections, combination, block));
    }
    return new Expressions(selections, combination, block)
        .lowerWhole(((Condition.Single) condition).call());
  }

  private static void not(Condition.Not not, Selections selections, Block block, Next next) {
    block.at(not.calls().get(0).place());
    Join join = new Join(not.named(), selections, block);
    if (join.isOneRow()) {
      block.when(answer(not, selections, block), inner -> next.write(selections, inner));
      return;
    }
    Binding first = join.bindings().get(0);
    Op kept;
    if (join.bindings().size() == 1) {
      kept = block.openTable("kept", first.width());
      join.each(
          block,
          (combination, slots, body) ->
              body.when(
                  passes(not, selections, combination, body), inner -> putAll(kept, slots, inner)));
    } else {
      Op passed = firstRowsPassing(not.inner(), join, selections, block);
      kept =
          block.picking(
              "drop",
              first.asTable(block).table(),
              first.indexesOf(first.columns()),
              passed,
              first.indexesOf(not.named()));
    }
    Selections narrowed =
        first instanceof Binding.One ? selections : selections.with(first.narrowedTo(kept));
    block.when(kept.call("hasRows"), inner -> next.write(narrowed, inner));
  }

  /** The rows of the first-named table that a condition keeps, without making the joined table. */
  private static Op firstRowsPassing(
      Condition condition, Join join, Selections selections, Block block) {
    Binding first = join.bindings().get(0);
    Op passed = block.openTable("passed", first.width());
    if (condition instanceof Condition.Single single) {
      eachPassing(
          single,
          join,
          selections,
          block,
          (unused, slots, inner) -> {
            putAll(passed, slots.subList(0, first.width()), inner);
            inner.run(passed.call("dropRepeat"));
          });
    } else {
      lower(condition, selections, block, (after, inner) -> append(passed, first, after, inner));
    }
    return passed;
  }

  /** Appends to a table what has become of a binding's columns. */
  static void append(Op target, Binding before, Selections after, Block block) {
    Binding now = after.of(before.columns().get(0), block);
    if (now instanceof Binding.One one) {
      putAll(
          target,
          before.columns().stream().map(it -> one.instance(it).call("slot")).toList(),
          block);
    } else {
      Op table = ((Binding.Many) now).table();
      block.run(
          block
              .world
              .call("picking")
              .call("append", target, table, now.indexesOf(before.columns())));
    }
  }

  /** Whether a condition holds, when each table that it names has one row. */
  private static Op answer(Condition condition, Selections selections, Block block) {
    Join join = new Join(condition.named(), selections, block);
    Combination ones = join.ones();
    if (condition instanceof Condition.Not not) {
      List<Selector> own =
          not.named().isEmpty() ? List.of() : join.bindings().get(0).columnsOf(not.named());
      return Op.and(ones.arePresent(own), Op.not(answer(not.inner(), selections, block)));
    }
    return Op.and(ones.arePresent(condition.named()), passes(condition, selections, ones, block));
  }

  private static void or(Condition.Or or, Selections selections, Block block, Next next) {
    block.at(or.calls().get(0).place());
    List<Binding> bindings = selections.of(or.named(), block);
    Map<Binding, Op> kept = new HashMap<>();
    List<Op> truths = new ArrayList<>();
    for (Binding binding : bindings) {
      if (binding instanceof Binding.Many) {
        kept.put(binding, block.openTable("kept", binding.width()));
      }
    }
    for (List<Condition> branch : or.branches()) {
      truths.add(branch(branch, kept, selections, block));
    }
    block.when(
        truths.stream().reduce(Op.of(false), Op::or),
        inner -> {
          Selections after = selections;
          for (Binding binding : bindings) {
            Op whole = keepsWhole(or, truths, binding, selections, inner);
            after = after.with(afterOr(binding, whole, kept.get(binding), inner));
          }
          next.write(after, inner);
        });
  }

  /** Tests one branch, adds the rows that it keeps to those kept, and gives whether it holds. */
  private static Op branch(
      List<Condition> branch, Map<Binding, Op> kept, Selections selections, Block block) {
    List<Selector> named = Condition.namedBy(branch);
    List<Binding> bindings = selections.of(named, block);
    if (bindings.stream().noneMatch(kept::containsKey)) {
      Op all = Op.of(true);
      for (Condition part : branch) {
        all = Op.and(all, answer(part, selections, block));
      }
      return block.let("holds", all);
    }
    Op held = block.openTable("held", 1);
    Next note =
        (after, inner) -> {
          inner.run(held.call("put", Op.of(0)));
          for (Binding binding : bindings) {
            Op target = kept.get(binding);
            if (target != null && narrows(branch, binding, selections, inner)) {
              append(target, binding, after, inner);
            }
          }
        };
    block.scoped(scope -> all(branch, selections, scope, note));
    return block.let("holds", held.call("hasRows"));
  }

  private static void all(List<Condition> parts, Selections selections, Block block, Next next) {
    if (parts.isEmpty()) {
      next.write(selections, block);
    } else {
      List<Condition> rest = parts.subList(1, parts.size());
      lower(parts.get(0), selections, block, (after, inner) -> all(rest, after, inner, next));
    }
  }

  private static boolean narrows(
      List<Condition> branch, Binding binding, Selections selections, Block block) {
    return branch.stream()
        .anyMatch(part -> selections.of(part.narrowed(), block).contains(binding));
  }

  /** Whether a true branch has left a table as it was. */
  private static Op keepsWhole(
      Condition.Or or, List<Op> truths, Binding binding, Selections selections, Block block) {
    Op whole = Op.of(false);
    boolean always = true;
    for (int i = 0; i < truths.size(); i++) {
      List<Condition> branch = or.branches().get(i);
      List<Selector> named = Condition.namedBy(branch);
      boolean namesIt = !binding.columnsOf(named).isEmpty();
      boolean filtersIt =
          binding instanceof Binding.Many && narrows(branch, binding, selections, block);
      if (named.isEmpty() || (namesIt && !filtersIt)) {
        whole = Op.or(whole, truths.get(i));
      } else {
        always = false;
      }
    }
    return always ? Op.of(true) : whole;
  }

  private static Binding afterOr(Binding binding, Op keepsWhole, @Nullable Op kept, Block block) {
    if (keepsWhole.is(true)) {
      return binding;
    }
    Op whole = block.let("whole", keepsWhole);
    if (binding instanceof Binding.One one) {
      List<Op> instances = new ArrayList<>();
      for (Op instance : one.instances()) {
        instances.add(block.let("kept", new Op.Choice(whole, instance, block.nobody())));
      }
      return new Binding.One(one.columns(), instances);
    }
    Op table = ((Binding.Many) binding).table();
    Op some =
        block
            .world
            .call("picking")
            .call(
                "keep", table, binding.indexesOf(binding.columns()), Objects.requireNonNull(kept));
    return binding.narrowedTo(block.borrow("kept", new Op.Choice(whole, table, some)));
  }
}
