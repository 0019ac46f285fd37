package ogx.export;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.animation.NodeTransform;
import ogx.export.LevelTree.Placed;
import ogx.export.base.PlacedInstance;
import ogx.export.level.Characters;
import ogx.export.level.LevelNode;
import ogx.export.rig.Clip;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Makes a mesh of each object, or of each character, for a level's nodes to place. */
record ObjectMeshes(
    Scene scene, SceneParts parts, SceneMeshes meshes, List<Clip> clips, LevelOptions options) {
  /** Returns an item for each of the scene's nodes. */
  List<Placed> add(Characters characters) {
    Map<Integer, List<Integer>> members = new HashMap<>();
    Map<Integer, Integer> armatureUses = new HashMap<>();
    BitSet hidden = LevelTree.hidden(scene);
    for (int node = 0; options.joinedCharacters() && node < scene.nodes().size(); node++) {
      if (isPart(node, characters) && !hidden.get(node)) {
        members.computeIfAbsent(characters.of(node), unused -> new ArrayList<>()).add(node);
      }
    }
    members
        .keySet()
        .forEach(root -> armatureUses.merge(scene.nodes().get(root).parent(), 1, Integer::sum));
    var placed = new ArrayList<Placed>();
    for (int node = 0; node < scene.nodes().size(); node++) {
      List<Integer> joined =
          isPart(node, characters) && !hidden.get(node) ? members.get(characters.of(node)) : null;
      if (joined == null) {
        placed.add(parts.isInWorld(node) ? inWorld(node, ownMesh(node)) : onNode(node));
      } else if (joined.get(0) != node) {
        placed.add(inWorld(node, LevelNode.NONE));
      } else {
        int armature = scene.nodes().get(characters.of(node)).parent();
        boolean named =
            joined.size() > 1
                && armature != SceneNode.NO_PARENT
                && armatureUses.getOrDefault(armature, 0) == 1
                && !scene.nodes().get(armature).details().scaffolding;
        String name = scene.nodes().get(named ? armature : node).name();
        placed.add(
            inWorld(
                node,
                meshes.addDrawn(
                    name, joined.stream().map(parts::inWorld).toList(), 1, Optional.empty())));
      }
    }
    return placed;
  }

  private boolean isPart(int node, Characters characters) {
    return !scene.nodes().get(node).instances().isEmpty()
        && characters.of(node) != Characters.NONE
        && (parts.isInWorld(node) || parts.rig().isEmpty())
        && parts.colliderShape(node).isEmpty()
        && !parts.isAttachment(node);
  }

  private int ownMesh(int node) {
    return parts.isAttachment(node) && parts.colliderShape(node).isEmpty()
        ? LevelNode.NONE
        : addMesh(node, parts.inWorld(node), 1);
  }

  /** Bones work in the world, so they are what places this mesh. */
  private Placed inWorld(int node, int mesh) {
    return new Placed(
        savedWorld(node), NodeTransform.IDENTITY, null, mesh, parts.colliderShape(node));
  }

  private Placed onNode(int index) {
    SceneNode node = scene.nodes().get(index);
    Matrix4dc toOutput = parts.toOutput();
    Matrix4dc world = restingWorld(index);
    Placements.Split split =
        Placements.split(new Matrix4d(world).mul(toOutput.invertAffine(new Matrix4d())));
    Matrix4dc inMesh = new Matrix4d(split.rest()).mul(toOutput);
    List<PlacedInstance> own =
        node.instances().stream()
            .map(
                instance ->
                    new PlacedInstance(
                        node.name(),
                        instance,
                        new Matrix4d(inMesh).mul(instance.geometric()),
                        null,
                        null))
            .toList();
    double scale = split.node().scale().get(split.node().scale().maxComponent());
    return new Placed(
        world,
        split.node(),
        NodeTransform.isInvertible(inMesh) ? inMesh : toOutput,
        own.isEmpty() ? LevelNode.NONE : addMesh(index, own, scale),
        parts.colliderShape(index));
  }

  private int addMesh(int node, List<PlacedInstance> own, double scale) {
    String name = scene.nodes().get(node).name();
    return parts.colliderShape(node).isEmpty()
        ? meshes.addDrawn(name, List.of(own), scale, Optional.empty())
        : meshes.addCollider(name, own);
  }

  /** Keys multiply a node's scale, so one that was saved at 0 rests where it is largest. */
  private Matrix4dc restingWorld(int node) {
    Matrix4dc saved = savedWorld(node);
    if (!options.nodeAnimation() || NodeTransform.isInvertible(saved)) {
      return saved;
    }
    return clips.stream()
        .flatMap(
            clip ->
                IntStream.range(0, clip.times().length)
                    .<Matrix4dc>mapToObj(sample -> clip.world(node, sample)))
        .reduce(
            saved, (a, b) -> Math.abs(b.determinant3x3()) > Math.abs(a.determinant3x3()) ? b : a);
  }

  private Matrix4dc savedWorld(int node) {
    return new Matrix4d(parts.toOutput()).mul(scene.nodes().get(node).world());
  }
}
