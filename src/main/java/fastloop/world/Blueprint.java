package fastloop.world;

import fastloop.display.Costume;
import fastloop.display.Debut;
import fastloop.display.Staging;
import fastloop.geometry.Backdrop;
import fastloop.geometry.Surface;
import fastloop.geometry.Terrain;
import java.util.List;
import java.util.Map;

/**
 * All that a world starts from. It never changes, so any number of worlds can share one.
 *
 * @param objects their populations are numbered from 0 in this order, and the qualifiers' after
 * @param groups whether each starts active
 */
public record Blueprint(
    double rate,
    int width,
    int height,
    Staging staging,
    ValueSet globals,
    List<ObjectType> objects,
    int qualifiers,
    List<Backdrop> backdrops,
    Map<Surface, Terrain> terrains,
    List<Placed> instances,
    List<String> loops,
    List<Boolean> groups,
    int players,
    List<Class<? extends Memory>> memories) {

  /** An object; its qualifiers are given by the numbers of their populations. */
  public record ObjectType(
      String name,
      Costume costume,
      Surface surface,
      Start start,
      List<Integer> qualifiers,
      List<Part> parts) {}

  /** The object of a part, and where among its parts an owner keeps it. Indexes rise. */
  public record Part(int object, int index) {}

  /** What an instance starts with. */
  public record Start(ValueSet values, double angle, double xScale, double yScale, Debut debut) {}

  /** An instance that the frame starts with. */
  public record Placed(int object, double x, double y, Start start) {}
}
