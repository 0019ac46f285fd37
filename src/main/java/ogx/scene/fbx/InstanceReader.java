package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import ogx.scene.Instance;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.Skin;
import ogx.scene.TextureMap;
import ogx.scene.fbx.DeformerReader.Slider;
import org.joml.Matrix4dc;

/** Puts together what a model shows: meshes, each read once, with materials and deformers. */
final class InstanceReader {
  private static final List<String> CURVED =
      List.of("Nurb", "NurbsSurface", "TrimNurbsSurface", "NurbsCurve", "Patch", "Line", "Subdiv");

  /** The sliders of each instance that has any, in the order of its mesh's channels. */
  final IdentityHashMap<Instance, List<Slider>> sliders = new IdentityHashMap<>();

  private record Geometry(SceneMesh mesh, List<Slider> sliders) {}

  private final ObjectGraph document;
  private final NodeTree tree;
  private final MaterialReader materials;
  private final Map<FbxObject, Geometry> geometries = new HashMap<>();

  /** In version 6100, the first model that names each geometry. */
  private final Map<String, FbxObject> firstUsers = new HashMap<>();

  InstanceReader(ObjectGraph document, NodeTree tree) {
    this.document = document;
    this.tree = tree;
    this.materials = new MaterialReader(document);
    for (FbxObject model : document.all("Model")) {
      if (model.element.has("Vertices") && model.element.has("NodeAttributeName")) {
        firstUsers.putIfAbsent(model.element.child("NodeAttributeName").text(0), model);
      }
    }
  }

  List<Instance> read(FbxObject model, Matrix4dc world) {
    if (CURVED.contains(model.subtype)) {
      document.leftOut(
          model.place(),
          "`" + model.name + "` is a " + model.subtype + " object, and is left out",
          "convert it to polygons before exporting");
    }
    var owners = new ArrayList<>(model.sources("Geometry").stream().distinct().toList());
    owners.add(inlineOwner(model));
    owners.removeIf(owner -> !owner.element.has("PolygonVertexIndex"));
    return owners.stream().map(owner -> instance(model, owner, world)).toList();
  }

  /** Version 6100 repeats a shared mesh in each model, but connects its skin to the first only. */
  private FbxObject inlineOwner(FbxObject model) {
    FbxObject first = firstUsers.get(model.element.child("NodeAttributeName").text(0));
    if (first == null || !model.element.has("Vertices")) {
      return first == null ? model : first;
    }
    boolean same =
        model.sources("Deformer").isEmpty()
            && !model.element.has("Shape")
            && Arrays.equals(
                first.element.child("Vertices").doubles(),
                model.element.child("Vertices").doubles());
    return same ? first : model;
  }

  private Instance instance(FbxObject model, FbxObject owner, Matrix4dc world) {
    boolean isRepeat = geometries.containsKey(owner);
    Geometry geometry;
    List<SceneMaterial> used;
    if (MaterialReader.hasFaceTextures(model, owner)) {
      // Its faces are renumbered for this model's textures, so it cannot be shared.
      geometry = geometry(model, owner, List.of());
      used = materials.withFaceTextures(model, owner, geometry.mesh);
    } else {
      used = materials.of(model, owner);
      geometry = geometries.computeIfAbsent(owner, unused -> geometry(model, owner, used));
    }
    Matrix4dc geometric = LocalTransform.geometric(model.properties::vector);
    Skin skin =
        new DeformerReader(document, model, owner, geometry.mesh.controlPointCount())
            .skin(tree, world, geometric);
    if (skin != null && isRepeat) {
      document.leftOut(
          model.place(),
          "`"
              + model.name
              + "` shares a skinned mesh, so it follows the same bones and its own placement is left out",
          "make it a copy with its own skin");
    }
    double[] weights =
        geometry.sliders.stream().mapToDouble(slider -> slider.savedPercent() / 100).toArray();
    var instance = new Instance(geometry.mesh, geometric, used, skin, weights);
    if (weights.length > 0) {
      sliders.put(instance, geometry.sliders);
    }
    return instance;
  }

  private Geometry geometry(FbxObject model, FbxObject owner, List<SceneMaterial> used) {
    String tangentUvSet =
        used.stream()
            .flatMap(material -> material.maps.stream())
            .filter(map -> map.slot == TextureMap.Slot.NORMAL)
            .map(map -> map.uvSetName)
            .findFirst()
            .orElse("");
    SceneMesh mesh =
        FbxMeshReader.read(
            document, owner, owner.name.isEmpty() ? model.name : owner.name, tangentUvSet);
    List<Slider> found =
        new DeformerReader(document, model, owner, mesh.controlPointCount()).sliders();
    found.forEach(slider -> mesh.blendChannels.add(slider.channel()));
    if (!owner.sources("Deformer", "VertexCacheDeformer").isEmpty()) {
      document.leftOut(
          owner.place(),
          "the point cache of `" + model.name + "` is left out",
          "animate it with bones or blend shapes");
    }
    return new Geometry(mesh, found);
  }
}
