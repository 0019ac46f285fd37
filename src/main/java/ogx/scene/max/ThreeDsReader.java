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
import ogx.scene.Scene;
import ogx.scene.SceneFiles;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneReader;
import ogx.scene.UnreadObjects;

/** Reads the binary scenes of 3D Studio, which 3ds Max and many others export. */
public final class ThreeDsReader implements SceneReader {
  private static final int EDITOR = 0x3D3D;
  private static final int MASTER_SCALE = 0x0100;
  private static final int OBJECT = 0x4000;
  private static final int TRIANGLES = 0x4100;
  private static final int MATERIAL = 0xAFFF;
  private static final int KEYFRAMER = 0xB000;
  private static final int LIGHT = 0x4600;
  private static final int CAMERA = 0x4700;
  private static final double METRES_PER_INCH = 0.0254;

  public ThreeDsReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    Place place = Place.of(file.toString());
    List<ThreeDsMesh> meshes = new ArrayList<>();
    Map<String, SceneMaterial> materials = new HashMap<>();
    var keyframer = new Keyframer(diagnostics);
    var unread = new UnreadObjects();
    double inchesPerUnit = 0;
    for (Chunk section :
        Chunk.root(SceneFiles.bytes(file), charset, place, diagnostics).children()) {
      if (section.id == KEYFRAMER) {
        keyframer.read(section);
      }
      for (Chunk chunk : section.id == EDITOR ? section.children() : List.<Chunk>of()) {
        switch (chunk.id) {
          case MASTER_SCALE -> inchesPerUnit = Math.max(0, chunk.f32());
          case MATERIAL -> {
            SceneMaterial material = ThreeDsMaterial.read(chunk);
            materials.putIfAbsent(material.name, material);
          }
          case OBJECT -> {
            String name = chunk.string();
            for (Chunk part : chunk.children()) {
              if (part.id == TRIANGLES) {
                meshes.add(new ThreeDsMesh(name, part, materials, diagnostics));
              } else if (part.id == LIGHT || part.id == CAMERA) {
                unread.add(1);
              }
            }
          }
          default -> {}
        }
      }
    }
    unread.report(place, diagnostics);
    return keyframer.scene(place, meshes, inchesPerUnit * METRES_PER_INCH);
  }
}
