package ogx.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Changes how vertices are laid out, and not what they hold.
 *
 * <pre>{@code
 * Mesh laidOut = Buffers.reorganise(mesh);
 * }</pre>
 */
public final class Buffers {
  private Buffers() {}

  /**
   * Lays the attributes out as Ogre recommends: sorted by meaning in one buffer, with what
   * skinning, poses or morphs overwrite in a buffer of its own.
   */
  public static Mesh reorganise(Mesh mesh) {
    return VertexSets.map(mesh, set -> reorganised(mesh, set));
  }

  /**
   * Appends the components of one UV set to those of another, wherever a geometry has both. The
   * later sets move down.
   */
  public static Optional<Mesh> joinUvSets(
      Mesh mesh, int kept, int appended, Place place, Diagnostics diagnostics) {
    if (kept == appended) {
      throw new IllegalArgumentException("a UV set cannot be joined to itself");
    }
    return Refusal.attempt(
        diagnostics,
        () ->
            VertexSets.map(
                mesh,
                set -> {
                  Attribute first = set.geometry().find(Semantic.TEXCOORD, kept).orElse(null);
                  Attribute second = set.geometry().find(Semantic.TEXCOORD, appended).orElse(null);
                  if (first == null || second == null) {
                    diagnostics.warning(
                        ModifyCode.ATTRIBUTE_NEEDED,
                        place,
                        set.label()
                            + " has no UV set "
                            + (first == null ? kept : appended)
                            + " to join");
                    return set;
                  }
                  Geometry joined =
                      set.geometry()
                          .with(joined(first, second, place))
                          .without(Semantic.TEXCOORD, appended);
                  List<Attribute> columns =
                      joined.attributes().stream()
                          .map(
                              column ->
                                  column.semantic() == Semantic.TEXCOORD && column.set() > appended
                                      ? column.withSet(column.set() - 1)
                                      : column)
                          .toList();
                  return set.withGeometry(
                      Geometry.ofLayout(joined.vertexCount(), columns, joined.layout()));
                }));
  }

  private static Attribute joined(Attribute first, Attribute second, Place place) {
    int own = first.type().components();
    int width = own + second.type().components();
    ElementType type =
        Arrays.stream(ElementType.values())
            .filter(
                wide ->
                    wide.components() == width
                        && family(wide).equals(family(first.type()))
                        && family(wide).equals(family(second.type())))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        ModifyCode.CANNOT_MERGE,
                        place,
                        "no one type holds both " + first + " and " + second));
    Attribute.Builder joined =
        Attribute.builder(Semantic.TEXCOORD, first.set(), type, first.vertexCount());
    for (int vertex = 0; vertex < first.vertexCount(); vertex++) {
      for (int i = 0; i < width; i++) {
        joined.set(
            vertex, i, i < own ? first.getDouble(vertex, i) : second.getDouble(vertex, i - own));
      }
    }
    return joined.build(first.vertexCount());
  }

  private static String family(ElementType type) {
    return type.name().replaceFirst("\\d", "");
  }

  /** Moves an attribute that was just added out of the buffer that animation overwrites. */
  static VertexSet keptAnimatable(Mesh mesh, VertexSet set) {
    boolean animated = mesh.skeletonLink().isPresent() || set.isDeformed();
    List<List<Attribute>> buffers = set.geometry().buffers();
    return animated
            && buffers.get(buffers.size() - 1).stream()
                .anyMatch(
                    column ->
                        column.semantic() == Semantic.POSITION
                            || column.semantic() == Semantic.NORMAL)
        ? reorganised(mesh, set)
        : set;
  }

  private static VertexSet reorganised(Mesh mesh, VertexSet set) {
    boolean skinned = mesh.skeletonLink().isPresent();
    boolean deformed = set.isDeformed();
    boolean withNormals = set.deformsNormals();
    var buffers = new ArrayList<List<Attribute>>();
    Semantic previous = null;
    for (Attribute column :
        set.geometry().attributes().stream()
            .sorted(Comparator.comparing(Attribute::semantic).thenComparingInt(Attribute::set))
            .toList()) {
      Semantic semantic = column.semantic();
      boolean apart =
          previous == null
              || semantic == Semantic.BLEND_WEIGHTS
              || switch (previous) {
                case POSITION ->
                    semantic == Semantic.NORMAL ? deformed && !withNormals : skinned || deformed;
                case NORMAL -> skinned || withNormals;
                case BLEND_WEIGHTS -> semantic != Semantic.BLEND_INDICES;
                case BLEND_INDICES -> true;
                default -> false;
              };
      if (apart) {
        buffers.add(new ArrayList<>());
      }
      buffers.get(buffers.size() - 1).add(column);
      previous = semantic;
    }
    return buffers.isEmpty() ? set : set.withGeometry(Geometry.ofBuffers(buffers));
  }
}
