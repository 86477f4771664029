package fastloop.world;

import fastloop.geometry.Look;
import fastloop.geometry.ShapeCache;

/** What the instances of one object share in one world. */
final class Species {
  final Blueprint.ObjectType type;
  final int number;
  final ShapeCache shapes;
  final Budget budget;
  final Stacking stacking;

  /** Its one image, if it has no animations. */
  final Look look;

  final SpatialIndex index = new SpatialIndex();

  /** The object's own population, then its qualifiers'. */
  final Population[] populations;

  Species(
      Blueprint.ObjectType type,
      int number,
      ShapeCache shapes,
      Budget budget,
      Stacking stacking,
      Population[] populations) {
    this.type = type;
    this.number = number;
    this.shapes = shapes;
    this.budget = budget;
    this.stacking = stacking;
    look = type.costume().still().look();
    this.populations = populations;
  }
}
