package fastloop.playtest;

import static fastloop.source.Printable.quote;

import fastloop.input.Bindings;
import fastloop.input.Control;
import fastloop.input.Input;
import fastloop.input.PlayerNames;
import fastloop.input.Pointer;
import fastloop.source.Diagnostics;
import fastloop.source.SourceText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The input of a step.
 *
 * @param held down on each of its ticks
 * @param pressed down on its first tick only
 * @param pointer where the pointer goes, to stay
 */
record Gesture(Grip held, Grip pressed, Optional<Pointer> pointer) {
  /** A control of a player whose seat is known only in a frame. */
  record NamedControl(SourceText player, Control control) {
    int seat(List<Bindings> players) {
      return PlayerNames.seat(player.text(), players);
    }
  }

  /** Things that are down together. */
  record Grip(Input input, List<NamedControl> named) {
    boolean isEmpty() {
      return input.equals(Input.NONE) && named.isEmpty();
    }

    Input in(List<Bindings> players) {
      Input all = input;
      for (NamedControl each : named) {
        int seat = each.seat(players);
        all = seat < 0 ? all : all.with(seat, each.control());
      }
      return all;
    }
  }

  /** A press takes a second tick to let go, so that two in a row are two. */
  long leastTicks() {
    if (!pressed.isEmpty()) {
      return 2;
    }
    return held.isEmpty() && pointer.isEmpty() ? 0 : 1;
  }

  Input input(boolean isFirstTick, List<Bindings> players, Pointer before) {
    Input down = isFirstTick ? held.in(players).plus(pressed.in(players)) : held.in(players);
    return down.with(pointer.orElse(before));
  }

  /** How many players a frame needs for the seats that are given by number. */
  int seats() {
    long controls = held.input.held() | pressed.input.held();
    return (Long.SIZE - Long.numberOfLeadingZeros(controls) + Byte.SIZE - 1) / Byte.SIZE;
  }

  /** Reports each player that no frame has. */
  void checkPlayers(List<List<Bindings>> frames, Diagnostics diagnostics) {

    Stream.concat(held.named.stream(), pressed.named.stream())
        .filter(it -> frames.stream().allMatch(players -> it.seat(players) < 0))
        .map(NamedControl::player)
        .forEach(
            player ->
                diagnostics.error(
                    player.place(),
                    "there is no player " + quote(player.text()),
                    PlayerNames.cure(player.text(), frames)));
  }
}
