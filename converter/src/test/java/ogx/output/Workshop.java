package ogx.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.input.gltf.GltfReader;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.Scene;

/** A folder that holds a mesh's companions, with one for resources and one for the output. */
public record Workshop(Path folder, Diagnostics diagnostics) {
  public static final Geometry TRIANGLE =
      Geometry.of(
          Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0),
          Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, 0, 0, 1, 0, 0, 1, 0, 0, 1),
          Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, 0, 1, 1, 1, 0, 0.25f));

  public Workshop(Path folder) {
    this(folder, new Diagnostics());
  }

  public static SubMesh triangle(String material) {
    return SubMesh.of(material, TRIANGLE, Indices.of(0, 1, 2));
  }

  public static Mesh mesh(SubMesh... subMeshes) {
    return Mesh.of(List.of(subMeshes));
  }

  public void put(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  public void putImage(String name) throws IOException {
    put(name, "");
    ImageIO.write(
        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", folder.resolve(name).toFile());
  }

  public Path convert(Mesh mesh, String name) throws IOException {
    Path target = folder.resolve("out").resolve(name);
    Path source = folder.resolve("a.mesh");
    List<Path> media = List.of(Files.createDirectories(folder.resolve("media")));
    Interchange.of(Project.of(Resources.open(List.of(source), media, diagnostics)))
        .plan(mesh, Resource.of(source), target, diagnostics)
        .commit(diagnostics);
    return target;
  }

  public JsonNode json(Mesh mesh) throws IOException {
    byte[] glb = Files.readAllBytes(convert(mesh, "a.glb"));
    return new ObjectMapper()
        .readTree(glb, 20, ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12));
  }

  public Scene scene(Mesh mesh) throws IOException {
    return new GltfReader().read(convert(mesh, "a.glb"), UTF_8, new Diagnostics());
  }

  public List<String> codes() {
    return diagnostics.all().stream().map(Diagnostic::code).toList();
  }
}
