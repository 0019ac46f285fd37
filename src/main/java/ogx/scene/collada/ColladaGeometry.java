package ogx.scene.collada;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diagnostic.code.FileCode;
import ogx.geometry.Polygons;
import ogx.geometry.Triangulation;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.UvSet;
import org.jspecify.annotations.Nullable;

/** Reads a {@code <geometry>} as one mesh. */
final class ColladaGeometry {
  private static final List<String> FACE_LISTS =
      List.of("triangles", "polylist", "polygons", "tristrips", "trifans", "lines", "linestrips");
  private static final int MAX_UV_SETS = 32;
  private static final int MAX_CORNERS_WITH_HOLES = 20_000;

  /**
   * What a material id stands for.
   *
   * @param symbol to which each instance binds a material
   * @param uvSets the file's number for each UV channel of these faces
   */
  record Part(String symbol, List<Integer> uvSets) {}

  /** An attribute of the current faces, whose index lies at an offset within each corner's. */
  private record Feed(
      ColladaElement input, int offset, ColladaLayer layer, ColladaLayer.Rows rows) {}

  final SceneMesh mesh;

  /** The material id of each part, in order. */
  final Map<Part, Integer> parts = new LinkedHashMap<>();

  private final ColladaDocument document;
  private final ColladaElement vertices;
  private final double[] points;
  private final Map<String, ColladaLayer> layers = new HashMap<>();
  private final IntList faceStarts = new IntList();
  private final IntList corners = new IntList();
  private final IntList materialIds = new IntList();

  // These describe the list of faces that is being read.
  private final List<Feed> feeds = new ArrayList<>();
  private ColladaElement list = ColladaElement.ABSENT;
  private int stride;
  private int pointOffset;
  private int materialId;

  ColladaGeometry(ColladaDocument document, ColladaElement geometry) {
    this.document = document;
    ColladaElement shape = geometry.child("mesh").or(geometry.child("convex_mesh"));
    if (!shape.exists()) {
      document.dropped(
          geometry, "geometry `" + geometry.name() + "` is dropped, as it is no polygon mesh");
    }
    vertices = shape.child("vertices");
    points = document.source(vertices.input("POSITION")).rows(3, 0);
    faceStarts.add(0);
    shape.children.stream().filter(child -> FACE_LISTS.contains(child.tag)).forEach(this::addList);
    mesh = new SceneMesh(geometry.name(), points, faceStarts.toArray(), corners.toArray());
    mesh.materialIds = materialIds.toArray();
    mesh.normals = directions("NORMAL");
    mesh.tangents = directions("TANGENT");
    mesh.binormals = directions("BINORMAL");
    mesh.colours = layer("COLOR").orElse(null);
    for (int channel = 0; channel < MAX_UV_SETS; channel++) {
      Layer uvs = layer("TEXCOORD" + channel).orElse(null);
      if (uvs != null) {
        mesh.uvSets.add(new UvSet("", channel, uvs));
      }
    }
  }

  private Optional<Layer> layer(String key) {
    return Optional.ofNullable(layers.get(key)).flatMap(layer -> layer.build(corners.size()));
  }

  private @Nullable Layer directions(String key) {
    return layer(key)
        .map(layer -> Layer.ofDirections(layer.values(), layer.indices()))
        .orElse(null);
  }

  private void addList(ColladaElement faces) {
    List<int[]> runs = faces.children("p").stream().map(document::integers).toList();
    if (runs.stream().allMatch(run -> run.length == 0) && !faces.child("ph").exists()) {
      return;
    }
    begin(faces);
    switch (faces.tag) {
      case "triangles" -> runs.forEach(run -> addEvery(run, 3));
      case "lines" -> runs.forEach(run -> addEvery(run, 2));
      case "polylist" -> addCounted(joined(runs));
      case "polygons" -> {
        runs.forEach(run -> addFace(run, IntStream.range(0, cornerCount(run)).toArray()));
        faces.children("ph").forEach(this::addHoled);
      }
      default -> runs.forEach(this::addStrip);
    }
  }

  private void begin(ColladaElement faces) {
    list = faces;
    feeds.clear();
    stride = 1;
    if (!faces.input("VERTEX").exists()) {
      throw document.malformed(faces, "<" + faces.tag + "> has no input of the semantic VERTEX");
    }
    pointOffset = document.natural(faces.input("VERTEX"), "offset", 0);
    List<Integer> uvSets = new ArrayList<>();
    document.spend(vertices.children.size(), faces);
    vertices.children("input").forEach(input -> addFeed(input, pointOffset, uvSets));
    for (ColladaElement input : faces.children("input")) {
      int offset = document.natural(input, "offset", 0);
      stride = Math.max(stride, offset + 1);
      addFeed(input, offset, uvSets);
    }
    materialId =
        parts.computeIfAbsent(new Part(faces.get("material"), uvSets), part -> parts.size());
  }

  private void addFeed(ColladaElement input, int offset, List<Integer> uvSets) {
    String semantic = input.get("semantic");
    String key =
        switch (semantic) {
          case "TEXCOORD", "UV" -> "TEXCOORD" + uvSets.size();
          case "NORMAL", "COLOR", "TANGENT", "BINORMAL" -> semantic;
          case "TEXTANGENT", "TEXBINORMAL" -> semantic.substring("TEX".length());
          default -> "";
        };
    if (semantic.equals("VERTEX") || semantic.equals("POSITION")) {
      return;
    }
    boolean uv = key.startsWith("TEXCOORD");
    ColladaLayer earlier = layers.get(key);
    boolean repeated = feeds.stream().anyMatch(feed -> feed.layer() == earlier);
    if (key.isEmpty() || repeated || (uv && uvSets.size() == MAX_UV_SETS)) {
      document.dropped(
          input, (key.isEmpty() ? "the " : "a further ") + semantic + " input is dropped");
      return;
    } else if (uv) {
      uvSets.add((int) document.number(input, "set", uvSets.size()));
    }
    ColladaLayer layer =
        layers.computeIfAbsent(
            key, unused -> new ColladaLayer(document, uv ? 2 : key.equals("COLOR") ? 4 : 3));
    feeds.add(new Feed(input, offset, layer, layer.include(input)));
  }

  private static int[] joined(List<int[]> runs) {
    return runs.size() == 1 ? runs.get(0) : runs.stream().flatMapToInt(Arrays::stream).toArray();
  }

  private int cornerCount(int[] run) {
    if (run.length % stride != 0) {
      throw document.malformed(
          list,
          "<"
              + list.tag
              + "> has "
              + run.length
              + " indices, but needs "
              + stride
              + " for each corner");
    }
    return run.length / stride;
  }

  private void addEvery(int[] run, int size) {
    int count = cornerCount(run);
    for (int first = 0; first + size <= count; first += size) {
      addRange(run, first, size);
    }
    reportLeftOver(count % size);
  }

  private void addCounted(int[] run) {
    int count = cornerCount(run);
    int first = 0;
    for (int size : document.integers(list.child("vcount"))) {
      if (size < 0 || size > count - first) {
        throw document.malformed(list, "<vcount> does not fit the " + count + " corners of <p>");
      }
      addRange(run, first, size);
      first += size;
    }
    reportLeftOver(count - first);
  }

  private void reportLeftOver(int count) {
    if (count > 0) {
      document.dropped(
          list, "<" + list.tag + "> ends with corners that make no whole face, which are dropped");
    }
  }

  private void addStrip(int[] run) {
    for (int last = 1; last < cornerCount(run); last++) {
      if (list.tag.equals("linestrips")) {
        addFace(run, last - 1, last);
      } else if (last > 1 && list.tag.equals("trifans")) {
        addFace(run, 0, last - 1, last);
      } else if (last > 1) {
        addFace(run, last - 2 + last % 2, last - 1 - last % 2, last);
      }
    }
  }

  /** A scene's faces have no holes, so such a polygon is cut into triangles here. */
  private void addHoled(ColladaElement polygon) {
    List<int[]> rings =
        Stream.concat(Stream.of(polygon.child("p")), polygon.children("h").stream())
            .map(document::integers)
            .filter(ring -> cornerCount(ring) > 2)
            .toList();
    int[] starts = new int[rings.size() + 1];
    for (int ring = 0; ring < rings.size(); ring++) {
      starts[ring + 1] = starts[ring] + cornerCount(rings.get(ring));
    }
    int[] run = joined(rings);
    if (cornerCount(run) > MAX_CORNERS_WITH_HOLES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          polygon.place,
          "a polygon with holes has more than " + MAX_CORNERS_WITH_HOLES + " corners");
    }
    int[] ringPoints =
        IntStream.range(0, cornerCount(run)).map(corner -> point(run, corner)).toArray();
    int[] triangles = Triangulation.withHoles(new Polygons(points, starts, ringPoints));
    for (int i = 0; i < triangles.length; i += 3) {
      addFace(run, triangles[i], triangles[i + 1], triangles[i + 2]);
    }
  }

  private void addRange(int[] run, int first, int size) {
    int[] picked = new int[size];
    Arrays.setAll(picked, i -> first + i);
    addFace(run, picked);
  }

  private void addFace(int[] run, int... picked) {
    document.spend((long) picked.length * feeds.size(), list);
    for (int corner : picked) {
      for (Feed feed : feeds) {
        feed.layer()
            .set(corners.size(), feed.rows(), run[corner * stride + feed.offset()], feed.input());
      }
      corners.add(point(run, corner));
    }
    if (picked.length > 0) {
      faceStarts.add(corners.size());
      materialIds.add(materialId);
    }
  }

  private int point(int[] run, int corner) {
    return document.checked(run[corner * stride + pointOffset], points.length / 3, "vertex", list);
  }
}
