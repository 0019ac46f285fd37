package ogx.scene;

import ogx.appearance.ColourSpace;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A light. A white surface that faces it from a distance d shows {@code colour × power / (constant
 * + (d / reference)^decay)}. Lengths are in the world, whatever the node's scale.
 */
public final class SceneLight {
  /** What it shines from. */
  public enum Shape {
    POINT,
    DIRECTIONAL,
    SPOT,
    AREA
  }

  public final Shape shape;
  public Aim aim = Aim.MINUS_Z;

  /** What the numbers of its colour and power mean. */
  public ColourSpace space = ColourSpace.DISPLAY;

  public Vector3dc colour = new Vector3d(1);
  public double power = 1;
  public double reference = 1;

  /** 1 if it levels off near its source, and 0 if it grows without end. */
  public double constant;

  /** 1 or 2, or 0 for a light that has its power at any distance. */
  public int decay;

  /** Where it ends, or 0 if it does not. */
  public double range;

  /** The full angle, in radians, within which a spot has all its power. */
  public double innerAngle;

  public double outerAngle = Math.PI / 2;
  public boolean castsShadows = true;

  public SceneLight(Shape shape) {
    this.shape = shape;
  }

  /**
   * Sets the brightness in physical terms.
   *
   * @param irradiance watts on a square metre that faces it from one metre
   * @param metre in the scene's units
   */
  public void setIrradiance(double irradiance, double metre) {
    space = ColourSpace.LINEAR;
    power = irradiance / Math.PI;
    reference = metre;
    constant = 0;
    decay = shape == Shape.DIRECTIONAL ? 0 : 2;
  }

  /** Sets the brightness from what Blender calls a light's power, or a sun's strength. */
  public void setBlenderWatts(double watts, double metre) {
    setIrradiance(
        switch (shape) {
          case DIRECTIONAL -> watts;
          case AREA -> watts / Math.PI;
          case POINT, SPOT -> watts / (4 * Math.PI);
        },
        metre);
  }
}
