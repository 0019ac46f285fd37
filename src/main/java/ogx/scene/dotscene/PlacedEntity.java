package ogx.scene.dotscene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.animation.NodeTransform;
import ogx.schema.scene.Entity;
import ogx.schema.scene.Node;
import ogx.schema.scene.Nodes;
import ogx.schema.scene.Rotation;
import ogx.schema.scene.Subentity;
import ogx.schema.scene.Vector3;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A mesh where a dotScene file puts it.
 *
 * @param name the entity's own, or else that of its node or its mesh
 * @param nodes the names of the nodes above it, from the top
 * @param material what replaces the material of every submesh
 * @param subMaterials what replaces that of single submeshes, as older exporters write it
 */
public record PlacedEntity(
    String name,
    List<String> nodes,
    String meshFile,
    Optional<String> material,
    Map<Integer, String> subMaterials,
    NodeTransform world) {
  /** Returns the entities of a scene, at rest. */
  public static List<PlacedEntity> allIn(SceneDocument scene) {
    var placed = new ArrayList<PlacedEntity>();
    for (Nodes root : scene.all(Nodes.class)) {
      NodeTransform world = transform(root.getPosition(), root.getRotation(), root.getScale());
      root.getNode().forEach(node -> add(node, List.of(), world, placed));
    }
    return placed;
  }

  /** Returns the material that a submesh is drawn with here. */
  public String materialOf(int subMesh, String own) {
    return subMaterials.getOrDefault(subMesh, material.orElse(own));
  }

  private static void add(
      Node node, List<String> above, NodeTransform parent, List<PlacedEntity> placed) {
    NodeTransform world =
        transform(node.getPosition(), node.getRotation(), node.getScale()).within(parent);
    List<String> path = Stream.concat(above.stream(), Stream.ofNullable(node.getName())).toList();
    for (Entity entity : node.getEntity()) {
      String mesh = Objects.requireNonNullElse(entity.getMeshFile(), "");
      placed.add(
          new PlacedEntity(
              firstGiven(entity.getName(), node.getName()).orElse(mesh),
              path,
              mesh,
              firstGiven(entity.getMaterial(), entity.getMaterialName()),
              subMaterials(entity),
              world));
    }
    node.getNode().forEach(child -> add(child, path, world, placed));
  }

  private static Optional<String> firstGiven(@Nullable String first, @Nullable String second) {
    return Stream.of(first, second).filter(name -> name != null && !name.isEmpty()).findFirst();
  }

  private static Map<Integer, String> subMaterials(Entity entity) {
    var materials = new HashMap<Integer, String>();
    List<Subentity> parts =
        entity.getSubentities() == null ? List.of() : entity.getSubentities().getSubentity();
    for (int at = 0; at < parts.size(); at++) {
      Subentity part = parts.get(at);
      if (part.getMaterialName() != null) {
        materials.put(
            part.getIndex() == null ? at : (int) real(part.getIndex()), part.getMaterialName());
      }
    }
    return Map.copyOf(materials);
  }

  private static NodeTransform transform(
      @Nullable Vector3 position, @Nullable Rotation rotation, @Nullable Vector3 scale) {
    Quaterniond turn = rotation == null ? new Quaterniond() : quaternion(rotation).normalize();
    return new NodeTransform(
        position == null ? new Vector3d() : vector(position),
        turn.isFinite() ? turn : new Quaterniond(),
        scale == null ? new Vector3d(1) : vector(scale));
  }

  private static Vector3d vector(Vector3 given) {
    return new Vector3d(real(given.getX()), real(given.getY()), real(given.getZ()));
  }

  /** Tries the spellings in the order of Ogre's DotSceneLoader. */
  private static Quaterniond quaternion(Rotation given) {
    if (given.getQw() != null) {
      return new Quaterniond(
          real(given.getQx()), real(given.getQy()), real(given.getQz()), real(given.getQw()));
    } else if (given.getAxisX() != null) {
      return new Quaterniond()
          .rotationAxis(
              real(given.getAngle()),
              real(given.getAxisX()),
              real(given.getAxisY()),
              real(given.getAxisZ()));
    } else if (given.getAngleX() != null) {
      return new Quaterniond()
          .rotateX(Math.toRadians(real(given.getAngleX())))
          .rotateY(Math.toRadians(real(given.getAngleY())))
          .rotateZ(Math.toRadians(real(given.getAngleZ())));
    }
    return new Quaterniond(
        real(given.getX()), real(given.getY()), real(given.getZ()), real(given.getW()));
  }

  /** Ogre reads what is absent or no number as 0. */
  private static double real(@Nullable String text) {
    try {
      double value = text == null ? 0 : Double.parseDouble(text);
      return Double.isFinite(value) ? value : 0;
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
