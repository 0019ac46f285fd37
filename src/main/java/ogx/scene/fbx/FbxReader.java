package ogx.scene.fbx;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.SceneReader;
import ogx.scene.Take;
import org.joml.Matrix4dc;

/** Reads binary and text FBX, versions 6100 to 7700. */
public final class FbxReader implements SceneReader {
  /** Creates a reader, which keeps nothing between files. */
  public FbxReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    var document = new ObjectGraph(FbxFile.read(file, charset), diagnostics);
    var tree = new NodeTree(document);
    var instances = new InstanceReader(document, tree);
    List<Matrix4dc> worlds = tree.worlds(node -> tree.entries.get(node).saved());
    BitSet lowerDetail = lowerDetail(document, tree);
    var nodes = new ArrayList<SceneNode>();
    for (NodeTree.Entry entry : tree.entries) {
      Matrix4dc world = worlds.get(nodes.size());
      nodes.add(
          new SceneNode(
              entry.model().name,
              entry.parent(),
              world,
              lowerDetail.get(nodes.size()) ? List.of() : instances.read(entry.model(), world)));
    }
    var takes = new ArrayList<Take>();
    for (Stack stack : StackReader.read(document)) {
      reportLostTracks(document, stack);
      takes.add(Sampler.take(stack, tree, instances.sliders));
    }
    for (FbxObject constraint : document.all("Constraint")) {
      if (!takes.isEmpty() && !constraint.subtype.equals("Character")) {
        document.leftOut(
            constraint.place(),
            "the constraint `" + constraint.name + "` is not evaluated",
            "bake the animation before exporting");
      }
    }
    var settings = new Settings(document.file.root());
    return new Scene(
        file.toString(),
        nodes,
        takes,
        settings.axes(),
        settings.metresPerUnit(),
        settings.frameRate());
  }

  /** Flags what lies under a LOD group's later children, which would be drawn inside the first. */
  private static BitSet lowerDetail(ObjectGraph document, NodeTree tree) {
    var flagged = new BitSet();
    for (int node = 0; node < tree.entries.size(); node++) {
      int parent = tree.entries.get(node).parent();
      if (parent == SceneNode.NO_PARENT) {
        continue;
      }
      FbxObject group = tree.entries.get(parent).model();
      boolean isLaterLevel = group.subtype.equals("LodGroup") && node > parent + 1;
      if (isLaterLevel) {
        document.leftOut(
            group.place(),
            "only the first level of the LOD group `" + group.name + "` is exported",
            "");
      }
      flagged.set(node, isLaterLevel || flagged.get(parent));
    }
    return flagged;
  }

  private static void reportLostTracks(ObjectGraph document, Stack stack) {
    for (AnimationLayer layer : stack.layers()) {
      layer.tracks.forEach(
          (target, tracks) ->
              tracks.forEach(
                  (property, track) -> {
                    boolean isLost =
                        target.is("Material")
                            || target.is("Texture")
                            || (target.subtype.equals("Mesh")
                                && (property.equals("Visibility")
                                    || property.startsWith("Geometric")));
                    if (isLost && track.allCurves().anyMatch(Curve::varies)) {
                      document.leftOut(
                          target.place(),
                          "the animation of " + property + " of `" + target.name + "` is left out",
                          "only transforms and blend shape weights are animated");
                    }
                  }));
    }
  }
}
