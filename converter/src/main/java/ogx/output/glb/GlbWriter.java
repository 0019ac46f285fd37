package ogx.output.glb;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.appearance.ColourSpace;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.output.base.Companions;
import ogx.output.base.Primitives;
import ogx.output.base.SubMeshLook;
import ogx.output.base.UnitDirections;
import ogx.resource.ChangeSet;
import ogx.scene.ReturnMarks;

/**
 * Builds the glTF of a mesh. Each set of vertices becomes a node with a mesh of its own, because
 * Ogre's poses and morph tracks, like glTF's targets and weights, belong to one such set.
 */
public final class GlbWriter {
  /** glTF's modes for points, lines and triangles, by their number of corners. */
  private static final int[] MODES = {-1, 0, 1, 4};

  private record Drawn(int subMesh, Primitives primitives, SubMeshLook surface) {}

  private final Mesh mesh;
  private final Companions companions;
  private final Glb glb;
  private final GlbMaterials materials;
  private final List<Integer> roots = new ArrayList<>();

  /** A skeletal and a vertex animation of one name play together in Ogre, so they are one here. */
  private final Map<String, GlbAnimation> animations = new LinkedHashMap<>();

  private GlbWriter(Mesh mesh, Companions companions) {
    this.mesh = mesh;
    this.companions = companions;
    this.glb = new Glb(companions.place());
    this.materials = new GlbMaterials(glb, companions);
  }

  /** Returns what writes the file. Every problem has been reported by then. */
  public static ChangeSet.Content build(Mesh mesh, Companions companions) throws IOException {
    return new GlbWriter(mesh, companions).build()::writeTo;
  }

  private Glb build() throws IOException {

    Optional<GlbSkin> skin =
        companions
            .skeleton(mesh)
            .filter(skeleton -> !skeleton.bones().isEmpty())
            .map(skeleton -> new GlbSkin(glb, skeleton, companions));
    skin.ifPresent(
        bones -> {
          roots.add(bones.addNodes());
          bones.addAnimations(this::animation);
        });
    for (VertexSet set : VertexSets.of(mesh)) {
      for (VertexSet own : keptApart(set)) {
        addNode(own, skin);
      }
    }
    if (!glb.hasMeshes()) {
      throw Primitives.nothingToConvert(companions);
    }
    mesh.animations().forEach(animation -> animation(animation.name()));
    animations.forEach(
        (name, channels) ->
            channels
                .named(name)
                .ifPresentOrElse(
                    glb.root::addAnimations,
                    () ->
                        companions.lost(
                            "the animation `" + name + "` is left out, as it moves nothing")));
    materials.finish();
    var scene = new Scene();
    scene.setName(companions.meshName());
    scene.setNodes(roots);
    glb.root.addScenes(scene);
    glb.root.setScene(0);
    if (!VertexSets.levels(mesh).isEmpty()) {
      companions.leftOut("only the full level of detail is written");
    }
    return glb;
  }

  /**
   * Gives each submesh of shared vertices a set of its own, unless materials alone tell them apart.
   * Within one object, Blender keeps no other border and no name.
   */
  private List<VertexSet> keptApart(VertexSet set) {
    List<SubMeshLevels> parts = set.parts();
    boolean toldApart =
        parts.stream().noneMatch(part -> mesh.nameOf(part.index()).isPresent())
            && parts.stream().map(part -> part.subMesh().material()).distinct().count()
                == parts.size();
    return parts.size() == 1 || toldApart
        ? List.of(set)
        : parts.stream().map(part -> set.withParts(List.of(part)).pruned()).toList();
  }

  private GlbAnimation animation(String name) {
    return animations.computeIfAbsent(name, unused -> new GlbAnimation());
  }

  private void addNode(VertexSet set, Optional<GlbSkin> skin) throws IOException {
    var drawn = new ArrayList<Drawn>();
    for (SubMeshLevels part : set.parts()) {
      Optional<Primitives> primitives =
          Primitives.of(part.subMesh(), set.geometry(), part.index(), companions);
      if (primitives.isPresent()) {
        drawn.add(
            new Drawn(part.index(), primitives.get(), SubMeshLook.of(part.subMesh(), companions)));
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
    var node = new Node();
    node.setName(name);
    int nodeIndex = glb.node(node);
    roots.add(nodeIndex);

    UnitDirections directions = UnitDirections.of(set.geometry(), companions);
    List<Attribute> uvSets =
        set.geometry().attributes().stream()
            .filter(column -> column.semantic() == Semantic.TEXCOORD)
            .sorted(Comparator.comparingInt(Attribute::set))
            .toList();
    Map<String, Integer> attributes = attributes(set.geometry(), directions, uvSets);
    addColours(
        set.geometry(),
        drawn.stream().anyMatch(part -> part.surface.appearance().vertexColours()),
        attributes);
    if (skin.isPresent() && skin.get().bind(set, attributes)) {
      node.setSkin(0);
    }

    var shape = new de.javagl.jgltf.impl.v2.Mesh();
    shape.setName(
        drawn.size() > 1
            ? name
            : new ReturnMarks.Origin(first, mesh.nameOf(first).orElse("")).mark());
    var morphs = new GlbMorphs(glb, set, directions.normals(), companions);
    List<Map<String, Integer>> targets = morphs.addTargets(mesh.animations(), shape);
    morphs.addAnimations(mesh.animations(), nodeIndex, this::animation);
    var primitives = new ArrayList<MeshPrimitive>();
    for (Drawn part : drawn) {
      var primitive = new MeshPrimitive();
      primitive.setAttributes(attributes);
      primitive.setIndices(glb.indices(part.primitives.indices()));
      primitive.setMode(MODES[part.primitives.corners()]);
      primitive.setMaterial(
          materials.add(part.surface, uvSets.stream().map(Attribute::set).toList()));
      primitive.setTargets(targets.isEmpty() ? null : targets);
      mesh.nameOf(part.subMesh).ifPresent(own -> primitive.setExtras(Map.of("name", own)));
      primitives.add(primitive);
    }
    shape.setPrimitives(primitives);
    node.setMesh(glb.mesh(shape));
  }

  private Map<String, Integer> attributes(
      Geometry geometry, UnitDirections directions, List<Attribute> uvSets) {
    var attributes = new LinkedHashMap<String, Integer>();
    attributes.put("POSITION", glb.positions(geometry.positions()));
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
  private void addColours(Geometry geometry, boolean shown, Map<String, Integer> attributes) {
    for (Attribute column : geometry.attributes()) {
      if (column.semantic() == Semantic.DIFFUSE || column.semantic() == Semantic.SPECULAR) {
        int width = column.type().components() < 4 ? 3 : 4;
        float[] colours = finite(column, width);
        boolean isMain =
            shown && column.semantic() == Semantic.DIFFUSE && !attributes.containsKey("COLOR_0");
        for (int i = 0; i < colours.length; i++) {
          double value = Math.max(0, Math.min(1, colours[i]));
          colours[i] =
              (float)
                  (isMain && i % width < 3
                      ? ColourSpace.DISPLAY.to(ColourSpace.LINEAR, value)
                      : value);
        }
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
