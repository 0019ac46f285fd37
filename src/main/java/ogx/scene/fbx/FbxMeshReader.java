package ogx.scene.fbx;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import ogx.diagnostic.code.FileCode;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.UvSet;
import org.jspecify.annotations.Nullable;

/** Reads the polygons and layers of a geometry, or of a version 6100 model, which holds its own. */
final class FbxMeshReader {
  private static final String UV = "LayerElementUV";

  /** Each element takes an index for every corner, however few bytes it has. */
  private static final int MAX_LAYERS = 512;

  private final ObjectGraph document;
  private final FbxRecord geometry;
  private final SceneMesh mesh;
  private final LayerReader layers;

  private FbxMeshReader(ObjectGraph document, FbxObject owner, String name) {
    this.document = document;
    this.geometry = owner.element;
    this.mesh =
        polygons(
            geometry, name, LayerReader.finite(geometry.child("Vertices"), document.diagnostics));
    this.layers = new LayerReader(geometry, mesh, document.diagnostics);
  }

  /**
   * Reads a mesh without its deformers.
   *
   * @param tangentUvSet the name of the UV set whose tangents are wanted, if it has its own
   */
  static SceneMesh read(ObjectGraph document, FbxObject owner, String name, String tangentUvSet) {
    if (owner.element.children.stream().filter(child -> child.name.startsWith("Layer")).count()
        > MAX_LAYERS) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          owner.place(),
          "`" + name + "` has more than " + MAX_LAYERS + " layers and layer elements");
    }
    var reader = new FbxMeshReader(document, owner, name);
    reader.readUvSets();
    reader.readTangents(tangentUvSet);
    reader.readOtherLayers();
    return reader.mesh;
  }

  /** The last corner of each polygon is stored with its bits inverted. */
  private static SceneMesh polygons(FbxRecord geometry, String name, double[] controlPoints) {
    if (controlPoints.length % 3 != 0) {
      throw new Refusal(
          FileCode.MALFORMED,
          geometry.child("Vertices").place,
          "`"
              + name
              + "` has "
              + controlPoints.length
              + " coordinates, which is not three for each control point");
    }
    FbxRecord stored = geometry.child("PolygonVertexIndex");
    int[] corners = stored.ints();
    int count = controlPoints.length / 3;
    var faceStarts = new IntList();
    faceStarts.add(0);
    for (int corner = 0; corner < corners.length; corner++) {
      if (corners[corner] < 0 || corner == corners.length - 1) {
        faceStarts.add(corner + 1);
      }
      corners[corner] = corners[corner] < 0 ? ~corners[corner] : corners[corner];
      if (corners[corner] >= count) {
        throw new Refusal(
            FileCode.INDEX_OUT_OF_RANGE,
            stored.place,
            "a polygon uses control point "
                + corners[corner]
                + ", but `"
                + name
                + "` has only "
                + count);
      }
    }
    return new SceneMesh(name, controlPoints, faceStarts.toArray(), corners);
  }

  private void readUvSets() {
    for (FbxRecord element : numbered(UV)) {
      addUvSet(element);
    }
    // Version 6100 keeps a set for each kind of map, as LayerElementEmissiveUV and the like.
    for (FbxRecord element : geometry.children) {
      String name = element.child("Name").text(0);
      if (element.name.endsWith("UV")
          && !element.name.equals(UV)
          && mesh.uvSets.stream().noneMatch(set -> set.name().equals(name))) {
        addUvSet(element);
      }
    }
  }

  private void addUvSet(FbxRecord element) {
    Layer layer = layers.vectors(element, "UV", "UVIndex", 2);
    String name = element.child("Name").text(0);
    // Version 6100 repeats a set for each texture layer that uses it.
    if (layer != null
        && mesh.uvSets.stream()
            .noneMatch(
                set ->
                    !name.isEmpty()
                        && set.name().equals(name)
                        && Arrays.equals(set.layer().values(), layer.values()))) {
      mesh.uvSets.add(new UvSet(name, mesh.uvSets.size(), layer));
    }
  }

  private void readTangents(String uvSet) {
    FbxRecord tangents = besideUvSet("LayerElementTangent", uvSet);
    mesh.binormals =
        layers.vectors(
            besideUvSet("LayerElementBinormal", uvSet), "Binormals", "BinormalsIndex", 3);
    Layer directions = layers.vectors(tangents, "Tangents", "TangentsIndex", 3);
    mesh.tangents =
        directions == null || mesh.binormals != null
            ? directions
            : withSigns(directions, tangents.child("TangentsW").doubles());
  }

  private static Layer withSigns(Layer tangents, double[] signs) {
    if (signs.length != tangents.values().length / 3 || signs[0] == 0) {
      return tangents;
    }
    double[] values = new double[4 * signs.length];
    for (int i = 0; i < signs.length; i++) {
      System.arraycopy(tangents.values(), 3 * i, values, 4 * i, 3);
      values[4 * i + 3] = signs[i] < 0 ? -1 : 1;
    }
    return new Layer(4, values, tangents.indices());
  }

  /** Returns the element of a type in the same layer as a UV set, or else the first. */
  private FbxRecord besideUvSet(String type, String uvSet) {
    for (FbxRecord layer : geometry.all("Layer")) {
      FbxRecord uv = memberOf(layer, UV);
      if (uv != null && uv.child("Name").text(0).equals(uvSet)) {
        FbxRecord member = memberOf(layer, type);
        return member != null ? member : FbxRecord.empty(type, layer.place);
      }
    }
    return first(type);
  }

  private @Nullable FbxRecord memberOf(FbxRecord layer, String type) {
    for (FbxRecord member : layer.all("LayerElement")) {
      if (member.child("Type").text(0).equals(type)) {
        double index = member.child("TypedIndex").number(0, 0);
        return geometry.all(type).stream()
            .filter(element -> element.number(0, 0) == index)
            .findFirst()
            .orElse(null);
      }
    }
    return null;
  }

  private void readOtherLayers() {
    mesh.normals = layers.vectors(first("LayerElementNormal"), "Normals", "NormalsIndex", 3);
    mesh.materialIds = layers.idsByFace(first("LayerElementMaterial"), "Materials");
    layers.readSmoothing(first("LayerElementSmoothing"));
    for (FbxRecord element : numbered("LayerElementColor")) {
      if (mesh.colours == null) {
        mesh.colours = layers.vectors(element, "Colors", "ColorIndex", 4);
      } else {
        document.leftOut(
            element.place,
            "the colour set `"
                + element.child("Name").text(0)
                + "` of `"
                + mesh.name
                + "` is left out",
            "only a mesh's first colour set is exported");
      }
    }
  }

  private FbxRecord first(String type) {
    List<FbxRecord> elements = numbered(type);
    return elements.isEmpty() ? FbxRecord.empty(type, geometry.place) : elements.get(0);
  }

  private List<FbxRecord> numbered(String type) {
    return geometry.all(type).stream()
        .sorted(Comparator.comparingDouble(element -> element.number(0, 0)))
        .toList();
  }
}
