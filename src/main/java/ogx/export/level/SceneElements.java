package ogx.export.level;

import java.util.Locale;
import java.util.Map;
import ogx.appearance.ColourSpace;
import ogx.io.Floats;
import ogx.io.Names;
import ogx.scene.SceneCamera;
import ogx.scene.SceneLight;
import ogx.scene.SceneLight.Shape;
import ogx.schema.scene.Camera;
import ogx.schema.scene.Clipping;
import ogx.schema.scene.Colour;
import ogx.schema.scene.Light;
import ogx.schema.scene.LightAttenuation;
import ogx.schema.scene.LightRange;
import ogx.schema.scene.Property;
import ogx.schema.scene.UserData;

/**
 * Makes the dotScene elements of lights, cameras and properties.
 *
 * @param unit the length of the scene's unit in the output
 * @param space that in which the target multiplies lights and materials
 * @param forJme whether to use the words of jMonkeyEngine's loader
 */
public record SceneElements(double unit, ColourSpace space, double lightScale, boolean forJme) {
  /** Ogre's spot lights cannot cover a whole half space. */
  private static final double WIDEST_SPOT = Math.toRadians(170);

  /** A light with no range of its own ends where it has faded to this share of full brightness. */
  private static final double FAINTEST = 1e-3;

  private static final double DEFAULT_RANGE = 100_000;

  public Light light(SceneLight source) {
    var light = new Light();
    boolean spot = source.shape == Shape.SPOT || source.shape == Shape.AREA;
    light.setType(spot ? "spot" : source.shape == Shape.POINT ? "point" : "directional");
    light.setCastShadows(String.valueOf(source.castsShadows));
    var colour = new Colour();
    colour.setR(number(source.space.to(space, source.colour.x())));
    colour.setG(number(source.space.to(space, source.colour.y())));
    colour.setB(number(source.space.to(space, source.colour.z())));
    light.setColourDiffuse(colour);
    light.setColourSpecular(colour);
    if (spot) {
      boolean area = source.shape == Shape.AREA;
      double outer = area ? WIDEST_SPOT : Math.min(WIDEST_SPOT, source.outerAngle);
      var cone = new LightRange();
      cone.setInner(number(area ? 0 : Math.min(outer, source.innerAngle)));
      cone.setOuter(number(outer));
      cone.setFalloff("1");
      light.setLightRange(cone);
    }
    double power = source.power * lightScale;
    boolean fades = source.decay > 0 && power > 0;
    if (!fades) {
      light.setPowerScale(number(source.space.to(space, power)));
    }
    if (source.shape != Shape.DIRECTIONAL) {
      light.setLightAttenuation(
          fades ? fading(source, power) : attenuation(source, DEFAULT_RANGE, 0, 1));
    }
    return light;
  }

  /** The power goes into the attenuation, since the fixed-function pipeline has no power scale. */
  private LightAttenuation fading(SceneLight source, double power) {
    double full = unit * source.reference * StrictMath.pow(power, 1.0 / source.decay);
    double faded = full * StrictMath.pow(FAINTEST, -1.0 / source.decay);
    // What the screen shows is near to the square root of the light, so 1/d² appears as 1/d.
    int order =
        source.space == ColourSpace.LINEAR && space == ColourSpace.DISPLAY ? 1 : source.decay;
    LightAttenuation attenuation = attenuation(source, faded, order, StrictMath.pow(full, -order));
    attenuation.setConstant(number(source.constant / power));
    return attenuation;
  }

  private LightAttenuation attenuation(
      SceneLight source, double otherRange, int order, double factor) {
    var attenuation = new LightAttenuation();
    attenuation.setRange(number(source.range > 0 ? source.range * unit : otherRange));
    attenuation.setConstant(number(order == 0 ? factor : 0));
    attenuation.setLinear(number(order == 1 ? factor : 0));
    attenuation.setQuadratic(number(order == 2 ? factor : 0));
    return attenuation;
  }

  /** Ogre's loader sets neither the angle nor the height of the view, so a property has it too. */
  public Camera camera(SceneCamera source) {
    var camera = new Camera();
    if (source.orthographic()) {
      camera.setProjectionType(forJme ? "parallel" : "orthographic");
      camera.setUserData(userData(Map.of("ortho_height", source.height() * unit), forJme));
    } else {
      camera.setProjectionType("perspective");
      camera.setFov(number(source.height()));
      camera.setUserData(userData(Map.of("fov", source.height()), forJme));
    }
    if (source.aspect() > 0 && Double.isFinite(source.aspect())) {
      camera.setAspectRatio(number(source.aspect()));
    }
    double far = Math.max(0, source.far() * unit);
    double near = source.near() * unit;
    var clipping = new Clipping();
    // Ogre throws for a near plane at 0, and takes a far one there as none.
    clipping.setNear(
        number(
            near > 1e-30 && near < 1e30 ? near : far > 1e-20 && far < 1e30 ? far / 10_000 : 0.1));
    clipping.setFar(number(far == 0 && forJme ? DEFAULT_RANGE : far));
    camera.setClipping(clipping);
    return camera;
  }

  public static UserData userData(Map<String, Object> properties, boolean forJme) {
    var data = new UserData();
    properties.forEach(
        (name, value) -> {
          String type =
              value instanceof Boolean
                  ? "bool"
                  : value instanceof Integer
                      ? "int"
                      : value instanceof Double ? "float" : forJme ? "string" : "str";
          var property = new Property();
          property.setName(xmlText(name));
          property.setType(forJme ? type.toUpperCase(Locale.ROOT) : type);
          property.setData(value instanceof Double real ? number(real) : xmlText(value.toString()));
          data.getProperty().add(property);
        });
    return data;
  }

  /** Spells out what XML 1.0 cannot hold. Tabs and line ends it can, as references. */
  public static String xmlText(String text) {
    var fit = new StringBuilder();
    text.codePoints()
        .forEach(
            point ->
                fit.append(
                    point == '\t' || point == '\n' || point == '\r'
                        ? Character.toString(point)
                        : point == 0xFFFE || point == 0xFFFF
                            ? "_"
                            : Names.printable(Character.toString(point))));
    return fit.toString();
  }

  private static String number(double value) {
    return Floats.format(Float.isFinite((float) value) ? (float) value : 0);
  }
}
