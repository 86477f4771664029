package fastloop.sketch;

import fastloop.input.Input;
import java.util.Set;

/** Turns what the gamepads hold, which their thread tells at any moment, into each tick's input. */
final class Pads {
  private final Switches<Input> switches = new Switches<>();
  private Set<Input> held = Set.of();

  synchronized void hold(Set<Input> now) {
    held.stream().filter(it -> !now.contains(it)).forEach(switches::release);
    now.forEach(switches::press);
    held = now;
  }

  synchronized Input read() {
    return switches.read().stream().reduce(Input.NONE, Input::plus);
  }
}
