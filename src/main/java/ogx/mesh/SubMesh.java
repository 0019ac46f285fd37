package ogx.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.math.Vec3;
import org.jspecify.annotations.Nullable;

/** The part of a mesh that is drawn with one material. */
public final class SubMesh {
  private final String material;
  private final @Nullable Geometry geometry;
  private final Operation operation;
  private final Indices indices;
  private final BoneWeights weights;
  private final List<TextureAlias> textureAliases;
  private final List<Vec3> extremes;

  private SubMesh(
      String material,
      @Nullable Geometry geometry,
      Operation operation,
      Indices indices,
      BoneWeights weights,
      List<TextureAlias> textureAliases,
      List<Vec3> extremes) {
    this.material = material;
    this.geometry = geometry;
    this.operation = operation;
    this.indices = indices;
    this.weights = weights;
    this.textureAliases = List.copyOf(textureAliases);
    this.extremes = List.copyOf(extremes);
  }

  /** Returns a triangle list over the mesh's shared vertices. */
  public static SubMesh of(String material, Indices indices) {
    return new SubMesh(
        material, null, Operation.TRIANGLE_LIST, indices, BoneWeights.NONE, List.of(), List.of());
  }

  /** Returns a triangle list over vertices of its own. */
  public static SubMesh of(String material, Geometry geometry, Indices indices) {
    return of(material, indices).withGeometry(geometry);
  }

  /** Returns the name of the material. */
  public String material() {
    return material;
  }

  /** Returns a copy with another {@link #material()}. */
  public SubMesh withMaterial(String material) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  /** Returns its own vertices, or nothing if it uses the shared ones. */
  public Optional<Geometry> geometry() {
    return Optional.ofNullable(geometry);
  }

  /** Returns a copy with another {@link #geometry()}, or with none for null. */
  public SubMesh withGeometry(@Nullable Geometry geometry) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  /** Returns how the indices form primitives. */
  public Operation operation() {
    return operation;
  }

  /** Returns a copy with another {@link #operation()}. */
  public SubMesh withOperation(Operation operation) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  /** Returns the indices; with none, the vertices are drawn in order. */
  public Indices indices() {
    return indices;
  }

  /** Returns a copy with another {@link #indices()}. */
  public SubMesh withIndices(Indices indices) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  /** Returns the bone assignments of its own vertices. */
  public BoneWeights weights() {
    return weights;
  }

  /** Returns a copy with another {@link #weights()}. */
  public SubMesh withWeights(BoneWeights weights) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  /** Returns the texture aliases. */
  public List<TextureAlias> textureAliases() {
    return textureAliases;
  }

  /** Returns a copy with another {@link #textureAliases()}. */
  public SubMesh withTextureAliases(List<TextureAlias> textureAliases) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  /** Returns the points by which the engine sorts it when it is transparent. */
  public List<Vec3> extremes() {
    return extremes;
  }

  /** Returns a copy with another {@link #extremes()}. */
  public SubMesh withExtremes(List<Vec3> extremes) {
    return new SubMesh(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  private List<?> fields() {
    return Arrays.asList(material, geometry, operation, indices, weights, textureAliases, extremes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SubMesh that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "SubMesh" + fields();
  }
}
