package ogx.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.ModifyCode;
import ogx.geometry.Column;
import ogx.geometry.MikkTangents;
import ogx.geometry.Vectors;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import org.joml.Vector3d;

/**
 * Computes MikkTSpace tangents, the kind that normal maps are baked against. Binormals that a mesh
 * has are computed anew with them.
 *
 * <pre>{@code
 * Tangents.defaults().withUvSet(1).apply(mesh, place, diagnostics);
 * }</pre>
 */
public final class Tangents {
  private final int uvSet;
  private final boolean handedness;
  private final boolean splitting;

  private Tangents(int uvSet, boolean handedness, boolean splitting) {
    this.uvSet = uvSet;
    this.handedness = handedness;
    this.splitting = splitting;
  }

  /** Returns four components from UV set 0, with vertices split along mirror seams. */
  public static Tangents defaults() {
    return new Tangents(0, true, true);
  }

  /** Returns a copy that follows another set of texture coordinates. */
  public Tangents withUvSet(int uvSet) {
    return new Tangents(Objects.checkIndex(uvSet, Integer.MAX_VALUE), handedness, splitting);
  }

  /**
   * Returns a copy that stores a fourth component, -1 where the texture is mirrored, or does not.
   */
  public Tangents withHandedness(boolean handedness) {
    return new Tangents(uvSet, handedness, splitting);
  }

  /** Returns a copy that splits a vertex whose faces disagree, or else averages their tangents. */
  public Tangents withSplitting(boolean splitting) {
    return new Tangents(uvSet, handedness, splitting);
  }

  /**
   * Adds or replaces the tangents. Vertices without normals or the UV set are passed over with a
   * warning, and it is an error if that leaves none.
   */
  public Optional<Mesh> apply(Mesh mesh, Place place, Diagnostics diagnostics) {
    List<VertexSet> sets = VertexSets.of(mesh);
    boolean any = sets.stream().anyMatch(set -> lack(set).isEmpty());
    var changed = new ArrayList<VertexSet>();
    for (VertexSet set : sets) {
      Optional<String> lack = lack(set);
      lack.ifPresent(
          what ->
              diagnostics.report(
                  any ? Severity.WARNING : Severity.ERROR,
                  ModifyCode.ATTRIBUTE_NEEDED,
                  place,
                  set.label() + " gets no tangents, because it has no " + what,
                  what.equals("normals") ? "compute normals first" : ""));
      changed.add(lack.isPresent() ? set : Buffers.keptAnimatable(mesh, withTangents(set)));
    }
    return any || sets.isEmpty()
        ? Optional.of(VertexSets.assemble(mesh, changed))
        : Optional.empty();
  }

  /** A qtangent always holds the handedness, whatever was asked for. */
  private VertexSet withTangents(VertexSet set) {
    Tangents fitting = withHandedness(handedness || QTangentColumns.areIn(set.geometry()));
    return QTangentColumns.whileUnpacked(set, fitting::apply);
  }

  private VertexSet apply(VertexSet set) {
    Geometry geometry = set.geometry();
    float[] positions = geometry.positions();
    float[] normals = geometry.find(Semantic.NORMAL).orElseThrow().toFloats(3);
    float[] uvs = geometry.find(Semantic.TEXCOORD, uvSet).orElseThrow().toFloats(2);
    for (int v = 1; v < uvs.length; v += 2) {
      uvs[v] = -uvs[v];
    }
    Function<int[], Column> generate =
        triangles ->
            MikkTangents.generate(
                new Column(3, positions, triangles),
                new Column(3, normals, triangles),
                new Column(2, uvs, triangles));
    int[] corners = set.triangles();
    Column tangents =
        splitting
            ? generate.apply(corners)
            : averaged(generate.apply(corners), corners, Column.of(3, normals));
    // The handedness is needed for the binormals even if it is not stored.
    VertexSet split =
        Split.apply(
            set,
            tangents,
            Split.constant(Semantic.TANGENT, 0, ElementType.FLOAT4, set.vertexCount(), 1, 0, 0, 1),
            generate);
    Geometry result = split.geometry();
    Attribute full = result.find(Semantic.TANGENT).orElseThrow();
    if (result.find(Semantic.BINORMAL).isPresent()) {
      Column splitNormals = Column.of(3, result.find(Semantic.NORMAL).orElseThrow().toFloats(3));
      result =
          result.with(
              Attribute.of(
                  Semantic.BINORMAL,
                  0,
                  ElementType.FLOAT3,
                  MikkTangents.binormals(splitNormals, Column.of(4, full.toFloats()))));
    }
    boolean packed =
        geometry
            .find(Semantic.TANGENT)
            .filter(old -> old.type() == ElementType.INT_10_10_10_2_NORM)
            .isPresent();
    ElementType type =
        packed ? ElementType.INT_10_10_10_2_NORM : ElementType.floats(handedness ? 4 : 3);
    return split.withGeometry(
        result.with(Attribute.of(Semantic.TANGENT, 0, type, full.toFloats(type.components()))));
  }

  private Optional<String> lack(VertexSet set) {
    if (set.triangles().length == 0) {
      return Optional.of("triangles");
    } else if (set.geometry()
        .find(Semantic.TEXCOORD, uvSet)
        .filter(uvs -> uvs.type().components() >= 2)
        .isEmpty()) {
      return Optional.of("UV set " + uvSet);
    }
    return set.geometry().find(Semantic.NORMAL).isEmpty()
        ? Optional.of("normals")
        : Optional.empty();
  }

  /** Gives all the corners of a vertex the mean of their tangents, and the commoner handedness. */
  private static Column averaged(Column tangents, int[] corners, Column normals) {
    float[] sums = new float[4 * normals.rowCount()];
    for (int corner = 0; corner < corners.length; corner++) {
      for (int i = 0; i < 4; i++) {
        sums[4 * corners[corner] + i] += tangents.get(corner, i);
      }
    }
    var normal = new Vector3d();
    var tangent = new Vector3d();
    for (int at = 0; at < sums.length; at += 4) {
      Vectors.unitOrZero(Vectors.read(normals, at / 4, normal));
      tangent.set(sums[at], sums[at + 1], sums[at + 2]);
      Vectors.write(
          tangent.length() > 1e-4
              ? Vectors.unitInPlane(tangent, normal)
              : Vectors.perpendicular(normal, tangent),
          sums,
          at);
      sums[at + 3] = sums[at + 3] < 0 ? -1 : 1;
    }
    return new Column(4, sums, corners);
  }
}
