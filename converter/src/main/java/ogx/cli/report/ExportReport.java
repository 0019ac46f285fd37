package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ogx.export.Export;
import ogx.io.Names;
import ogx.io.Plural;
import ogx.mesh.Mesh;
import ogx.output.json.Json;

/**
 * What {@code export} prints about one scene.
 *
 * @param files all that the scene's export writes
 */
public record ExportReport(Export export, Path folder, List<Path> files) {
  private record Count(long number, String one, String many) {}

  /** Returns a line of counts, and perhaps a line for each file. */
  public String text(boolean listsFiles) {
    boolean single = export.dotScene().isEmpty() && export.meshes().size() == 1;
    String summary =
        counts().stream()
            .skip(single ? 1 : 0)
            .filter(count -> count.number > 0)
            .map(count -> Plural.count(count.number, count.one, count.many))
            .collect(Collectors.joining(", "));
    var text =
        new StringBuilder(Names.printable(output() + (summary.isEmpty() ? "" : ": " + summary)));
    for (Path file : listsFiles ? files : List.<Path>of()) {
      text.append("\n  ").append(Names.printable(file.toString()));
    }
    return text.append('\n').toString();
  }

  /** Returns one line of JSON. */
  public String json(boolean written) {
    ObjectNode line =
        Json.object()
            .put("file", export.sources().get(0).toString())
            .put("output", output().toString())
            .put("written", written);
    counts().forEach(count -> line.put(count.many, count.number));
    ArrayNode listed = line.putArray("files");
    files.forEach(file -> listed.add(file.toString()));
    return Json.print(line) + "\n";
  }

  private Path output() {
    String ending =
        export.dotScene().isPresent()
            ? ".scene"
            : export.meshes().isEmpty() ? ".skeleton" : ".mesh";
    return folder.resolve(export.name() + ending);
  }

  private List<Count> counts() {
    List<Mesh> meshes = List.copyOf(export.meshes().values());
    long vertices =
        meshes.stream()
            .flatMap(mesh -> mesh.geometries().stream())
            .mapToLong(geometry -> geometry.vertexCount())
            .sum();
    long triangles =
        meshes.stream()
            .flatMap(mesh -> mesh.subMeshes().stream())
            .filter(subMesh -> subMesh.operation().drawsTriangles())
            .mapToLong(subMesh -> subMesh.indices().size() / 3)
            .sum();
    int animations =
        export
            .skeleton()
            .map(skeleton -> skeleton.animations().size())
            .orElseGet(() -> meshes.isEmpty() ? 0 : export.mesh().animations().size());
    return List.of(
        new Count(meshes.size(), "mesh", "meshes"),
        new Count(
            meshes.stream().mapToLong(mesh -> mesh.subMeshes().size()).sum(),
            "submesh",
            "submeshes"),
        new Count(vertices, "vertex", "vertices"),
        new Count(triangles, "triangle", "triangles"),
        new Count(export.images().size(), "image", "images"),
        new Count(
            export.skeleton().map(skeleton -> skeleton.bones().size()).orElse(0), "bone", "bones"),
        new Count(meshes.stream().mapToLong(mesh -> mesh.poses().size()).sum(), "pose", "poses"),
        new Count(animations + elements("animation"), "animation", "animations"),
        new Count(elements("light"), "light", "lights"),
        new Count(elements("camera"), "camera", "cameras"));
  }

  /** The document is ours, so a {@code <} in it always starts a tag. */
  private long elements(String tag) {
    return Pattern.compile("<" + tag + " ").matcher(export.dotScene().orElse("")).results().count();
  }
}
