package fastloop.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapeCacheTest {
  private final Look look = new Look(Picture.box(16, 16, 0xFF00FF00), 8, 8, false);

  @Test
  void equalTransformsShareAShape() {
    ShapeCache cache = new ShapeCache();
    assertThat(cache.of(look, 390, 2, 1))
        .isSameAs(cache.of(look, 30, 2, 1))
        .isNotSameAs(cache.of(look, 30, 1, 2));
    assertThat(cache.of(look, -720, 1, 1)).isSameAs(look.shape());
  }

  @Test
  void shapesThatAreStillHeldForgetTheirDataAndMakeItAgain() {
    ShapeCache cache = new ShapeCache(10_000, 10_000);
    List<Shape> shapes =
        IntStream.range(1, 90).mapToObj(angle -> cache.of(look, angle, 1, 1)).toList();
    List<Mask> masks = shapes.stream().map(Shape::mask).toList();
    List<Sprite> sprites = shapes.stream().map(Shape::sprite).toList();
    long keptMaskBytes = 0;
    long keptSpriteBytes = 0;
    for (int i = shapes.size() - 1; i >= 0; i--) {
      Shape shape = shapes.get(i);
      keptMaskBytes += shape.mask() == masks.get(i) ? masks.get(i).bytes() : 0;
      keptSpriteBytes += shape.sprite() == sprites.get(i) ? sprites.get(i).bytes() : 0;
      assertThat(shape.sprite().argb()).isEqualTo(sprites.get(i).argb());
      assertThat(shape.bits(0, 5)).isEqualTo(masks.get(i).bits(0, 5));
    }
    assertThat(keptMaskBytes).isBetween(1L, 10_000L);
    assertThat(keptSpriteBytes).isBetween(1L, 10_000L);
  }
}
