package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import ogx.binary.MeshBinary;
import ogx.diagnostic.Diagnostics;
import ogx.image.Images;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportNextTest {
  private static final String MAPPED = "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

  @TempDir Path folder;
  private Media art;
  private Media out;

  @BeforeEach
  void writeAGreyImage() throws IOException {
    art = new Media(Files.createDirectory(folder.resolve("art")));
    out = new Media(folder.resolve("out"));
    var grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 0x40);
    ImageIO.write(grey, "png", art.folder().resolve("grey.png").toFile());
  }

  /** Exports a triangle, and returns what was said. */
  private String export(String faces, String materials, String... flags) throws IOException {
    art.text("a.mtl", "newmtl Wood\n" + materials);
    Path scene =
        art.text("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Wood\n" + faces);
    var words =
        new ArrayList<Object>(
            List.of("export", scene, "--out-dir", out.folder(), "--target", "ogre-next"));
    words.addAll(List.of(flags));
    return Cli.ok(words.toArray()).err();
  }

  private String json() throws IOException {
    return out.read("a.material.json").replaceAll("[\\s\"]", "");
  }

  private Mesh mesh(String name) throws IOException {
    return MeshBinary.read(out.folder().resolve(name), new Diagnostics()).orElseThrow();
  }

  @Test
  void theMeshIsV2AndTheFolderPassesTheEnginesChecks() throws IOException {
    export(MAPPED, "map_Kd grey.png\nnorm grey.png\n");

    assertEquals(MeshVersion.V2_1, mesh("a.mesh").storage().version());
    assertTrue(json().contains("diffuse:{texture:grey_rgb.png,sampler:wrap}"), json());
    assertTrue(Images.isPlainRgb("", Files.readAllBytes(out.folder().resolve("grey_rgb.png"))));
    assertEquals("", Cli.ok("check", out.folder(), "--target", "ogre-next").err());
  }

  @Test
  void aGreyImageAsAColourMapIsReported() throws IOException {
    art.text("a.material.json", "{\"pbs\": {\"A\": {\"diffuse\": {\"texture\": \"grey.png\"}}}}");

    assertTrue(Cli.ok("check", art.folder()).err().contains("shows `grey.png` red"));
  }

  @Test
  void tilingGoesIntoTheUvsSinceAMainMapHasNoTransform() throws IOException {
    export(MAPPED, "map_Kd -s 4 4 1 grey.png\n");

    float[] uvs =
        mesh("a.mesh").geometries().get(0).find(Semantic.TEXCOORD).orElseThrow().toFloats();
    assertEquals(4, uvs[2]);
    assertFalse(json().contains("scale"), json());
  }

  @Test
  void mapsForWhichTheEngineWouldThrowAreLeftOut() throws IOException {
    assertTrue(export("f 1 2 3\n", "map_Kd grey.png\n").contains("on faces without UVs"));
    assertFalse(json().contains("texture"), json());
    assertTrue(export(MAPPED, "norm grey.png\n", "--no-tangents").contains("without tangents"));
    assertFalse(json().contains("texture"), json());
  }

  @Test
  void exportingAgainChangesNothingAndKeepsAnEditedFile() throws IOException {
    export(MAPPED, "Kd 1 0 0\nd 0.5\nmap_Kd grey.png\n");
    var first = out.snapshot();
    export(MAPPED, "Kd 1 0 0\nd 0.5\nmap_Kd grey.png\n");
    assertEquals(first, out.snapshot());

    export(MAPPED, "Kd 0 1 0\n");
    assertTrue(json().contains("Wood:{diffuse:{value:[0,1,0]}"), json());
    assertFalse(Files.exists(out.folder().resolve("a.material.json~")));

    String edited = out.read("a.material.json").replace("0.04", "0.08");
    out.text("a.material.json", edited);
    export(MAPPED, "Kd 0 0 1\n");
    assertEquals(edited, out.read("a.material.json~"));
  }

  @Test
  void keptMaterialsGainTheNewOnesAndLoseNoByte() throws IOException {
    String own = "{ \"//\" : \"tuned\",\n  \"pbs\" : { \"Wood\" : { \"wind\" : 1.50 } } }\n";
    export(MAPPED, "");
    out.text("a.material.json", own);

    export(
        MAPPED + "usemtl Tin\nf 3/3 2/2 1/1\n",
        "newmtl Tin\nmap_Kd grey.png\n",
        "--keep-materials");

    String text = out.read("a.material.json");
    assertTrue(text.contains("\"tuned\"") && text.contains("{ \"wind\" : 1.50 }"), text);
    assertTrue(json().contains("Tin:{diffuse:{texture:grey_rgb.png,sampler:wrap}"), text);
    assertFalse(Cli.ok("check", out.folder()).err().contains("undefined"));
  }

  /** Exports two triangles, with a pose on each of the given submeshes. */
  private String exportPosed(int... subMeshes) throws IOException {
    List<Pose> poses =
        IntStream.of(subMeshes)
            .mapToObj(index -> Pose.of("smile", index + 1, new int[] {2}, new float[] {0, 0, 1}))
            .toList();
    Path glb = folder.resolve("face.glb");
    Cli.ok("convert", art.mesh("face.mesh", Media.triangles("Hair", "Skin").withPoses(poses)), glb);
    return Cli.ok("export", glb, "--out-dir", out.folder(), "--target", "ogre-next").err();
  }

  @Test
  void aPosedSubmeshComesFirstOnTheSharedGeometryOfAV1Mesh() throws IOException {
    assertTrue(exportPosed(1).contains("is written as v1"));

    Mesh face = mesh("face.mesh");
    assertEquals(MeshVersion.V1_100, face.storage().version());
    assertEquals("Skin", face.subMeshes().get(0).material());
    assertTrue(face.subMeshes().get(0).geometry().isEmpty());
    assertEquals(List.of(0), face.poses().stream().map(Pose::target).toList());
    assertEquals("", Cli.ok("check", out.folder(), "--target", "ogre-next").err());
    assertTrue(
        Cli.run("check", art.folder(), "--target", "ogre-next").err().contains("next submesh"));
  }

  @Test
  void posesOnTwoSubmeshesAreLeftOutSinceTheEngineCanCrash() throws IOException {
    assertTrue(exportPosed(0, 1).contains("the poses move 2 submeshes"));

    assertEquals(MeshVersion.V2_1, mesh("face.mesh").storage().version());
  }
}
