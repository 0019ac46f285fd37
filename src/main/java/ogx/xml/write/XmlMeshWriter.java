package ogx.xml.write;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import ogx.io.Floats;
import ogx.math.Vec3;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.xml.dialect.Checksums;
import ogx.xml.dialect.FaceShape;

/** Writes the content of {@code mesh}, in Ogre's order. */
final class XmlMeshWriter implements XmlOut.Content {
  private static final List<String> CORNERS = List.of("v1", "v2", "v3");

  private final Mesh mesh;
  private final NumberWriter numbers;
  private final Bounds tight;
  private final EdgeListWriter edgeLists;

  XmlMeshWriter(Mesh mesh, NumberWriter numbers) {
    this.mesh = mesh;
    this.numbers = numbers;
    this.tight = Bounds.around(mesh);
    this.edgeLists = new EdgeListWriter(mesh);
  }

  @Override
  public void write(XmlOut out) throws IOException {
    rootAttributes(out);
    numbers.next(out, "submesh", mesh.subMeshes().size());
    if (!mesh.poses().isEmpty()) {
      numbers.next(out, "pose", mesh.poses().size());
    }
    if (mesh.sharedGeometry().isPresent()) {
      sharedGeometry(out, mesh.sharedGeometry().get());
    }
    out.start("submeshes");
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      subMesh(out, index);
    }
    out.end();
    if (mesh.skeletonLink().isPresent()) {
      out.start("skeletonlink").name("name", mesh.skeletonLink().get()).end();
    }
    weights(out, mesh.sharedWeights());
    if (mesh.lod().isPresent()) {
      lod(out, mesh.lod().get());
    }
    if (!mesh.subMeshNames().isEmpty()) {
      out.start("submeshnames");
      for (SubMeshName name : mesh.subMeshNames()) {
        out.start("submeshname").name("name", name.name()).attribute("index", name.subMesh()).end();
      }
      out.end();
    }
    XmlDeformationWriter.poses(out, mesh.poses(), numbers);
    XmlDeformationWriter.animations(out, mesh.animations(), numbers);
    extremes(out);
    edgeLists.element(out);
    nextQuirks(out);
  }

  /** Those of Ogre-Next's files can be long, so they come last, where they are in nobody's way. */
  private void nextQuirks(XmlOut out) throws IOException {
    MeshStorage storage = mesh.storage();
    if (storage.version().isOgreNext()
        && !storage.quirks().isEmpty()
        && out.extend("the binary's hash and its other exact bytes, which are made anew")) {
      out.start("ogx:storage");
      for (String quirk : storage.quirks()) {
        out.start("ogx:quirk").name("value", quirk).end();
      }
      out.end();
    }
  }

  private void rootAttributes(XmlOut out) throws IOException {
    MeshStorage storage = mesh.storage();
    boolean newest = storage.version() == MeshStorage.DEFAULT.version();
    DocumentWriter.storage(
        out,
        newest ? Optional.empty() : Optional.of(storage.version().toString()),
        storage.byteOrder(),
        storage.version().isOgreNext() ? List.of() : storage.quirks());
    if (storage.qTangents()) {
      out.extension("qtangents", "true", "the packing of normals and tangents as qtangents");
    }
    if (storage.shadowBuffers()) {
      out.extension("shadow-buffers", "true", "the shadow-only buffers");
    }
    edgeLists.attribute(out);
    if (!mesh.bounds().equals(tight)
        && out.extend("the stored bounds, which are not the computed ones")) {
      out.attribute("ogx:bounds", spell(mesh.bounds()))
          .attribute("ogx:bounds-for", Checksums.ofPositions(mesh));
      if (numbers == NumberWriter.ON) {
        out.attribute("ogx:tight-bounds", spell(tight));
      }
    }
  }

  private static String spell(Bounds bounds) {
    var words = new StringJoiner(" ");
    for (Vec3 corner : List.of(bounds.min(), bounds.max())) {
      words
          .add(Floats.format(corner.x()))
          .add(Floats.format(corner.y()))
          .add(Floats.format(corner.z()));
    }
    return words.add(Floats.format(bounds.radius())).toString();
  }

  private void sharedGeometry(XmlOut out, Geometry geometry) throws IOException {
    XmlGeometryWriter.start(out, "sharedgeometry", geometry, numbers);
    if (numbers == NumberWriter.ON) {
      out.attribute(
          "ogx:users", mesh.subMeshes().stream().filter(part -> part.geometry().isEmpty()).count());
    }
    XmlGeometryWriter.finish(out, geometry, numbers);
  }

  private void subMesh(XmlOut out, int index) throws IOException {
    SubMesh subMesh = mesh.subMeshes().get(index);
    out.start("submesh")
        .name("material", subMesh.material())
        .attribute("usesharedvertices", subMesh.geometry().isEmpty());
    out.attribute("use32bitindexes", subMesh.indices().is32Bit())
        .attribute("operationtype", subMesh.operation());
    numbers.element(out, index);
    if (subMesh.indices().size() > 0) {
      faces(out.start("faces"), "count", subMesh.indices(), subMesh.operation());
    }
    if (subMesh.geometry().isPresent()) {
      XmlGeometryWriter.start(out, "geometry", subMesh.geometry().get(), numbers);
      XmlGeometryWriter.finish(out, subMesh.geometry().get(), numbers);
    }
    if (!subMesh.textureAliases().isEmpty()) {
      out.start("textures");
      for (TextureAlias alias : subMesh.textureAliases()) {
        out.start("texture").name("alias", alias.alias()).name("name", alias.texture()).end();
      }
      out.end();
    }
    weights(out, subMesh.weights());
    out.end();
  }

  /** Finishes an element of faces whose start tag is open. */
  private static void faces(XmlOut out, String countAttribute, Indices indices, Operation operation)
      throws IOException {
    FaceShape shape = FaceShape.of(operation);
    int count = shape.faceCount(indices.size());
    int used = count == 0 ? 0 : shape.first() + (count - 1) * shape.later();
    out.attribute(countAttribute, count);
    if (used < indices.size()) {
      var tail = new StringJoiner(" ");
      for (int i = used; i < indices.size(); i++) {
        tail.add(Integer.toString(indices.get(i)));
      }
      out.extension("tail", tail.toString(), "indices that make no whole face");
    }
    if (count > 0 && !out.isOutline()) {
      faceRows(out, indices, 0, shape.first(), shape.first());
      faceRows(out, indices, shape.first(), used, shape.later());
    }
    out.end();
  }

  private static void faceRows(XmlOut out, Indices indices, int from, int to, int corners)
      throws IOException {
    byte[][] pattern = out.pattern("face", CORNERS.subList(0, corners).toArray(new String[0]));
    Rows.write(
        out,
        (to - from) / corners,
        (rows, face) -> {
          for (int corner = 0; corner < corners; corner++) {
            rows.put(pattern[corner]).put(indices.get(from + face * corners + corner));
          }
          rows.put(pattern[corners]);
        });
  }

  private static void weights(XmlOut out, BoneWeights weights) throws IOException {
    if (weights.size() > 0 && !out.isOutline()) {
      byte[][] pattern =
          out.start("boneassignments")
              .pattern("vertexboneassignment", "vertexindex", "boneindex", "weight");
      Rows.write(
          out,
          weights.size(),
          (rows, row) ->
              rows.put(pattern[0])
                  .put(weights.vertex(row))
                  .put(pattern[1])
                  .put(weights.bone(row))
                  .put(pattern[2])
                  .put(weights.weight(row))
                  .put(pattern[3]));
      out.end();
    }
  }

  private void lod(XmlOut out, Lod lod) throws IOException {
    out.start("levelofdetail")
        .name("strategy", lod.strategy())
        .attribute("numlevels", lod.levels().size() + 1);
    out.attribute("manual", lod.levels().stream().anyMatch(Lod.Manual.class::isInstance));
    for (Lod.Level level : lod.levels()) {
      if (level instanceof Lod.Manual manual) {
        out.start("lodmanual")
            .number("value", level.value())
            .name("meshname", manual.meshFile())
            .end();
      } else if (level instanceof Lod.Generated generated) {
        out.start("lodgenerated").number("value", level.value());
        for (int index = 0; index < generated.faces().size(); index++) {
          lodFaces(out, generated.faces().get(index), index);
        }
        out.end();
      }
    }
    out.end();
  }

  private void lodFaces(XmlOut out, Lod.Faces faces, int index) throws IOException {
    SubMesh subMesh = mesh.subMeshes().get(index);
    out.start("lodfacelist").attribute("submeshindex", index);
    String sharing = "the sharing of indices between levels of detail";
    if (faces.bufferLevel() > 0) {
      out.extension("buffer-level", Integer.toString(faces.bufferLevel()), sharing);
    }
    if (faces.start() > 0) {
      out.extension("start", Integer.toString(faces.start()), sharing);
    }
    if (faces.buffer().is32Bit() != subMesh.indices().is32Bit()) {
      out.extension(
          "use32bitindexes",
          Boolean.toString(faces.buffer().is32Bit()),
          "the index width of a level of detail");
    }
    faces(out, "numfaces", faces.indices(), subMesh.operation());
  }

  private void extremes(XmlOut out) throws IOException {
    if (mesh.subMeshes().stream().allMatch(subMesh -> subMesh.extremes().isEmpty())) {
      return;
    }
    out.start("extremes");
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      List<Vec3> points = mesh.subMeshes().get(index).extremes();
      if (!points.isEmpty()) {
        out.start("submesh_extremes").attribute("index", index);
        for (Vec3 point : points) {
          out.vector("position", point);
        }
        out.end();
      }
    }
    out.end();
  }
}
