package ogx.scene.fbx;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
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
    var settings = new Settings(document.file.root());
    var details = new DetailReader(document, tree, worlds, settings);
    var nodes = new ArrayList<SceneNode>();
    for (NodeTree.Entry entry : tree.entries) {
      Matrix4dc world = worlds.get(nodes.size());
      nodes.add(
          new SceneNode(
              entry.model().name,
              entry.parent(),
              world,
              instances.read(entry.model(), world),
              details.read(entry.model())));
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
    return new Scene(
        file.toString(),
        nodes,
        takes,
        settings.axes(),
        settings.metresPerUnit(),
        settings.frameRate());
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
