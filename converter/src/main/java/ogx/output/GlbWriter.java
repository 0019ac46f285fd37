package ogx.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Builds the glTF of a mesh. Each set of vertices becomes a node with a mesh of its own, because
 * Ogre's poses and morph tracks, like glTF's targets and weights, belong to one such set.
 */
final class GlbWriter {
  /** glTF's modes for points, lines and triangles, by their number of corners. */
  private static final int[] MODES = {-1, 0, 1, 4};

  private record Drawn(int subMesh, Primitives primitives, FlatMaterial surface) {}

  private final Mesh mesh;
  private final Companions companions;
  private final Glb glb;
  private final GlbMaterials materials;
  private final JsonObject scene = new JsonObject();

  /** A skeletal and a vertex animation of one name play together in Ogre, so they are one here. */
  private final Map<String, JsonObject> animations = new LinkedHashMap<>();

  private GlbWriter(Mesh mesh, Companions companions) {
    this.mesh = mesh;
    this.companions = companions;
    this.glb = new Glb(companions.place());
    this.materials = new GlbMaterials(glb, companions);
  }

  static Glb build(Mesh mesh, Companions companions) throws IOException {
    return new GlbWriter(mesh, companions).build();
  }

  private Glb build() throws IOException {
    glb.root.put("scene", glb.root.append("scenes", scene.put("name", companions.meshName())));
    Optional<GlbSkin> skin =
        companions
            .skeleton(mesh)
            .filter(skeleton -> !skeleton.bones().isEmpty())
            .map(skeleton -> new GlbSkin(glb, skeleton, companions));
    skin.ifPresent(
        bones -> {
          scene.append("nodes", bones.addNodes());
          bones.addAnimations(this::animation);
        });
    for (VertexSet set : VertexSets.of(mesh)) {
      addNode(set, skin);
    }
    if (!glb.root.has("meshes")) {
      throw Primitives.nothingToConvert(companions);
    }
    mesh.animations().forEach(animation -> animation(animation.name()));
    animations.forEach(
        (name, animation) -> {
          if (animation.has("channels")) {
            glb.root.append("animations", animation);
          } else {
            companions.lost("the animation `" + name + "` is left out, as it moves nothing");
          }
        });
    if (!VertexSets.levels(mesh).isEmpty()) {
      companions.leftOut("only the full level of detail is written");
    }
    return glb;
  }

  private JsonObject animation(String name) {
    return animations.computeIfAbsent(name, unused -> new JsonObject().put("name", name));
  }

  private void addNode(VertexSet set, Optional<GlbSkin> skin) throws IOException {
    var drawn = new ArrayList<Drawn>();
    for (SubMeshLevels part : set.parts()) {
      Optional<Primitives> primitives = Primitives.of(mesh, part.index(), companions);
      if (primitives.isPresent()) {
        drawn.add(
            new Drawn(part.index(), primitives.get(), FlatMaterial.of(part.subMesh(), companions)));
      }
    }
    if (drawn.isEmpty()) {
      return;
    }
    int first = drawn.get(0).subMesh;
    String name =
        drawn.size() > 1
            ? companions.meshName()
            : mesh.nameOf(first)
                .orElse(companions.meshName() + (mesh.subMeshes().size() > 1 ? "_" + first : ""));
    var node = new JsonObject().put("name", name);
    int nodeIndex = glb.root.append("nodes", node);
    scene.append("nodes", nodeIndex);

    UnitDirections directions = UnitDirections.of(set.geometry(), companions);
    List<Attribute> uvSets =
        set.geometry().attributes().stream()
            .filter(column -> column.semantic() == Semantic.TEXCOORD)
            .sorted(Comparator.comparingInt(Attribute::set))
            .toList();
    JsonObject attributes = attributes(set.geometry(), directions, uvSets);
    addColours(
        set.geometry(),
        drawn.stream().anyMatch(part -> part.surface.showsVertexColours()),
        attributes);
    skin.ifPresent(bones -> bones.bind(set, node, attributes));

    var shape = new JsonObject().put("name", name);
    var morphs = new GlbMorphs(glb, set, directions.normals(), companions);
    List<JsonObject> targets = morphs.addTargets(mesh.animations(), shape);
    morphs.addAnimations(mesh.animations(), nodeIndex, this::animation);
    for (Drawn part : drawn) {
      var primitive =
          new JsonObject()
              .put("attributes", attributes)
              .put("indices", glb.indices(part.primitives.indices()))
              .put("mode", MODES[part.primitives.corners()]);
      primitive.put(
          "material", materials.add(part.surface, uvSets.stream().map(Attribute::set).toList()));
      targets.forEach(target -> primitive.append("targets", target));
      mesh.nameOf(part.subMesh).ifPresent(own -> primitive.object("extras").put("name", own));
      shape.append("primitives", primitive);
    }
    node.put("mesh", glb.root.append("meshes", shape));
  }

  private JsonObject attributes(
      Geometry geometry, UnitDirections directions, List<Attribute> uvSets) {
    var attributes = new JsonObject().put("POSITION", glb.positions(geometry.positions()));
    if (directions.normals().length > 0) {
      attributes.put("NORMAL", glb.attribute(directions.normals(), 3));
    }
    if (directions.tangents().length > 0) {
      attributes.put("TANGENT", glb.attribute(directions.tangents(), 4));
    }
    for (int i = 0; i < uvSets.size(); i++) {
      Attribute column = uvSets.get(i);
      attributes.put("TEXCOORD_" + i, glb.attribute(finite(column, 2), 2));
      if (column.type().components() > 2) {
        companions.lost("only the first two numbers of " + column + " are written");
      }
    }
    return attributes;
  }

  /** glTF always multiplies by COLOR_0, so colours that Ogre would not show get another name. */
  private void addColours(Geometry geometry, boolean shown, JsonObject attributes) {
    for (Attribute column : geometry.attributes()) {
      if (column.semantic() == Semantic.DIFFUSE || column.semantic() == Semantic.SPECULAR) {
        float[] colours = finite(column, column.type().components() < 4 ? 3 : 4);
        for (int i = 0; i < colours.length; i++) {
          colours[i] = Math.max(0, Math.min(1, colours[i]));
        }
        boolean isMain =
            shown && column.semantic() == Semantic.DIFFUSE && !attributes.has("COLOR_0");
        attributes.put(
            isMain ? "COLOR_0" : "_" + column.semantic() + "_" + column.set(),
            glb.attribute(colours, colours.length / geometry.vertexCount()));
      }
    }
  }

  private float[] finite(Attribute column, int components) {
    float[] values = column.toFloats(components);
    for (int i = 0; i < values.length; i++) {
      if (!Float.isFinite(values[i])) {
        values[i] = 0;
        companions.lost("a number of " + column + " is not finite, and is written as 0");
      }
    }
    return values;
  }
}
