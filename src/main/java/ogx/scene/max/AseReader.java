package ogx.scene.max;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.scene.AnimatedTransform;
import ogx.scene.Axes;
import ogx.scene.Hierarchy;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.SceneReader;
import ogx.scene.Take;
import ogx.scene.TextCursor;
import ogx.scene.UnreadObjects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Reads the ASCII Scene Export of 3ds Max. */
public final class AseReader implements SceneReader {
  public AseReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    var blocks = new AseBlocks(new TextCursor(file, charset, diagnostics));
    if (blocks.words.peek() > ' ' && blocks.words.peek() != '*') {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          blocks.words.place(),
          "this is not a 3ds Max ASE file, which starts with `*3DSMAX_ASCIIEXPORT`");
    }
    var contents = new Contents(blocks, diagnostics);
    blocks.file(contents::read);
    return contents.scene(Place.of(file.toString()));
  }

  private static final class Contents {
    private static final double TICKS_A_SECOND = 4800;

    private final AseBlocks blocks;
    private final Diagnostics diagnostics;
    private final AseMaterials materials;
    private final List<AseObject> objects = new ArrayList<>();
    private double firstFrame;
    private double lastFrame;
    private double frameRate = 30;
    private double ticksPerFrame = TICKS_A_SECOND / 30;
    private final UnreadObjects unread = new UnreadObjects();

    Contents(AseBlocks blocks, Diagnostics diagnostics) {
      this.blocks = blocks;
      this.diagnostics = diagnostics;
      this.materials = new AseMaterials(diagnostics);
    }

    void read(String key) {
      if (key.equals("CAMERAOBJECT") || key.equals("LIGHTOBJECT")) {
        unread.add(1);
      }
      switch (key) {
        case "SCENE", "GROUP" -> blocks.block(this::read);
        case "SCENE_FIRSTFRAME" -> firstFrame = blocks.words.number();
        case "SCENE_LASTFRAME" -> lastFrame = blocks.words.number();
        case "SCENE_FRAMESPEED" -> frameRate = positive(blocks.words.number(), frameRate);
        case "SCENE_TICKSPERFRAME" ->
            ticksPerFrame = positive(blocks.words.number(), ticksPerFrame);
        case "MATERIAL_LIST" -> materials.read(blocks);
        case "GEOMOBJECT", "HELPEROBJECT", "SHAPEOBJECT", "CAMERAOBJECT", "LIGHTOBJECT" ->
            objects.add(new AseObject(blocks, frameRate * ticksPerFrame, diagnostics));
        default -> AseObject.warnIfDropped(key, blocks, diagnostics);
      }
    }

    private static double positive(double value, double otherwise) {
      return value > 0 ? value : otherwise;
    }

    Scene scene(Place file) {
      unread.report(file, diagnostics);
      int[] parents = parents();
      List<Matrix4dc> locals = new ArrayList<>();
      Map<Integer, AnimatedTransform> moving = new HashMap<>();
      for (int item = 0; item < parents.length; item++) {
        AseObject object = objects.get(item);
        Matrix4d local =
            parents[item] == SceneNode.NO_PARENT
                ? object.world
                : objects.get(parents[item]).world.invertAffine(new Matrix4d()).mul(object.world);
        locals.add(local);
        if (object.animation.moves()) {
          moving.put(item, object.animation.applyTo(local));
        }
      }
      var hierarchy = new Hierarchy(parents, locals, file);
      List<SceneNode> nodes =
          hierarchy.nodes(
              item -> objects.get(item).name, item -> objects.get(item).instances(materials));
      List<Take> takes = new FrameRange(firstFrame, lastFrame, frameRate).takes(hierarchy, moving);
      return new Scene(file.file(), nodes, takes, Axes.Z_UP, 0, frameRate);
    }

    /** Names may repeat, and Max writes a parent before its children, so the latest is meant. */
    private int[] parents() {
      Map<String, Integer> named = new HashMap<>();
      for (int item = objects.size() - 1; item >= 0; item--) {
        named.put(objects.get(item).name, item);
      }
      int[] parents = new int[objects.size()];
      for (int item = 0; item < parents.length; item++) {
        AseObject object = objects.get(item);
        // A parent that was not exported costs nothing, as every transform is given in the world.
        int parent = object.parent.isEmpty() ? item : named.getOrDefault(object.parent, item);
        parents[item] = parent == item ? SceneNode.NO_PARENT : parent;
        if (parent == item && !object.parent.isEmpty()) {
          object.animation.orphan();
        }
        named.put(object.name, item);
      }
      return parents;
    }
  }
}
