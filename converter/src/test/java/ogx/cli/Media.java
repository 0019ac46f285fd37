package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.Names;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/** A folder of small assets that a test fills. */
record Media(Path folder) {
  static final Geometry TRIANGLE =
      Geometry.of(
          Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0),
          Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, 0, 0, 1, 0, 0, 1));

  /** Returns a mesh with one triangle for each material. */
  static Mesh triangles(String... materials) {
    return Mesh.of(
        Arrays.stream(materials)
            .map(material -> SubMesh.of(material, TRIANGLE, Indices.of(0, 1, 2)))
            .toList());
  }

  /** Returns a skeleton of one bone at some height. */
  static Skeleton bone(float height) {
    return Skeleton.of(
        List.of(new Bone("root", Bone.NO_PARENT, new Vec3(0, height, 0), Quat.IDENTITY, Vec3.ONE)));
  }

  /** Returns a material of one pass, in whose content a semicolon stands for a line end. */
  static String material(String header, String pass) {
    return "material "
        + header
        + "\n{\n  technique { pass {\n"
        + pass.replace("; ", "\n")
        + "\n  } }\n}\n";
  }

  /** Fills the folder with one of the projects in {@code testdata/cases/projects}. */
  Media copyCase(String name) throws IOException {
    Path from = Path.of("testdata/cases/projects", name);
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        text(from.relativize(file).toString(), Names.decode(Files.readAllBytes(file)));
      }
    }
    return this;
  }

  Path text(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), Names.encode(text));
  }

  Path mesh(String name, Mesh mesh) throws IOException {
    Asset.of(mesh, name).write(folder.resolve(name), XmlOptions.defaults(), new Diagnostics());
    return folder.resolve(name);
  }

  Path skeleton(String name, Skeleton skeleton) throws IOException {
    Asset.of(skeleton, name).write(folder.resolve(name), XmlOptions.defaults(), new Diagnostics());
    return folder.resolve(name);
  }

  String read(String name) throws IOException {
    return Names.decode(Files.readAllBytes(folder.resolve(name)));
  }

  /** Returns the content of every file. */
  Map<Path, String> snapshot() throws IOException {
    var contents = new TreeMap<Path, String>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file), Names.decode(Files.readAllBytes(file)));
      }
    }
    return contents;
  }
}
