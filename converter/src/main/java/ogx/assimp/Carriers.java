package ogx.assimp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns the carriers that {@link ColladaRepair} made back into morph targets and their keys. */
final class Carriers {
  private static final int X = 3;
  private static final int Y = 7;

  /** The morphed node, and the carrier's place among its targets. */
  private record Slot(String node, int target) {}

  private final Imported scene;
  private final List<Imported.Mesh> meshes;
  private final Map<String, Slot> slots = new HashMap<>();

  Carriers(Imported scene) {
    this.scene = scene;
    this.meshes = new ArrayList<>(scene.meshes());
  }

  Imported absorbed() {
    Map<Integer, List<Imported.Node>> carriers = new HashMap<>();
    scene.nodes().stream()
        .filter(Carriers::isCarrier)
        .forEach(
            carrier ->
                carriers
                    .computeIfAbsent(carrier.parent(), unused -> new ArrayList<>())
                    .add(carrier));
    List<Imported.Node> nodes = new ArrayList<>();
    int[] renumbered = new int[scene.nodes().size()];
    for (int index = 0; index < renumbered.length; index++) {
      Imported.Node node = scene.nodes().get(index);
      renumbered[index] = nodes.size();
      if (!isCarrier(node)) {
        List<Imported.Node> own = carriers.getOrDefault(index, List.of());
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
            new Imported.Node(
                node.name(),
                node.parent() < 0 ? node.parent() : renumbered[node.parent()],
                node.matrix(),
                parts));
      }
    }
    return new Imported(
        nodes,
        meshes,
        scene.materials(),
        scene.textures(),
        scene.animations().stream().map(this::morphing).toList());
  }

  private static boolean isCarrier(Imported.Node node) {
    return node.name().startsWith(ColladaRepair.CARRIER);
  }

  /** Assimp cuts a geometry into parts by material, and cuts its targets alike. */
  private int morphed(int index, int part, List<Imported.Node> carriers) {
    List<Imported.Target> targets = new ArrayList<>();
    for (Imported.Node carrier : carriers) {
      Imported.Mesh shape =
          part < carrier.meshes().length ? meshes.get(carrier.meshes()[part]) : null;
      targets.add(
          shape == null
              ? new Imported.Target("", 0, new float[0], new float[0])
              : new Imported.Target(
                  shape.name(), carrier.matrix()[X], shape.positions(), shape.normals()));
    }
    Imported.Mesh base = meshes.get(index);
    meshes.add(
        new Imported.Mesh(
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

  private Imported.Animation morphing(Imported.Animation animation) {
    List<Imported.Channel> channels = new ArrayList<>();
    List<Imported.Morph> morphs = new ArrayList<>();
    for (Imported.Channel channel : animation.channels()) {
      Slot slot = slots.get(channel.node());
      if (slot == null) {
        channels.add(channel);
      } else {
        Imported.Track moves = channel.positions();
        double[] weights =
            IntStream.range(0, moves.times().length)
                .mapToDouble(key -> moves.values()[3 * key])
                .toArray();
        morphs.add(
            new Imported.Morph(
                slot.node(), slot.target(), new Imported.Track(moves.times(), weights, false)));
      }
    }
    return new Imported.Animation(animation.name(), animation.seconds(), channels, morphs, false);
  }
}
