package ogx.xml.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.EdgeList;
import ogx.mesh.ElementType;
import ogx.mesh.Indices;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation.PoseRef;

/** The tables of a mesh document, by the element that holds their rows. */
final class MeshTables {
  final MeshNumbers numbers;

  private final BoundDocument document;
  private final IdentityHashMap<OutlineElement, FaceTable> faces = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, VertexTable> vertices = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Integer> uvSetsSoFar = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Weights> weights = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Offsets> offsets = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Vectors> positions = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Vectors> normals = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, PoseRefs> poseRefs = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Triangles> triangles = new IdentityHashMap<>();
  private final IdentityHashMap<OutlineElement, Edges> edges = new IdentityHashMap<>();

  MeshTables(BoundDocument document) {
    this.document = document;
    this.numbers = new MeshNumbers(document);
  }

  /** Returns the table of a child, if that child is a row. */
  Optional<RowTable> tableFor(OutlineElement parent, String element) {
    return Optional.ofNullable(
        switch (element) {
          case "face" -> faces(parent);
          case "vertex" -> vertices(parent);
          case "vertexboneassignment" -> weights(parent);
          case "poseoffset" -> offsets(parent);
          case "position" -> positions(parent);
          case "normal" -> normals(parent);
          case "poseref" -> poseRefs(parent);
          case "ogx:triangle" -> triangles(parent);
          case "ogx:edge" -> edges(parent);
          default -> null;
        });
  }

  FaceTable faces(Object parent) {
    return faces.computeIfAbsent(
        document.elementOf(parent),
        list ->
            new FaceTable(
                document, numbers, list.get(list.name.equals("faces") ? "count" : "numfaces")));
  }

  VertexTable vertices(Object parent) {
    return vertices.computeIfAbsent(
        document.elementOf(parent),
        buffer -> {
          OutlineElement geometry = Objects.requireNonNull(buffer.parent);
          var table =
              new VertexTable(
                  document,
                  buffer,
                  geometry.get("vertexcount"),
                  uvSetsSoFar.getOrDefault(geometry, 0));
          uvSetsSoFar.merge(geometry, table.uvSetCount(), Integer::sum);
          return table;
        });
  }

  Weights weights(Object parent) {
    return weights.computeIfAbsent(
        document.elementOf(parent), unused -> new Weights(document, numbers));
  }

  Offsets offsets(Object parent) {
    return offsets.computeIfAbsent(
        document.elementOf(parent), unused -> new Offsets(document, numbers));
  }

  Vectors positions(Object parent) {
    return positions.computeIfAbsent(
        document.elementOf(parent), unused -> new Vectors(document, Semantic.POSITION));
  }

  Vectors normals(Object parent) {
    return normals.computeIfAbsent(
        document.elementOf(parent), unused -> new Vectors(document, Semantic.NORMAL));
  }

  PoseRefs poseRefs(Object parent) {
    return poseRefs.computeIfAbsent(
        document.elementOf(parent), unused -> new PoseRefs(document, numbers));
  }

  Triangles triangles(Object parent) {
    return triangles.computeIfAbsent(document.elementOf(parent), unused -> new Triangles(document));
  }

  Edges edges(Object parent) {
    return edges.computeIfAbsent(document.elementOf(parent), unused -> new Edges(document));
  }

  /** Bone assignments. */
  static final class Weights extends ReferringTable {
    private final int vertex = field("", "vertexindex", Need.ALWAYS, Kind.INDEX);
    private final int bone = field("", "boneindex", Need.ALWAYS, Kind.SHORT_INDEX);
    private final int weight = field("", "weight", Need.ALWAYS, Kind.REAL);
    private final BoneWeights.Builder rows = BoneWeights.builder();

    Weights(BoundDocument document, MeshNumbers numbers) {
      super(document, numbers, "bone assignment", "vertex");
    }

    @Override
    void take() {
      rows.add(integer(vertex), integer(bone), real(weight));
      remember(places);
    }

    /** Also notes where the rows of the result are, as the weights of a target. */
    BoneWeights build(Numbering vertices, int target, SourcePlaces source) {
      BoneWeights written = rows.build();
      source.putRows(Part.WEIGHTS, target, rowCount(), places.in(document.file()));
      if (vertices.isIntact()) {
        check(written::vertex, vertices);
        return written;
      }
      Followed kept = follow(written::vertex, vertices, true);
      source.selectRows(Part.WEIGHTS, target, kept.rows());
      BoneWeights.Builder followed = BoneWeights.builder();
      for (int at = 0; at < kept.rows().length; at++) {
        int row = kept.rows()[at];
        followed.add(kept.owners()[at], written.bone(row), written.weight(row));
      }
      return followed.build();
    }
  }

  /** The offsets of a pose. */
  static final class Offsets extends ReferringTable {
    private final int index = field("", "index", Need.ALWAYS, Kind.INDEX);
    private final int offset = vectorField("", "", Need.ALWAYS);
    private final int normal = vectorField("", "n", Need.OPTIONAL);
    private final Indices.Builder vertices = Indices.builder(0);
    private final Attribute.Builder moves =
        Attribute.builder(Semantic.POSITION, 0, ElementType.FLOAT3, 0);
    private final Attribute.Builder normals =
        Attribute.builder(Semantic.NORMAL, 0, ElementType.FLOAT3, 0);
    private boolean hasNormals;

    Offsets(BoundDocument document, MeshNumbers numbers) {
      super(document, numbers, "pose offset", "vertex");
    }

    @Override
    void take() {
      hasNormals = rowCount() == 0 ? has(normal) || has(normal + 1) || has(normal + 2) : hasNormals;
      vertices.add(integer(index));
      for (int axis = 0; axis < 3; axis++) {
        moves.set(rowCount(), axis, value(offset + axis));
        if (has(normal + axis) != hasNormals) {
          document
              .values()
              .missing(
                  hasNormals ? place() : places.of(0, document.file()),
                  "<poseoffset>",
                  "`n" + "xyz".charAt(axis) + "`, although its pose has normals");
        } else if (hasNormals) {
          normals.set(rowCount(), axis, value(normal + axis));
        }
      }
      remember(places);
    }

    Pose build(String name, int target, Numbering targeted, boolean normalsIfEmpty) {
      Indices indices = vertices.build(false);
      Attribute offsets = moves.build(rowCount());
      boolean withNormals = rowCount() == 0 ? normalsIfEmpty : hasNormals;
      Optional<Attribute> posed =
          withNormals ? Optional.of(normals.build(rowCount())) : Optional.empty();
      if (targeted.isIntact()) {
        check(indices::get, targeted);
        return new Pose(name, target, indices, offsets, posed);
      }
      Followed kept = follow(indices::get, targeted, true);
      return new Pose(
          name,
          target,
          Indices.of(kept.owners()),
          offsets.select(kept.rows()),
          posed.map(column -> column.select(kept.rows())));
    }
  }

  /** The positions or normals of a morph key, or a submesh's extremes. */
  static final class Vectors extends RowTable {
    private final int vector = vectorField("", "", Need.ALWAYS);
    private final int numberSlot = WrittenNumbers.slotIn(this);
    private final Attribute.Builder column;
    final WrittenNumbers numbers = new WrittenNumbers();

    Vectors(BoundDocument document, Semantic semantic) {
      super(document);
      column = Attribute.builder(semantic, 0, ElementType.FLOAT3, 0);
    }

    @Override
    void take() {
      for (int axis = 0; axis < 3; axis++) {
        column.set(rowCount(), axis, value(vector + axis));
      }
      numbers.add(has(numberSlot) ? integer(numberSlot) : WrittenNumbers.NONE);
    }

    Attribute build(int count) {
      return column.build(count);
    }
  }

  /** The poses of a pose key. */
  static final class PoseRefs extends ReferringTable {
    private final int pose = field("", "poseindex", Need.ALWAYS, Kind.SHORT_INDEX);
    private final int influence = field("", "influence", Need.OPTIONAL, Kind.REAL);
    private final List<PoseRef> refs = new ArrayList<>();

    PoseRefs(BoundDocument document, MeshNumbers numbers) {
      super(document, numbers, "poseref", "pose");
    }

    @Override
    void take() {
      refs.add(new PoseRef(integer(pose), has(influence) ? real(influence) : 1));
      remember(places);
    }

    /** The indices say where each written pose is in the mesh, and are -1 for a dropped one. */
    List<PoseRef> build(Numbering poses, int[] indices) {
      Followed kept = follow(row -> refs.get(row).pose(), poses, false);
      var followed = new ArrayList<PoseRef>();
      for (int at = 0; at < kept.rows().length; at++) {
        int index = indices[kept.owners()[at]];
        if (index >= 0) {
          followed.add(new PoseRef(index, refs.get(kept.rows()[at]).influence()));
        }
      }
      return followed;
    }
  }

  /** The triangles of a stored edge list. */
  static final class Triangles extends RowTable {
    final List<EdgeList.Triangle> rows = new ArrayList<>();

    Triangles(BoundDocument document) {
      super(document);
      var numbers = new ArrayList<>(Collections.nCopies(8, Kind.INTEGER));
      numbers.addAll(Collections.nCopies(4, Kind.REAL));
      field("", "value", Need.ALWAYS, numbers.size(), numbers);
    }

    @Override
    void take() {
      rows.add(
          new EdgeList.Triangle(
              integer(0),
              integer(1),
              integer(2),
              integer(3),
              integer(4),
              integer(5),
              integer(6),
              integer(7),
              real(8),
              real(9),
              real(10),
              real(11)));
    }
  }

  /** The edges of a stored edge list. */
  static final class Edges extends RowTable {
    final List<EdgeList.Edge> rows = new ArrayList<>();

    Edges(BoundDocument document) {
      super(document);
      field("", "value", Need.ALWAYS, 7, Collections.nCopies(7, Kind.INTEGER));
    }

    @Override
    void take() {
      rows.add(
          new EdgeList.Edge(
              integer(0),
              integer(1),
              integer(2),
              integer(3),
              integer(4),
              integer(5),
              integer(6) != 0));
    }
  }
}
