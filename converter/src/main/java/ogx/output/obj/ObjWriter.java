package ogx.output.obj;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import ogx.io.Floats;
import ogx.io.Names;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.output.base.Companions;
import ogx.output.base.Primitives;
import ogx.output.base.SubMeshLook;
import ogx.output.base.UnitDirections;
import ogx.resource.ChangeSet;

/** Writes a mesh at rest as Wavefront OBJ, with its material library and images beside it. */
public final class ObjWriter {
  private record Group(String name, String material, Geometry geometry, Primitives primitives) {}

  /** The numbers of a geometry's first position, UV and normal in the file; 0 if it has none. */
  private record Numbers(int position, int uv, int normal) {}

  private final Companions companions;
  private final OutputStream out;

  /** Room for six floats or three corners. */
  private final byte[] line = new byte[8 * Floats.MAX_LENGTH];

  private int positionCount;
  private int uvCount;
  private int normalCount;

  private ObjWriter(Companions companions, OutputStream out) {
    this.companions = companions;
    this.out = new BufferedOutputStream(out, 1 << 16);
  }

  public static ChangeSet plan(Mesh mesh, Companions companions, Path target) throws IOException {
    var library = new MtlWriter(companions, target);
    var groups = new ArrayList<Group>();
    for (int i = 0; i < mesh.subMeshes().size(); i++) {
      SubMesh subMesh = mesh.subMeshes().get(i);
      Optional<Primitives> primitives = Primitives.of(mesh, i, companions);
      if (primitives.isPresent()) {
        groups.add(
            new Group(
                mesh.nameOf(i).orElse(companions.meshName() + "_" + i),
                library.add(SubMeshLook.of(subMesh, companions)),
                mesh.geometryOf(subMesh),
                primitives.get()));
      }
    }
    if (groups.isEmpty()) {
      throw Primitives.nothingToConvert(companions);
    }
    if (mesh.skeletonLink().isPresent()
        || !mesh.poses().isEmpty()
        || !mesh.animations().isEmpty()) {
      companions.leftOut(
          "OBJ holds no skeleton, poses or animations, so the mesh is written at rest");
    }
    var files = new ChangeSet();
    String libraryName = library.addTo(files);
    return files.write(
        target, stream -> new ObjWriter(companions, stream).write(libraryName, groups));
  }

  private void write(String libraryName, List<Group> groups) throws IOException {
    out.write(
        Names.encode(
            "mtllib " + libraryName + "\no " + MtlWriter.word(companions.meshName()) + "\n"));
    var written = new IdentityHashMap<Geometry, Numbers>();
    for (Group group : groups) {
      Numbers numbers = written.get(group.geometry);
      if (numbers == null) {
        numbers = writeVertices(group.geometry);
        written.put(group.geometry, numbers);
      }
      out.write(
          Names.encode("g " + MtlWriter.word(group.name) + "\nusemtl " + group.material + "\n"));
      writeElements(group.primitives, numbers);
    }
    out.flush();
  }

  private Numbers writeVertices(Geometry geometry) throws IOException {
    float[] positions = geometry.positions();
    float[] colours =
        geometry.find(Semantic.DIFFUSE).map(column -> column.toFloats(3)).orElse(new float[0]);
    List<Attribute> uvSets =
        geometry.attributes().stream()
            .filter(column -> column.semantic() == Semantic.TEXCOORD)
            .toList();
    float[] uvs =
        geometry.find(Semantic.TEXCOORD).map(column -> column.toFloats(2)).orElse(new float[0]);
    float[] normals = UnitDirections.of(geometry, companions).normals();
    if (uvSets.stream().anyMatch(column -> column.set() > 0)) {
      companions.leftOut("OBJ holds only the first set of texture coordinates");
    }
    for (int v = 1; v < uvs.length; v += 2) {
      // OBJ counts V from the bottom of the image.
      uvs[v] = 1 - uvs[v];
    }
    writeRows("v", positions, 3, colours);
    writeRows("vt", uvs, 2, new float[0]);
    writeRows("vn", normals, 3, new float[0]);
    var numbers =
        new Numbers(
            positionCount + 1,
            uvs.length == 0 ? 0 : uvCount + 1,
            normals.length == 0 ? 0 : normalCount + 1);
    positionCount += positions.length / 3;
    uvCount += uvs.length / 2;
    normalCount += normals.length / 3;
    return numbers;
  }

  /** {@code more} is empty, or as long as {@code values}, and continues each row. */
  private void writeRows(String keyword, float[] values, int width, float[] more)
      throws IOException {
    for (int row = 0; row < values.length; row += width) {
      int at = append(keyword, 0);
      for (int i = 0; i < (more.length == 0 ? width : 2 * width); i++) {
        line[at++] = ' ';
        at = Floats.write(i < width ? values[row + i] : more[row + i - width], line, at);
      }
      out.write(line, 0, append("\n", at));
    }
  }

  private void writeElements(Primitives primitives, Numbers first) throws IOException {
    int corners = primitives.corners();
    boolean hasUvs = first.uv > 0 && corners > 1;
    boolean hasNormals = first.normal > 0 && corners > 2;
    for (int start = 0; start < primitives.indices().length; start += corners) {
      int at = append(corners == 3 ? "f" : corners == 2 ? "l" : "p", 0);
      for (int i = 0; i < corners; i++) {
        int vertex = primitives.indices()[start + i];
        at = append(first.position + vertex, append(" ", at));
        if (hasUvs) {
          at = append(first.uv + vertex, append("/", at));
        }
        if (hasNormals) {
          at = append(first.normal + vertex, append(hasUvs ? "/" : "//", at));
        }
      }
      out.write(line, 0, append("\n", at));
    }
  }

  private int append(int number, int at) {
    return NumberOutput.outputInt(number, line, at);
  }

  private int append(String ascii, int at) {
    for (int i = 0; i < ascii.length(); i++) {
      line[at + i] = (byte) ascii.charAt(i);
    }
    return at + ascii.length();
  }
}
