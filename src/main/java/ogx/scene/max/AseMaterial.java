package ogx.scene.max;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A {@code *MATERIAL} or {@code *SUBMATERIAL}. */
final class AseMaterial {
  final NavigableMap<Integer, AseMaterial> children = new TreeMap<>();
  final Place place;
  String name = "";
  String type = "";

  private final Map<String, Vector3dc> colours = new HashMap<>();
  private final Map<String, Double> amounts = new HashMap<>();
  private final List<AseMap> maps = new ArrayList<>();
  private int slots;
  private boolean twoSided;
  private boolean wire;

  AseMaterial(AseBlocks blocks) {
    place = blocks.words.place();
    blocks.block(key -> read(key, blocks));
  }

  private void read(String key, AseBlocks blocks) {
    switch (key) {
      case "MATERIAL_NAME" -> name = blocks.words.quoted();
      case "MATERIAL_CLASS" -> type = blocks.words.quoted();
      case "MATERIAL_AMBIENT", "MATERIAL_DIFFUSE", "MATERIAL_SPECULAR" ->
          colours.put(key, blocks.vector());
      case "MATERIAL_SHINE",
          "MATERIAL_SHINESTRENGTH",
          "MATERIAL_TRANSPARENCY",
          "MATERIAL_SELFILLUM" ->
          amounts.put(key, blocks.words.numberOrZero());
      case "MATERIAL_TWOSIDED" -> twoSided = true;
      case "MATERIAL_WIRE" -> wire = true;
      case "NUMSUBMTLS" -> slots = blocks.words.integer();
      case "SUBMATERIAL" ->
          children.put(Math.max(0, blocks.words.integer()), new AseMaterial(blocks));
      default -> {
        if (key.startsWith("MAP_")) {
          maps.add(new AseMap(key, blocks));
        }
      }
    }
  }

  /** Returns how many slots a Multi/Sub-Object has. Empty ones are counted but not written. */
  int childCount() {
    return Math.max(slots, Math.max(children.lastKey(), children.lastKey() + 1));
  }

  boolean isShell() {
    return type.toLowerCase(Locale.ROOT).contains("shell");
  }

  /** Class names are translated and other exporters make up their own, so Multi is the default. */
  boolean isMixture() {
    return List.of("Blend", "Composite", "Double Sided", "Top/Bottom", "Morpher").contains(type);
  }

  /**
   * Returns it as a plain material.
   *
   * @param original the other side of the Shell whose baked side this is
   * @param bakedChannel what the maps that baking added use, where the file does not say
   */
  SceneMaterial build(@Nullable AseMaterial original, int bakedChannel, Diagnostics diagnostics) {
    var material = new SceneMaterial(name);
    material.ambient = colours.get("MATERIAL_AMBIENT");
    material.diffuse = colours.getOrDefault("MATERIAL_DIFFUSE", material.diffuse);
    material.specular = colours.getOrDefault("MATERIAL_SPECULAR", new Vector3d());
    material.opacity = 1 - amount("MATERIAL_TRANSPARENCY");
    material.twoSided = twoSided;
    StandardMaterial.shade(
        material,
        amount("MATERIAL_SHINE"),
        amount("MATERIAL_SHINESTRENGTH"),
        amount("MATERIAL_SELFILLUM"));
    if (wire) {
      material.unsupported.add("wireframe display");
    }
    for (AseMap map : maps) {
      Slot slot = map.slot();
      if (slot != null) {
        map.addTo(
            material,
            slot,
            TextureMap.Blend.MULTIPLY,
            path -> {
              boolean baked = original != null && bakedChannel > 0 && !original.uses(path);
              if (baked) {
                diagnostics.note(
                    SceneCode.SCENE_DATA_GUESSED,
                    place,
                    "baked map `"
                        + path
                        + "` is taken to use the last map channel, "
                        + (bakedChannel + 1));
              }
              return baked ? bakedChannel : 0;
            });
      } else if (!repeatsDiffuse(map)) {
        material.unsupported.add(map.describe());
      }
    }
    return material;
  }

  /** Max locks the ambient map to the diffuse one, which is what Ogre does anyway. */
  private boolean repeatsDiffuse(AseMap map) {
    return map.key.equals("MAP_AMBIENT")
        && maps.stream().anyMatch(other -> other.slot() == Slot.DIFFUSE && other.uses(map.bitmap));
  }

  private boolean uses(String bitmap) {
    return maps.stream().anyMatch(map -> map.uses(bitmap))
        || children.values().stream().anyMatch(child -> child.uses(bitmap));
  }

  private double amount(String key) {
    return amounts.getOrDefault(key, 0.0);
  }
}
