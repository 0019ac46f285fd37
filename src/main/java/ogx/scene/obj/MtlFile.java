package ogx.scene.obj;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.scene.SceneFiles;
import ogx.scene.SceneMaterial;
import ogx.scene.TextCursor;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads one MTL file, with the PBR statements that Blender and others add. */
final class MtlFile {
  private static final Pattern NORMAL_MAP_NAME =
      Pattern.compile("(?i)normal|[_-](n|nm|nor|norm|nrm|ddn)\\.\\w+$");

  /** The {@code Tr} of a material that has no {@code d}. */
  private record Transparency(SceneMaterial material, double value, Place place) {}

  private final List<Transparency> transparencies = new ArrayList<>();
  private final Path obj;
  private final Path file;
  private final TextCursor words;
  private final Diagnostics diagnostics;
  private SceneMaterial material = new SceneMaterial("");
  private boolean fromBlender;
  private @Nullable Transparency transparency;
  private boolean hasDissolve;
  private boolean hasHighlights = true;
  private String ambientMap = "";

  MtlFile(Path obj, Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    this.obj = obj;
    this.file = file;
    this.words = new TextCursor(file, charset, diagnostics);
    this.diagnostics = diagnostics;
  }

  List<SceneMaterial> read() throws IOException {
    List<SceneMaterial> materials = new ArrayList<>();
    for (; !words.atEndOfFile(); words.nextLine()) {
      if (words.peek() == '#') {
        fromBlender |= words.rest().startsWith("# Blender");
        continue;
      }
      String keyword = words.word().toLowerCase(Locale.ROOT);
      if (keyword.equals("newmtl")) {
        finish();
        material = new SceneMaterial(ObjFile.name(words));
        materials.add(material);
      } else if (keyword.startsWith("map_")
          || List.of("bump", "norm", "disp", "decal", "refl").contains(keyword)) {
        map(keyword);
      } else if (words.hasWord()) {
        property(keyword);
      }
    }
    finish();
    applyTransparencies();
    return materials;
  }

  /**
   * {@code Tr} is the opposite of opacity, but MeshLab and others write opacity there. They are
   * known by a 1, which would hide the surface, in a file that never writes 0.
   */
  private void applyTransparencies() {
    boolean meansOpacity =
        transparencies.stream().anyMatch(tr -> tr.value() >= 1)
            && transparencies.stream().noneMatch(tr -> tr.value() <= 0);
    for (Transparency tr : transparencies) {
      tr.material().opacity = meansOpacity ? tr.value() : 1 - tr.value();
      if (meansOpacity || tr.value() >= 1) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_GUESSED,
            tr.place(),
            "the `Tr` of material `"
                + tr.material().name
                + (meansOpacity
                    ? "` is taken for its opacity, since this file's `Tr 1` would hide a surface"
                    : "` makes it invisible"),
            "give its opacity with `d`, where 1 is opaque");
      }
    }
  }

  private void finish() {
    if (transparency != null && !hasDissolve) {
      transparencies.add(transparency);
    }
    transparency = null;
    if (!hasHighlights) {
      material.specular = new Vector3d();
    }
    // 3ds Max repeats the diffuse map as the ambient one, which is what Ogre does anyway.
    if (!ambientMap.isEmpty()
        && material.maps.stream().noneMatch(map -> map.path.equals(ambientMap))) {
      material.unsupported.add("ambient map " + ambientMap);
    }
    hasDissolve = false;
    hasHighlights = true;
    ambientMap = "";
  }

  private void property(String keyword) {
    if (keyword.equals("d") && !words.hasNumber()) {
      material.unsupported.add("dissolve option " + words.word());
    }
    if (!words.hasNumber()) {
      material.unsupported.add("`" + keyword + " " + words.rest() + "`");
      return;
    }
    switch (keyword) {
      // Blender has no ambient colour, and writes white or its metalness here.
      case "ka" -> material.ambient = fromBlender ? null : colour();
      case "kd" -> material.diffuse = colour();
      case "ks" -> material.specular = colour();
      case "ke" -> material.emissive = colour();
      case "ns" -> material.shininess = words.numberOrZero();
      case "d" -> {
        material.opacity = words.numberOrZero();
        hasDissolve = true;
      }
      case "tr" -> transparency = new Transparency(material, words.numberOrZero(), words.place());
      case "illum" -> hasHighlights = words.numberOrZero() >= 2;
      case "pr" -> {
        material.roughness = words.numberOrZero();
        material.metalRoughness = true;
      }
      case "pm" -> {
        material.metalness = words.numberOrZero();
        material.metalRoughness = true;
      }
      case "ps" -> unsupportedUnlessZero("sheen");
      case "pc" -> unsupportedUnlessZero("clear coat");
      case "aniso" -> unsupportedUnlessZero("anisotropy");
      // Ni, Tf and the like only matter to a ray tracer, and exporters write them by habit.
      default -> {}
    }
  }

  private void unsupportedUnlessZero(String what) {
    if (words.numberOrZero() != 0) {
      material.unsupported.add(what);
    }
  }

  private Vector3d colour() {
    double red = words.numberOrZero();
    double green = words.hasNumber() ? words.numberOrZero() : red;
    return new Vector3d(red, green, words.hasNumber() ? words.numberOrZero() : green);
  }

  private void map(String keyword) throws IOException {
    var statement = new MapStatement(ObjFile.name(words));
    if (statement.path.isEmpty()) {
      return;
    }
    String path = fromScene(statement.path);
    Slot slot =
        switch (keyword) {
          case "map_kd" -> Slot.DIFFUSE;
          case "map_ks" -> Slot.SPECULAR;
          case "map_ke", "map_emissive" -> Slot.EMISSIVE;
          case "map_d", "map_opacity" -> Slot.OPACITY;
          case "norm", "map_kn", "map_normal" -> Slot.NORMAL;
          case "map_ao" -> Slot.LIGHT;
          case "bump", "map_bump" -> isNormalMap(path) ? Slot.NORMAL : null;
          default -> null;
        };
    if (keyword.equals("map_ka")) {
      ambientMap = path;
    } else if (slot == null) {
      material.unsupported.add("`" + keyword + "` map " + path);
    } else {
      var map = new TextureMap(slot, path);
      map.transform =
          new Matrix3x2d()
              .translate(statement.offset[0], statement.offset[1])
              .scale(statement.scale[0], statement.scale[1]);
      map.wrapU = statement.clamp ? TextureMap.Wrap.CLAMP : TextureMap.Wrap.REPEAT;
      map.wrapV = map.wrapU;
      material.maps.removeIf(earlier -> earlier.slot == slot);
      material.maps.add(map);
    }
  }

  /** By the specification a bump map holds heights, but many programs put normals there. */
  private boolean isNormalMap(String path) {
    boolean named = NORMAL_MAP_NAME.matcher(path).find();
    if (named && !fromBlender) {
      diagnostics.note(
          SceneCode.SCENE_DATA_GUESSED,
          words.place(),
          "bump map `" + path + "` is taken for a normal map, by its name");
    }
    return named || fromBlender;
  }

  /** An image's path starts at the library, which need not lie beside the scene. */
  private String fromScene(String path) throws IOException {
    Path folder = obj.toAbsolutePath().resolveSibling("");
    if (folder.equals(file.toAbsolutePath().resolveSibling(""))) {
      return path;
    }
    return SceneFiles.find(file, path)
        .map(image -> folder.relativize(image.toAbsolutePath()).toString())
        .orElse(path);
  }
}
