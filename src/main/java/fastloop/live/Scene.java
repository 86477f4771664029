package fastloop.live;

import fastloop.frame.Settings;
import fastloop.world.Instance;
import fastloop.world.World;
import java.util.Optional;

/**
 * All that the window shows.
 *
 * @param world empty if the game did not get through tick 0
 * @param status the tick, and how time is passing
 * @param isPlain whether the game is simply being played, so that the status need not show
 * @param isHurrying whether it is racing through ticks, and perhaps through frames
 * @param trouble errors, ready to show
 */
public record Scene(
    Optional<World> world,
    Settings settings,
    String status,
    boolean isPlain,
    boolean isHurrying,
    Optional<String> trouble,
    Optional<Instance> inspected,
    boolean listsKeys) {}
