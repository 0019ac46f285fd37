package ogx.benchmark;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.mesh.Mesh;
import ogx.xml.XmlOptions;

/** Folders of many small files, on which a command's time must grow with their number alone. */
final class Crowds {
  private Crowds() {}

  /** Writes OBJs whose materials all have one name and differ in colour. */
  static void scenes(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < count; i++) {
      Files.writeString(
          folder.resolve(i + ".mtl"), "newmtl Paint\nKd " + i / (float) count + " 0 0\n");
      Files.writeString(
          folder.resolve(i + ".obj"),
          "mtllib " + i + ".mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }
  }

  /**
   * Writes a game of a hundred files a folder. Each ten are a prop: four meshes, one of them with
   * its XML, two images, a material with a shared base, a particle system and a scene. The scene
   * names a particle system that is not there, so that suggestions are timed too.
   */
  static void project(Path root, int files) throws IOException {
    Files.createDirectories(root);
    Files.writeString(root.resolve("base.material"), "abstract pass Lit { specular 1 1 1 8 }\n");
    byte[] png = png();
    Mesh torus = Tori.torus(25, 20);
    for (int i = 0; i < files / 10; i++) {
      String name = "prop" + i;
      Path folder = Files.createDirectories(root.resolve("area" + i / 10));
      Mesh mesh = torus.withSubMeshes(List.of(torus.subMeshes().get(0).withMaterial(name)));
      for (String ending : List.of(".mesh", ".mesh.xml", "_a.mesh", "_b.mesh", "_c.mesh")) {
        write(mesh, folder.resolve(name + ending));
      }
      Files.write(folder.resolve(name + ".png"), png);
      Files.write(folder.resolve(name + "_dirt.png"), png);
      Files.writeString(
          folder.resolve(name + ".material"),
          """
          import * from "base.material"
          material N { technique { pass : Lit {
            texture_unit { texture N.png }
            texture_unit { texture N_dirt.png } } } }
          """
              .replace("N", name));
      Files.writeString(
          folder.resolve(name + ".particle"),
          "particle_system N { material N\n emitter Point { angle 5 } }\n".replace("N", name));
      Files.writeString(
          folder.resolve(name + ".scene"),
          """
          <scene formatVersion="1.1"><nodes><node><entity meshFile="N.mesh"/>
          <particleSystem template="Ns"/></node></nodes></scene>
          """
              .replace("N", name));
    }
  }

  /** Writes meshes into one folder, each with a script of its own. Two scripts share an image. */
  static void props(Path folder, int count, int sides) throws IOException {
    Files.createDirectories(folder);
    byte[] png = png();
    Mesh torus = Tori.torus(25, sides);
    for (int i = 0; i < count; i++) {
      String name = "prop" + i;
      write(
          torus.withSubMeshes(List.of(torus.subMeshes().get(0).withMaterial(name))),
          folder.resolve(name + ".mesh"));
      Files.write(folder.resolve(i / 2 + ".png"), png);
      Files.writeString(
          folder.resolve(name + ".material"),
          "material %s { technique { pass { texture_unit { texture %s.png } } } }\n"
              .formatted(name, i / 2));
    }
  }

  /**
   * Writes a project of OBJs, a hundred a folder, each a hill of 400 vertices. Each has a library,
   * whose material has the same name as all others, and ten share an image.
   */
  static void game(Path root, int count) throws IOException {
    int side = 20;
    var hill = new StringBuilder();
    for (int vertex = 0; vertex < side * side; vertex++) {
      float x = vertex % side / (float) side;
      float z = vertex / side / (float) side;
      hill.append("v %s %s %s\nvt %s %s\n".formatted(x, x * (1 - x) * z * (1 - z), z, x, z));
    }
    for (int corner = 1; corner <= side * (side - 1); corner++) {
      if (corner % side != 0) {
        hill.append(
            "f %1$s/%1$s %2$s/%2$s %3$s/%3$s %4$s/%4$s\n"
                .formatted(corner, corner + side, corner + side + 1, corner + 1));
      }
    }
    byte[] png = png();
    for (int i = 0; i < count; i++) {
      Path folder = Files.createDirectories(root.resolve("art/area" + i / 100));
      String name = "prop" + i;
      Files.write(folder.resolve(i / 10 + ".png"), png);
      Files.writeString(
          folder.resolve(name + ".mtl"),
          "newmtl Paint\nKe " + i / (float) count + " 0 0\nmap_Kd " + i / 10 + ".png\n");
      Files.writeString(
          folder.resolve(name + ".obj"), "mtllib " + name + ".mtl\nusemtl Paint\n" + hill);
    }
    Files.writeString(
        root.resolve("ogx.toml"),
        "resources = \"media\"\n[[export]]\nscenes = \"art/**/*.obj\"\nout-dir = \"media\"\n");
  }

  private static void write(Mesh mesh, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      Asset.of(mesh, file.toString())
          .write(out, file.toString().endsWith(".xml"), XmlOptions.defaults(), new Diagnostics());
    }
  }

  private static byte[] png() throws IOException {
    var png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB), "png", png);
    return png.toByteArray();
  }

  /** Writes meshes that share one skeleton. */
  static void characters(Path root, Path folder, int count) throws IOException {
    Path source = root.resolve("testdata/cases/projects/unreadable-sharer");
    Files.createDirectories(folder);
    Files.copy(source.resolve("tubes.skeleton"), folder.resolve("tubes.skeleton"));
    for (int i = 0; i < count; i++) {
      Files.copy(source.resolve("a.mesh"), folder.resolve(i + ".mesh"));
    }
  }
}
