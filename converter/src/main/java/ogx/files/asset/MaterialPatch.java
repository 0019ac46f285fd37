package ogx.files.asset;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.xml.XmlOptions;
import ogx.xml.markup.XmlPatch;

/** Gives submeshes other materials in a file's bytes, without writing the rest of it anew. */
public final class MaterialPatch {
  private static final int CHUNK_HEADER = 6;

  private MaterialPatch() {}

  /** Returns the file with new materials by submesh, once it has read back as just that change. */
  public static byte[] apply(
      String file, byte[] bytes, SortedMap<Integer, String> materials, XmlOptions options)
      throws IOException {
    Asset asset =
        Asset.read(Source.of(file, bytes), options, new Diagnostics())
            .orElseThrow(() -> refusal(file));
    Mesh mesh = asset.mesh().orElseThrow(() -> refusal(file));
    byte[] patched =
        asset.kind().isXml()
            ? XmlPatch.set(bytes, "submesh", "material", materials)
            : binary(bytes, asset, mesh, materials);
    List<SubMesh> expected =
        IntStream.range(0, mesh.subMeshes().size())
            .mapToObj(
                index ->
                    mesh.subMeshes()
                        .get(index)
                        .withMaterial(
                            materials.getOrDefault(index, mesh.subMeshes().get(index).material())))
            .toList();
    if (!Asset.read(Source.of(file, patched), options, new Diagnostics())
        .flatMap(Asset::mesh)
        .map(Mesh::subMeshes)
        .equals(Optional.of(expected))) {
      throw refusal(file);
    }
    return patched;
  }

  private static Refusal refusal(String file) {
    return new Refusal(
        FileCode.CANNOT_WRITE,
        Place.of(file),
        "it cannot hold the new names of its materials",
        "if they are not UTF-8, name their charset with --encoding");
  }

  /** Lengths change by the difference alone, so a file's wrong ones stay as wrong as they were. */
  private static byte[] binary(
      byte[] bytes, Asset asset, Mesh mesh, SortedMap<Integer, String> materials) {
    ByteBuffer fields = ByteBuffer.wrap(bytes.clone()).order(mesh.storage().byteOrder());
    int meshChunk = endOfString(bytes, 2) + 1;
    materials.forEach(
        (index, name) -> {
          int growth =
              Names.encode(name).length
                  - Names.encode(mesh.subMeshes().get(index).material()).length;
          for (int chunk : new int[] {meshChunk, chunkOf(asset, index)}) {
            fields.putInt(chunk + 2, fields.getInt(chunk + 2) + growth);
          }
        });
    var out = new ByteArrayOutputStream(bytes.length);
    int copied = 0;
    for (Map.Entry<Integer, String> material : materials.entrySet()) {
      int start = chunkOf(asset, material.getKey()) + CHUNK_HEADER;
      out.write(fields.array(), copied, start - copied);
      out.writeBytes(Names.encode(material.getValue()));
      copied = start + Names.encode(mesh.subMeshes().get(material.getKey()).material()).length;
    }
    out.write(fields.array(), copied, bytes.length - copied);
    return out.toByteArray();
  }

  private static int chunkOf(Asset asset, int subMesh) {
    return Math.toIntExact(asset.places().of(Part.SUB_MESH, subMesh).byteOffset());
  }

  private static int endOfString(byte[] bytes, int start) {
    return IntStream.range(start, bytes.length)
        .filter(at -> bytes[at] == '\n')
        .findFirst()
        .orElseThrow();
  }
}
