package ogx.scene.fbx;

import java.util.Arrays;
import java.util.BitSet;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FbxCode;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the layers of one mesh.
 *
 * <pre>
 * corner --mapping mode--> item --reference mode--> value
 * </pre>
 *
 * An item is a corner, control point, polygon or edge, or the whole mesh. Under a direct reference
 * it is the value's number; otherwise an index array gives that.
 */
final class LayerReader {
  private enum Mapping {
    CORNER,
    CONTROL_POINT,
    POLYGON,
    EDGE,
    ALL_SAME
  }

  private final FbxRecord geometry;
  private final SceneMesh mesh;
  private final Diagnostics diagnostics;

  LayerReader(FbxRecord geometry, SceneMesh mesh, Diagnostics diagnostics) {
    this.geometry = geometry;
    this.mesh = mesh;
    this.diagnostics = diagnostics;
  }

  /** Returns a layer of vectors, or null if it is empty or cannot be understood. */
  @Nullable Layer vectors(FbxRecord layer, String valuesName, String indicesName, int components) {
    double[] values = finite(layer.child(valuesName), diagnostics);
    int count = values.length / components;
    Mapping mapping = count == 0 ? null : mapping(layer);
    if (mapping == null) {
      return null;
    }
    int[] references = layer.child(indicesName).ints();
    int itemCount = references.length > 0 ? references.length : count;
    if (mapping == Mapping.POLYGON && itemCount == mesh.corners.length) {
      // Some old exporters say "by polygon" for "by polygon vertex".
      mapping = Mapping.CORNER;
    }
    boolean direct = references.length == 0 || (isDirect(layer) && count == itemCount);
    int[] indices = items(mapping, itemCount);
    int lost = 0;
    for (int corner = 0; corner < indices.length; corner++) {
      int index = indices[corner];
      if (!direct && index >= 0) {
        index = index < references.length ? references[index] : count;
      }
      // An index of -1 is the format's way to leave a corner unmapped.
      lost += index >= count || index < Layer.MISSING ? 1 : 0;
      indices[corner] = index >= 0 && index < count ? index : Layer.MISSING;
    }
    if (lost > 0) {
      warn(layer, "has no value for " + lost + " of its " + indices.length + " corners");
    }
    return new Layer(components, values, indices);
  }

  /** Returns for each face the material or texture that a layer names, or null if it names none. */
  int @Nullable [] idsByFace(FbxRecord layer, String name) {
    int[] ids = layer.child(name).ints();
    if (ids.length == 0 && isDirect(layer) && mapping(layer) == Mapping.POLYGON) {
      ids = new int[mesh.faceCount()];
      Arrays.setAll(ids, face -> face);
    }
    Mapping mapping = ids.length == 0 ? null : mapping(layer);
    return mapping == null ? null : byFace(layer, mapping, ids);
  }

  /** Sets the mesh's smoothing groups or hard edges. */
  void readSmoothing(FbxRecord layer) {
    int[] values = layer.child("Smoothing").ints();
    int[] references = isDirect(layer) ? new int[0] : layer.child("SmoothingIndex").ints();
    Mapping mapping = values.length == 0 ? null : mapping(layer);
    if (mapping == null) {
      return;
    }
    if (references.length > 0) {
      values = lookUp(layer, values, references);
    }
    if (mapping != Mapping.EDGE) {
      mesh.smoothingGroups = byFace(layer, mapping, values);
      return;
    }
    int[] smooth = lookUp(layer, values, items(mapping, values.length));
    var hard = new BitSet(smooth.length);
    for (int corner = 0; corner < smooth.length; corner++) {
      if (smooth[corner] == 0) {
        hard.set(corner);
      }
    }
    mesh.hardEdges = hard;
  }

  /** A face takes the value of its first corner. */
  private int[] byFace(FbxRecord layer, Mapping mapping, int[] values) {
    int[] items = new int[mesh.faceCount()];
    if (mapping == Mapping.POLYGON) {
      Arrays.setAll(items, face -> face);
    } else if (mapping != Mapping.ALL_SAME) {
      int[] byCorner = items(mapping, values.length);
      Arrays.setAll(items, face -> byCorner[mesh.faceStarts[face]]);
    }
    return lookUp(layer, values, items);
  }

  /** Replaces each item by its value. Where a layer is short, its last value carries on. */
  private int[] lookUp(FbxRecord layer, int[] values, int[] items) {
    boolean isShort = false;
    for (int i = 0; i < items.length; i++) {
      boolean present = items[i] >= 0 && items[i] < values.length;
      isShort |= !present;
      items[i] = values[present ? items[i] : values.length - 1];
    }
    if (isShort) {
      warn(layer, "has too few values, so the last one is repeated");
    }
    return items;
  }

  /** Returns a new array with the item of each corner. */
  private int[] items(Mapping mapping, int itemCount) {
    return switch (mapping) {
      case ALL_SAME -> new int[mesh.corners.length];
      case CONTROL_POINT -> mesh.corners.clone();
      case CORNER -> {
        int[] corners = new int[mesh.corners.length];
        Arrays.setAll(corners, corner -> corner);
        yield corners;
      }
      case POLYGON -> {
        int[] faces = new int[mesh.corners.length];
        for (int face = 0; face < mesh.faceCount(); face++) {
          Arrays.fill(faces, mesh.faceStarts[face], mesh.faceStarts[face + 1], face);
        }
        yield faces;
      }
      case EDGE -> {
        int[] edges = geometry.child("Edges").ints();
        yield EdgeTable.edgeOfEachCorner(mesh, edges, edges.length == 2L * itemCount);
      }
    };
  }

  private @Nullable Mapping mapping(FbxRecord layer) {
    String mode = layer.child("MappingInformationType").text(0);
    return switch (mode) {
      case "ByPolygonVertex" -> Mapping.CORNER;
      case "ByVertice", "ByVertex", "ByControlPoint" -> Mapping.CONTROL_POINT;
      case "ByPolygon" -> Mapping.POLYGON;
      case "ByEdge" -> Mapping.EDGE;
      case "AllSame" -> Mapping.ALL_SAME;
      case "NoMappingInformation" -> null;
      default -> {
        warn(layer, "has the unknown mapping mode `" + mode + "`, and is ignored");
        yield null;
      }
    };
  }

  private static boolean isDirect(FbxRecord layer) {
    return layer.child("ReferenceInformationType").text(0).equals("Direct");
  }

  private void warn(FbxRecord layer, String problem) {
    diagnostics.warning(
        FbxCode.FBX_BAD_LAYER, layer.place, layer.name + " of `" + mesh.name + "` " + problem);
  }

  /** Returns an array's numbers, with 0 for any that is not finite. */
  static double[] finite(FbxRecord array, Diagnostics diagnostics) {
    double[] values = array.doubles();
    int replaced = 0;
    for (int i = 0; i < values.length; i++) {
      if (!Double.isFinite(values[i])) {
        values[i] = 0;
        replaced++;
      }
    }
    if (replaced > 0) {
      diagnostics.warning(
          FbxCode.FBX_NOT_FINITE,
          array.place,
          array.name + " holds " + replaced + " numbers that are not finite; 0 is used");
    }
    return values;
  }
}
