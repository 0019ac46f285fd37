package ogx.scene.collada;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import ogx.scene.SceneFiles;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import ogx.scene.TextureMap.Wrap;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads a {@code <material>} from the common profile of its effect. */
final class ColladaEffect {
  private static final List<String> SHADERS = List.of("phong", "blinn", "lambert", "constant");

  /** The weights of red, green and blue in brightness, as the specification gives them. */
  private static final Vector3dc LUMINANCE = new Vector3d(0.212671, 0.715160, 0.072169);

  private final ColladaDocument document;
  private final Function<String, Optional<byte[]>> packedImages;
  private final String name;
  private final ColladaElement effect;
  private final ColladaElement shader;
  private final Map<String, ColladaElement> parameters = new HashMap<>();
  private final Set<String> uvNames = new HashSet<>();

  ColladaEffect(
      ColladaDocument document,
      ColladaElement material,
      Function<String, Optional<byte[]>> packedImages) {
    this.document = document;
    this.packedImages = packedImages;
    name = material.name();
    ColladaElement use = material.child("instance_effect");
    effect = document.follow(use, "url", "effect");
    ColladaElement profile = effect.child("profile_COMMON");
    shader =
        profile.child("technique").children.stream()
            .filter(child -> SHADERS.contains(child.tag))
            .findFirst()
            .orElse(ColladaElement.ABSENT);
    // A later one wins: the inner scope over the outer, and the material over its effect.
    Stream.concat(effect.children("newparam").stream(), profile.descendants("newparam").stream())
        .forEach(parameter -> parameters.put(parameter.get("sid"), parameter));
    use.children("setparam").forEach(parameter -> parameters.put(parameter.get("ref"), parameter));
    effect.descendants("texture").forEach(texture -> uvNames.add(texture.get("texcoord")));
    document.spend(parameters.size() + (long) uvNames.size(), material);
  }

  /** Returns the names by which its textures ask for UV sets. */
  Set<String> uvNames() {
    return uvNames;
  }

  /** Returns the material, given the UV channel of each of {@link #uvNames}. */
  SceneMaterial build(Map<String, Integer> channels) {
    var material = new SceneMaterial(name);
    if (effect.exists() && !shader.exists()) {
      material.unsupported.add("effect without a common shader");
    }
    material.unlit = shader.tag.equals("constant");
    // A constant surface shows only its emission.
    String surface = material.unlit && !shader.child("diffuse").exists() ? "emission" : "diffuse";
    colour(surface).ifPresent(colour -> material.diffuse = colour);
    addMaps(material, Slot.DIFFUSE, shader.child(surface), channels);
    if (!material.unlit) {
      material.ambient = colour("ambient").orElse(null);
      material.emissive = colour("emission").orElse(new Vector3d());
      material.shininess = document.number(value("shininess"), 0);
      if (material.shininess > 0 && !shader.tag.equals("lambert")) {
        material.specular = colour("specular").orElse(new Vector3d());
      }
      addMaps(material, Slot.SPECULAR, shader.child("specular"), channels);
      addMaps(material, Slot.EMISSIVE, shader.child("emission"), channels);
      addMaps(material, Slot.LIGHT, shader.child("ambient"), channels);
    }
    addMaps(material, Slot.OPACITY, shader.child("transparent"), channels);
    material.opacity = opacity();
    // Exporters agree on these two, although the specification has neither.
    material.twoSided =
        effect.descendants("double_sided").stream().anyMatch(flag -> isSet(flag, false));
    ColladaElement bump = effect.descendant("bump");
    if (!bump.get("bumptype").equals("HEIGHTFIELD")) {
      addMaps(material, Slot.NORMAL, bump, channels);
    }
    for (ColladaElement texture : effect.descendants("texture")) {
      String path = path(image(texture));
      if (material.maps.stream().noneMatch(map -> map.path.equals(path))) {
        material.unsupported.add(
            "map "
                + (path.isEmpty()
                    ? "`" + texture.get("texture") + "`, which names no image"
                    : path));
      }
    }
    return material;
  }

  /** Returns the element that holds a property's numbers, which may be in a parameter. */
  private ColladaElement value(String property) {
    ColladaElement holder = shader.child(property);
    if (holder.child("param").exists()) {
      holder = parameter(holder.child("param").get("ref"));
      if (!holder.exists()) {
        document.dropped(
            shader.child(property),
            "the " + property + " of `" + name + "` names a parameter that does not exist");
      }
    }
    return holder.children.stream()
        .filter(child -> child.tag.equals("color") || child.tag.startsWith("float"))
        .findFirst()
        .orElse(ColladaElement.ABSENT);
  }

  private ColladaElement parameter(String sid) {
    return parameters.getOrDefault(sid, ColladaElement.ABSENT);
  }

  private Optional<Vector3d> colour(String property) {
    double[] channels = document.numbers(value(property));
    return channels.length == 0
        ? Optional.empty()
        : Optional.of(channels.length < 3 ? new Vector3d(channels[0]) : new Vector3d(channels));
  }

  private double opacity() {
    String mode = shader.child("transparent").get("opaque");
    double[] filter = document.numbers(value("transparent"));
    double amount = document.number(value("transparency"), 1);
    if (mode.startsWith("RGB") && filter.length >= 3) {
      amount *= LUMINANCE.dot(new Vector3d(filter));
    } else if (filter.length >= 4) {
      amount *= filter[3];
    } else if (shader.child("transparent", "texture").exists() && mode.endsWith("ZERO")) {
      return 1;
    }
    double opacity = mode.endsWith("ZERO") ? 1 - amount : amount;
    if (opacity < 1e-6) {
      document.guessed(
          shader,
          "material `"
              + name
              + "` would be invisible, and is taken to be opaque, as many Collada exporters invert transparency");
      return 1;
    }
    return Math.min(1, opacity);
  }

  private void addMaps(
      SceneMaterial material, Slot slot, ColladaElement property, Map<String, Integer> channels) {
    for (ColladaElement texture : property.children("texture")) {
      document.spend(1L + material.maps.size(), texture);
      ColladaElement image = image(texture);
      String path = path(image);
      // The ambient map often repeats the diffuse one, which is what Ogre does anyway.
      if (path.isEmpty()
          || (slot == Slot.LIGHT
              && material.maps.stream().anyMatch(map -> map.path.equals(path)))) {
        continue;
      }
      var map = new TextureMap(slot, path);
      map.embedded = embedded(image).or(() -> packedImages.apply(path)).orElse(null);
      map.uvChannel = channels.getOrDefault(texture.get("texcoord"), 0);
      map.wrapU = wrap(texture, "wrap_s", "U");
      map.wrapV = wrap(texture, "wrap_t", "V");
      map.transform = placement(texture);
      if (texture.descendant("blend_mode").value().equals("ADD")
          && material.maps.stream().anyMatch(below -> below.slot == slot)) {
        map.blend = TextureMap.Blend.ADD;
      }
      material.maps.add(map);
    }
  }

  private ColladaElement sampler(ColladaElement texture) {
    return parameter(texture.get("texture")).child("sampler2D");
  }

  /**
   * Goes through a sampler and, in version 1.4, a surface. Many exporters name the image itself.
   */
  private ColladaElement image(ColladaElement texture) {
    ColladaElement sampler = sampler(texture);
    String source = sampler.child("source").value();
    return document
        .find("image", parameter(source).child("surface", "init_from").value())
        .or(document.find("image", sampler.child("instance_image").get("url")))
        .or(document.find("image", source))
        .or(document.find("image", texture.get("texture")));
  }

  private static String path(ColladaElement image) {
    ColladaElement origin = image.child("init_from");
    if (hex(image).exists()) {
      String format = hex(image).get("format") + image.get("format");
      return image.name() + "." + (format.isEmpty() ? "png" : format.toLowerCase(Locale.ROOT));
    }
    // What is left of `file:///C:/a.png` or `file://a.png` is a path as its author had it.
    return SceneFiles.unescape(
        origin.child("ref").or(origin).value().replaceFirst("^file:(//)?(/(?=\\w:))?", ""));
  }

  private static ColladaElement hex(ColladaElement image) {
    return image.child("data").or(image.child("init_from", "hex"));
  }

  private Optional<byte[]> embedded(ColladaElement image) {
    ColladaElement hex = hex(image);
    document.spend(hex.text.length(), image);
    try {
      return hex.exists()
          ? Optional.of(HexFormat.of().parseHex(hex.text.replaceAll("\\s+", "")))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      throw document.malformed(hex, "the data of image `" + image.name() + "` is not hexadecimal");
    }
  }

  /** Takes Maya's flags, which 3ds Max writes too, before the sampler's mode. */
  private Wrap wrap(ColladaElement texture, String mode, String axis) {
    String stated = sampler(texture).child(mode).value();
    if (isSet(texture.descendant("mirror" + axis), stated.startsWith("MIRROR"))) {
      return Wrap.MIRROR;
    }
    boolean clamps = stated.equals("CLAMP") || stated.equals("BORDER");
    return isSet(texture.descendant("wrap" + axis), !clamps) ? Wrap.REPEAT : Wrap.CLAMP;
  }

  /** Reads Maya's placement, which turns about the image's centre. */
  private Matrix3x2d placement(ColladaElement texture) {
    double angle = Math.toRadians(document.number(texture.descendant("rotateUV"), 0));
    double sine = StrictMath.sin(angle);
    double cosine = StrictMath.cos(angle);
    return new Matrix3x2d()
        .translate(
            document.number(texture.descendant("offsetU"), 0),
            document.number(texture.descendant("offsetV"), 0))
        .scale(
            document.number(texture.descendant("repeatU"), 1),
            document.number(texture.descendant("repeatV"), 1))
        .translate(0.5, 0.5)
        .mul(new Matrix3x2d(cosine, -sine, sine, cosine, 0, 0))
        .translate(-0.5, -0.5);
  }

  private static boolean isSet(ColladaElement flag, boolean otherwise) {
    return flag.exists()
        ? flag.value().equals("1") || flag.value().equalsIgnoreCase("true")
        : otherwise;
  }
}
