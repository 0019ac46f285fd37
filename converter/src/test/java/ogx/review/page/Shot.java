package ogx.review.page;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A picture of the page, and ways to ask what is in it. */
record Shot(BufferedImage image) {
  static final Predicate<Color> RED = hue(0);
  static final Predicate<Color> GREEN = hue(120);
  static final Predicate<Color> BLUE = hue(240);
  static final Predicate<Color> YELLOW = hue(60);
  static final Predicate<Color> CHOSEN = near(0xFFB52E, 12);
  static final Predicate<Color> MODEL = near(0x232830, 25).negate();

  /** Matches a colour of a hue, in degrees, however it is lit. */
  static Predicate<Color> hue(double degrees) {
    return colour -> {
      float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
      return hsb[1] > 0.35
          && hsb[2] > 0.3
          && Math.abs(Math.IEEEremainder(360 * hsb[0] - degrees, 360)) < 8;
    };
  }

  static Predicate<Color> hueOf(int rgb) {
    return hue(360 * Color.RGBtoHSB(rgb >> 16, rgb >> 8 & 255, rgb & 255, null)[0]);
  }

  static Predicate<Color> near(int rgb, int tolerance) {
    var wanted = new Color(rgb);
    return colour ->
        Math.abs(colour.getRed() - wanted.getRed()) <= tolerance
            && Math.abs(colour.getGreen() - wanted.getGreen()) <= tolerance
            && Math.abs(colour.getBlue() - wanted.getBlue()) <= tolerance;
  }

  Shot within(Rectangle box) {
    return new Shot(image.getSubimage(box.x, box.y, box.width, box.height));
  }

  /** Returns the old pane, without the divider. */
  Shot left() {
    return within(new Rectangle(2, 0, image.getWidth() / 2 - 4, image.getHeight()));
  }

  Shot right() {
    int half = image.getWidth() / 2;
    return within(new Rectangle(half + 2, 0, half - 4, image.getHeight()));
  }

  Point middle() {
    return new Point(image.getWidth() / 2, image.getHeight() / 2);
  }

  Color at(Point point) {
    return new Color(image.getRGB(point.x, point.y));
  }

  private List<Point> points(Predicate<Color> wanted) {
    int width = image.getWidth();
    return IntStream.range(0, width * image.getHeight())
        .mapToObj(at -> new Point(at % width, at / width))
        .filter(point -> wanted.test(at(point)))
        .toList();
  }

  int count(Predicate<Color> wanted) {
    return points(wanted).size();
  }

  /** Returns the box around the pixels that match, of which there must be some. */
  Rectangle box(Predicate<Color> wanted) {
    List<Point> points = points(wanted);
    assertFalse(points.isEmpty(), "no pixel has the colour");
    var box = new Rectangle(points.get(0));
    points.forEach(box::add);
    return box;
  }

  Point centreOf(Predicate<Color> wanted) {
    Rectangle box = box(wanted);
    return new Point((int) box.getCenterX(), (int) box.getCenterY());
  }

  Shot assertHas(int least, Predicate<Color> wanted) {
    int count = count(wanted);
    assertTrue(count >= least, () -> "only " + count + " pixels have the colour, not " + least);
    return this;
  }

  /** A few pixels of any hue arise where two colours meet. */
  Shot assertLacks(Predicate<Color> unwanted) {
    int count = count(unwanted);
    assertTrue(count < 20, () -> count + " pixels have the colour");
    return this;
  }

  /** Returns how many pixels are clearly not those of a picture as large. */
  int differences(Shot other) {
    int width = image.getWidth();
    return (int)
        IntStream.range(0, width * image.getHeight())
            .mapToObj(at -> new Point(at % width, at / width))
            .filter(at -> !near(other.at(at).getRGB(), 12).test(at(at)))
            .count();
  }
}
