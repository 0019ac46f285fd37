package ogx.benchmark;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;

/** Writes a mesh as authoring tools do: binary FBX 7.4, deflated, with a normal for each corner. */
final class FbxFile {
  private static final int END_MARK = 13;

  private record Node(String name, List<Object> values, Node... children) {}

  private final ByteBuffer file = ByteBuffer.allocate(1 << 27).order(LITTLE_ENDIAN);

  private FbxFile() {}

  static void write(Mesh mesh, Path path) throws IOException {
    Geometry vertices = mesh.geometries().get(0);
    int[] corners = mesh.subMeshes().get(0).indices().toArray();
    int[] polygons =
        IntStream.range(0, corners.length)
            .map(corner -> corner % 3 == 2 ? ~corners[corner] : corners[corner])
            .toArray();
    Node byCorner = leaf("MappingInformationType", "ByPolygonVertex");
    var geometry =
        new Node(
            "Geometry",
            List.of(1L, "Torus\0\1Geometry", "Mesh"),
            leaf("Vertices", vertices.positions()),
            leaf("PolygonVertexIndex", polygons),
            new Node(
                "LayerElementNormal",
                List.of(0),
                byCorner,
                leaf("ReferenceInformationType", "Direct"),
                leaf(
                    "Normals",
                    vertices.find(Semantic.NORMAL).orElseThrow().select(corners).toFloats())),
            new Node(
                "LayerElementUV",
                List.of(0),
                byCorner,
                leaf("ReferenceInformationType", "IndexToDirect"),
                leaf("UV", vertices.find(Semantic.TEXCOORD).orElseThrow().toFloats()),
                leaf("UVIndex", corners)),
            new Node("Layer", List.of(0), layer("LayerElementNormal"), layer("LayerElementUV")));
    var writer = new FbxFile();
    writer.file.put("Kaydara FBX Binary  \0\32\0".getBytes(ISO_8859_1)).putInt(7400);
    writer.put(new Node("FBXHeaderExtension", List.of(), leaf("FBXVersion", 7400)));
    writer.put(
        new Node(
            "Objects",
            List.of(),
            geometry,
            new Node("Model", List.of(2L, "Torus\0\1Model", "Mesh"), leaf("Version", 232))));
    writer.put(
        new Node("Connections", List.of(), leaf("C", "OO", 2L, 0L), leaf("C", "OO", 1L, 2L)));
    Files.write(path, Arrays.copyOf(writer.file.array(), writer.file.position() + END_MARK));
  }

  private static Node leaf(String name, Object... values) {
    return new Node(name, List.of(values));
  }

  private static Node layer(String type) {
    return new Node("LayerElement", List.of(), leaf("Type", type), leaf("TypedIndex", 0));
  }

  private void put(Node node) throws IOException {
    int start = file.position();
    file.putInt(0)
        .putInt(node.values().size())
        .putInt(0)
        .put((byte) node.name().length())
        .put(node.name().getBytes(ISO_8859_1));
    int valuesStart = file.position();
    for (Object value : node.values()) {
      putValue(value);
    }
    file.putInt(start + 8, file.position() - valuesStart);
    for (Node child : node.children()) {
      put(child);
    }
    file.put(new byte[node.children().length > 0 ? END_MARK : 0]).putInt(start, file.position());
  }

  private void putValue(Object value) throws IOException {
    if (value instanceof Integer number) {
      file.put((byte) 'I').putInt(number);
    } else if (value instanceof Long id) {
      file.put((byte) 'L').putLong(id);
    } else if (value instanceof String text) {
      file.put((byte) 'S').putInt(text.length()).put(text.getBytes(ISO_8859_1));
    } else if (value instanceof int[] ints) {
      ByteBuffer raw = ByteBuffer.allocate(Integer.BYTES * ints.length).order(LITTLE_ENDIAN);
      raw.asIntBuffer().put(ints);
      putArray('i', ints.length, raw.array());
    } else if (value instanceof float[] floats) {
      ByteBuffer raw = ByteBuffer.allocate(Double.BYTES * floats.length).order(LITTLE_ENDIAN);
      for (float number : floats) {
        raw.putDouble(number);
      }
      putArray('d', floats.length, raw.array());
    }
  }

  private void putArray(char type, int count, byte[] raw) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var deflater = new DeflaterOutputStream(packed)) {
      deflater.write(raw);
    }
    file.put((byte) type).putInt(count).putInt(1).putInt(packed.size()).put(packed.toByteArray());
  }
}
