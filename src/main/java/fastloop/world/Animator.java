package fastloop.world;

import java.util.ArrayList;
import java.util.List;

/** Advances the animations. Objects that have none cost it nothing. */
final class Animator {
  private final Roster roster;
  private final Table[] animated;
  private final double rate;

  Animator(Roster roster, Species[] species, double rate) {
    this.roster = roster;
    this.rate = rate;
    List<Table> tables = new ArrayList<>();
    for (Species kind : species) {
      if (!kind.type.costume().animations().isEmpty()) {
        tables.add(kind.populations[0].living);
      }
    }
    animated = tables.toArray(new Table[0]);
  }

  void advance() {
    for (Table living : animated) {
      for (int at = 0; at < living.length; at++) {
        Instance instance = roster.instance(living.cells[at]);
        Playback playback = instance.isPresent() ? instance.appearance().playback() : null;
        if (playback != null) {
          playback.advance(rate);
        }
      }
    }
  }
}
