package ogx.scene.max;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.UvSet;
import org.jspecify.annotations.Nullable;

/** The {@code *MATERIAL_LIST}, and which plain material a face ends up with. */
final class AseMaterials {
  /** A plain material, with the Shell's original side and the bake's channel if it is baked. */
  private record Choice(AseMaterial material, @Nullable AseMaterial original, int bakedChannel) {}

  private final Diagnostics diagnostics;
  private final Map<Integer, AseMaterial> list = new HashMap<>();
  private final Map<Choice, SceneMaterial> built = new HashMap<>();

  AseMaterials(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void read(AseBlocks blocks) {
    blocks.block(
        key -> {
          if (key.equals("MATERIAL")) {
            list.put(blocks.words.integer(), new AseMaterial(blocks));
          }
        });
  }

  /** Returns the materials that a mesh uses, and renumbers its material ids to suit. */
  List<SceneMaterial> assign(int reference, SceneMesh mesh, Place place) {
    AseMaterial root = list.get(reference);
    if (root == null) {
      diagnostics.warning(
          SceneCode.UNKNOWN_SCENE_MATERIAL,
          place,
          "`" + mesh.name + "` uses material " + reference + ", which the file does not have");
      return List.of();
    }
    int lastChannel = mesh.uvSets.stream().mapToInt(UvSet::channel).max().orElse(0);
    Map<SceneMaterial, Integer> used = new LinkedHashMap<>();
    Map<Integer, Integer> renumbered = new HashMap<>();
    int[] ids = Objects.requireNonNull(mesh.materialIds);
    for (int face = 0; face < ids.length; face++) {
      ids[face] =
          renumbered.computeIfAbsent(
              ids[face],
              id -> {
                SceneMaterial material =
                    built.computeIfAbsent(
                        choose(root, id, lastChannel),
                        choice ->
                            choice
                                .material()
                                .build(choice.original(), choice.bakedChannel(), diagnostics));
                return used.computeIfAbsent(material, unused -> used.size());
              });
    }
    return List.copyOf(used.keySet());
  }

  private Choice choose(AseMaterial root, int id, int lastChannel) {
    AseMaterial material = root;
    AseMaterial original = null;
    while (!material.children.isEmpty()) {
      int child = 0;
      if (material.isShell()) {
        original = material.children.firstEntry().getValue();
        child = material.children.lastKey();
      } else if (material.isMixture()) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            material.place,
            material.type + " material `" + material.name + "` is replaced by its first part");
        child = material.children.firstKey();
      } else {
        // Max wraps an id past the last sub-material round to the first.
        child = Math.floorMod(id, material.childCount());
      }
      AseMaterial next = material.children.get(child);
      if (next == null) {
        break;
      }
      material = next;
    }
    return new Choice(material, original, original == null ? 0 : lastChannel);
  }
}
