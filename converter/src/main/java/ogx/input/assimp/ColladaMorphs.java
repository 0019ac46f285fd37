package ogx.input.assimp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns the carriers that {@link ColladaRepair} made back into morph targets and their keys. */
final class ColladaMorphs {
  private static final int X = 3;
  private static final int Y = 7;

  /** The morphed node, and the carrier's place among its targets. */
  private record Slot(String node, int target) {}

  private final AssimpScene scene;
  private final List<AssimpScene.Mesh> meshes;
  private final Map<String, Slot> slots = new HashMap<>();

  ColladaMorphs(AssimpScene scene) {
    this.scene = scene;
    this.meshes = new ArrayList<>(scene.meshes());
  }

  AssimpScene absorbed() {
    Map<Integer, List<AssimpScene.Node>> carriers = new HashMap<>();
    scene.nodes().stream()
        .filter(ColladaMorphs::isCarrier)
        .forEach(
            carrier ->
                carriers
                    .computeIfAbsent(carrier.parent(), unused -> new ArrayList<>())
                    .add(carrier));
    List<AssimpScene.Node> nodes = new ArrayList<>();
    int[] renumbered = new int[scene.nodes().size()];
    for (int index = 0; index < renumbered.length; index++) {
      AssimpScene.Node node = scene.nodes().get(index);
      renumbered[index] = nodes.size();
      if (!isCarrier(node)) {
        List<AssimpScene.Node> own = carriers.getOrDefault(index, List.of());
        for (int target = 0; target < own.size(); target++) {
          slots.put(own.get(target).name(), new Slot(node.name(), target));
        }
        int[] parts =
            own.isEmpty()
                ? node.meshes()
                : IntStream.range(0, node.meshes().length)
                    .map(part -> morphed(node.meshes()[part], part, own))
                    .toArray();
        nodes.add(
            new AssimpScene.Node(
                node.name(),
                node.parent() < 0 ? node.parent() : renumbered[node.parent()],
                node.matrix(),
                parts));
      }
    }
    return new AssimpScene(
        nodes,
        meshes,
        scene.materials(),
        scene.textures(),
        scene.animations().stream().map(this::morphing).toList());
  }

  private static boolean isCarrier(AssimpScene.Node node) {
    return node.name().startsWith(ColladaRepair.CARRIER);
  }

  /** Assimp cuts a geometry into parts by material, and cuts its targets alike. */
  private int morphed(int index, int part, List<AssimpScene.Node> carriers) {
    List<AssimpScene.Target> targets = new ArrayList<>();
    for (AssimpScene.Node carrier : carriers) {
      AssimpScene.Mesh shape =
          part < carrier.meshes().length ? meshes.get(carrier.meshes()[part]) : null;
      targets.add(
          shape == null
              ? new AssimpScene.Target("", 0, new float[0], new float[0])
              : new AssimpScene.Target(
                  shape.name(), carrier.matrix()[X], shape.positions(), shape.normals()));
    }
    AssimpScene.Mesh base = meshes.get(index);
    meshes.add(
        new AssimpScene.Mesh(
            base.name(),
            base.material(),
            base.faceStarts(),
            base.corners(),
            base.positions(),
            base.normals(),
            base.tangents(),
            base.bitangents(),
            base.colours(),
            base.uvs(),
            base.bones(),
            targets,
            carriers.get(0).matrix()[Y] == 1));
    return meshes.size() - 1;
  }

  private AssimpScene.Animation morphing(AssimpScene.Animation animation) {
    List<AssimpScene.Channel> channels = new ArrayList<>();
    List<AssimpScene.Morph> morphs = new ArrayList<>();
    for (AssimpScene.Channel channel : animation.channels()) {
      Slot slot = slots.get(channel.node());
      if (slot == null) {
        channels.add(channel);
      } else {
        AssimpScene.Track moves = channel.positions();
        double[] weights =
            IntStream.range(0, moves.times().length)
                .mapToDouble(key -> moves.values()[3 * key])
                .toArray();
        morphs.add(
            new AssimpScene.Morph(
                slot.node(), slot.target(), new AssimpScene.Track(moves.times(), weights, false)));
      }
    }
    return new AssimpScene.Animation(
        animation.name(), animation.seconds(), channels, morphs, false);
  }
}
