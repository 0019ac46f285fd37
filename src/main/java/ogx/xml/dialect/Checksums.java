package ogx.xml.dialect;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32C;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;

/**
 * Tells whether a hand edit has outdated stored bounds or edge lists. Users keep these sums in
 * their files, so what goes into them must never change.
 */
public final class Checksums {
  private final CRC32C crc = new CRC32C();
  private final ByteBuffer number = ByteBuffer.allocate(Integer.BYTES);

  private Checksums(Mesh mesh) {
    for (Geometry geometry : mesh.geometries()) {
      add(geometry.vertexCount());
      if (geometry.find(Semantic.POSITION).isPresent()) {
        crc.update(geometry.find(Semantic.POSITION).get().bytes());
      }
    }
  }

  /** Sums what bounds depend on. */
  public static String ofPositions(Mesh mesh) {
    return new Checksums(mesh).toString();
  }

  /** Sums what edge lists depend on. */
  public static String ofSurface(Mesh mesh) {
    var sum = new Checksums(mesh);
    for (SubMesh subMesh : mesh.subMeshes()) {
      sum.add(
          subMesh.geometry().isPresent() ? subMesh.operation().id() : -subMesh.operation().id());
      sum.add(subMesh.indices());
    }
    for (Lod.Level level : mesh.lod().map(Lod::levels).orElse(List.of())) {
      sum.add(-1);
      if (level instanceof Lod.Generated generated) {
        generated.faces().forEach(faces -> sum.add(faces.indices()));
      }
    }
    return sum.toString();
  }

  private void add(Indices indices) {
    add(indices.size());
    for (int i = 0; i < indices.size(); i++) {
      add(indices.get(i));
    }
  }

  private void add(int value) {
    crc.update(number.clear().putInt(0, value));
  }

  @Override
  public String toString() {
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
