package ogx.input;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import ogx.animation.TrackSampler;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Attribute;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as people bring them, each exported by the command line. */
class SceneCasesTest {
  @TempDir Path out;

  private String export(String file) {
    return Cli.ok("export", "testdata/cases/scenes/" + file, "--out-dir", out).err();
  }

  private Mesh mesh(String stem) throws IOException {
    return AssetFiles.readMesh(out.resolve(stem + ".mesh"), new Diagnostics()).orElseThrow();
  }

  private String script(String stem) throws IOException {
    return Files.readString(out.resolve(stem + ".material"));
  }

  /** Returns an attribute's value at each corner of the first submesh. */
  private static float[][] corners(Mesh mesh, Semantic semantic) {
    Attribute column = mesh.geometries().get(0).find(semantic).orElseThrow();
    var indices = mesh.subMeshes().get(0).indices();
    float[][] corners = new float[indices.size()][column.type().components()];
    for (int corner = 0; corner < corners.length; corner++) {
      for (int i = 0; i < corners[corner].length; i++) {
        corners[corner][i] = column.get(indices.get(corner), i);
      }
    }
    return corners;
  }

  @Test
  void uvsOnTheFacesOfAPlyKeepTheirSeam() throws IOException {
    export("uv-seam.ply");

    assertEquals(6, mesh("uv-seam").geometries().get(0).vertexCount());
    assertArrayEquals(
        new float[][] {{0, 1}, {0.25f, 1}, {0.25f, 0.75f}},
        Arrays.copyOf(corners(mesh("uv-seam"), Semantic.TEXCOORD), 3));
  }

  @Test
  void trOneIsOpaqueWithAWarning() throws IOException {
    assertTrue(export("tr-one.obj").matches("(?s).*warning: .*`Paint`.*"));
    assertTrue(script("tr-one").contains("diffuse 0.9 0.6 0.2 1\n"));
    assertFalse(script("tr-one").contains("scene_blend"));
  }

  @Test
  void anOptionAfterTheNameIsNoPartOfIt() throws IOException {
    export("option-after-name.obj");

    assertTrue(script("option-after-name").matches("(?s).*tile_normal\\.png\\s.*"));
    assertTrue(Files.exists(out.resolve("tile_normal.png")));
  }

  @Test
  void bezierKeysEase() throws IOException {
    export("bezier-keys.dae");
    Skeleton skeleton =
        AssetFiles.readSkeleton(out.resolve("bezier-keys.skeleton"), new Diagnostics())
            .orElseThrow();

    var track = new TrackSampler(skeleton.animations().get(0).tracks().get(0));
    assertEquals(1.5625, track.at(0.75).translation().y(), 0.01);
  }

  @Test
  void aColourMayComeFromAParameter() throws IOException {
    export("colour-by-param.dae");

    assertTrue(script("colour-by-param").contains("diffuse 0.1 0.7 0.3 0.4\n"));
  }

  @Test
  void aHoleStaysOpen() throws IOException {
    export("polygon-hole.dae");
    float[][] at = corners(mesh("polygon-hole"), Semantic.POSITION);

    float[] centre = {2, 2};
    double area = 0;
    for (int i = 0; i < at.length; i += 3) {
      area += area(at[i], at[i + 1], at[i + 2]);
      assertTrue(
          area(at[i], at[i + 1], centre) < 0
              || area(at[i + 1], at[i + 2], centre) < 0
              || area(at[i + 2], at[i], centre) < 0);
    }
    assertEquals(12, area);
  }

  private static double area(float[] a, float[] b, float[] c) {
    return ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
  }

  @Test
  void theTailOfAnStlIsIgnoredWithAWarning() throws IOException {
    assertTrue(export("trailing-bytes.stl").contains("warning: the file has 50 more bytes"));
    assertEquals(6, corners(mesh("trailing-bytes"), Semantic.POSITION).length);
  }

  @Test
  void aMeshoptFileExports() throws IOException {
    export("meshopt-compressed.glb");
    float[][] at = corners(mesh("meshopt-compressed"), Semantic.POSITION);

    assertEquals(4, area(at[0], at[1], at[2]) + area(at[3], at[4], at[5]), 1e-3);
  }
}
