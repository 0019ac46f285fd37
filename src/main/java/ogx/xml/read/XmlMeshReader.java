package ogx.xml.read;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.TextureAlias;
import ogx.mesh.rules.MeshRules;
import ogx.schema.mesh.Boneassignments;
import ogx.schema.mesh.Extremes;
import ogx.schema.mesh.Faces;
import ogx.schema.mesh.Submesh;
import ogx.schema.mesh.SubmeshExtremes;
import ogx.schema.mesh.Submeshes;
import ogx.schema.mesh.Textures;
import org.jspecify.annotations.Nullable;

/** Turns a bound {@code mesh} and its tables into the model. */
final class XmlMeshReader {
  private static final List<Operation> OPERATIONS = Operation.all();

  private final BoundDocument document;
  private final Diagnostics diagnostics;
  private final MeshTables tables;
  private final MeshNumbers numbers;
  private final SourcePlaces places;
  private final List<SubMesh> subMeshes = new ArrayList<>();
  private final List<BoneWeights> misplacedWeights = new ArrayList<>();
  private final long errorsBefore;
  private Mesh mesh = Mesh.of(List.of());

  XmlMeshReader(BoundDocument document, MeshTables tables, SourcePlaces places) {
    this.document = document;
    this.diagnostics = document.diagnostics();
    this.tables = tables;
    this.numbers = tables.numbers;
    this.places = places;
    this.errorsBefore = diagnostics.errorCount();
  }

  Mesh read(ogx.schema.mesh.Mesh root) {
    document.spellNames(root, root.getNameCharset(), root.getNameEscapes());
    if (root.getSharedgeometry() != null) {
      Geometry shared = geometry(root.getSharedgeometry(), 0);
      mesh =
          mesh.withSharedGeometry(
              shared.vertexCount() > 0 || root.getSharedgeometry().getLayout() != null
                  ? shared
                  : null);
    }
    subMeshes(root);
    if (subMeshes.isEmpty()) {
      diagnostics.warning(
          MeshCode.NO_POSITIONS,
          document.placeOf(root),
          "the mesh has no submeshes, so it draws nothing");
    }
    BoundDocument.children(root.getExtremes(), Extremes::getSubmeshExtremes)
        .forEach(this::extremes);
    var names = new NameTableReader(document, numbers);
    var shared = new SharedLeftovers(document, numbers, root.getSharedgeometry(), subMeshes);
    mesh =
        shared.dropIfUnused(
            mesh.withSubMeshes(subMeshes)
                .withSubMeshNames(names.read(root.getSubmeshnames()))
                .withSharedWeights(sharedWeights(root.getBoneassignments())));
    if (root.getSkeletonlink() != null) {
      places.put(Part.SKELETON_LINK, 0, document.placeOf(root.getSkeletonlink()));
      mesh =
          mesh.withSkeletonLink(
              document.name(root.getSkeletonlink(), "name", root.getSkeletonlink().getName()));
    }
    if (root.getLevelofdetail() != null) {
      places.put(Part.LOD, 0, document.placeOf(root.getLevelofdetail()));
      mesh = mesh.withLod(new LodReader(document, tables, mesh).read(root.getLevelofdetail()));
    }
    mesh = new XmlDeformationReader(document, tables, places, mesh).read(root);
    mesh = mesh.withStorage(storage(root));
    names.warnOfShift();
    if (diagnostics.errorCount() > errorsBefore) {
      throw Refusal.alreadyReported();
    }
    mesh = shared.prune(mesh, places);
    places.put(Part.BOUNDS, 0, document.placeOf(root));
    var derived = new DerivedDataReader(document, tables);
    return mesh.withBounds(derived.bounds(root, mesh)).withEdgeLists(derived.edgeLists(root, mesh));
  }

  private void subMeshes(ogx.schema.mesh.Mesh root) {
    List<Submesh> elements = BoundDocument.children(root.getSubmeshes(), Submeshes::getSubmesh);
    numbers.numberSubMeshes(root, root.getNextSubmesh(), elements, Submesh::getNumber);
    if (numbers.isNumbered()) {
      places.markNumbered();
    }
    elements.forEach(element -> subMeshes.add(subMesh(element)));
  }

  private MeshStorage storage(ogx.schema.mesh.Mesh root) {
    MeshVersion version =
        root.getVersion() == null
            ? MeshStorage.DEFAULT.version()
            : document.version(root, root.getVersion(), List.of(MeshVersion.values()));
    var quirks = new ArrayList<>(AttributeValues.words(root.getQuirks()));
    for (var quirk : BoundDocument.children(root.getStorage(), stored -> stored.getQuirk())) {
      quirks.addAll(AttributeValues.words(quirk.getValue()));
    }
    return MeshStorage.DEFAULT
        .withVersion(version)
        .withByteOrder(document.byteOrder(root, root.getEndian()))
        .withQTangents(document.flag(root, "ogx:qtangents", root.getQtangents()))
        .withShadowBuffers(document.flag(root, "ogx:shadow-buffers", root.getShadowBuffers()))
        .withQuirks(quirks);
  }

  private Geometry geometry(ogx.schema.mesh.Geometry element, int target) {
    places.put(Part.GEOMETRY, target, document.placeOf(element));
    if (!element.getVertexbuffer().isEmpty()) {
      VertexTable first = tables.vertices(element.getVertexbuffer().get(0));
      places.putRows(Part.GEOMETRY, target, first.rowCount(), first.places.in(document.file()));
    }
    return XmlGeometryReader.read(element, target, document, tables);
  }

  private SubMesh subMesh(Submesh element) {
    Place place = document.placeOf(element);
    MeshRules.limitParts(subMeshes.size() + 1, "submeshes", place);
    places.put(Part.SUB_MESH, subMeshes.size(), place);
    if (element.getMaterial() == null) {
      diagnostics.warning(
          MeshCode.MISSING_VALUE,
          place,
          "<submesh> has no `material`, so the engine will use its default");
    }
    Operation operation =
        element.getOperationtype() == null
            ? Operation.TRIANGLE_LIST
            : document
                .values()
                .choice(
                    element.getOperationtype(),
                    "operationtype",
                    OPERATIONS,
                    Operation::toString,
                    place)
                .orElse(Operation.TRIANGLE_LIST);
    SubMesh subMesh =
        SubMesh.of(
                element.getMaterial() == null
                    ? ""
                    : document.name(element, "material", element.getMaterial()),
                Indices.NONE)
            .withOperation(operation)
            .withGeometry(ownGeometry(element))
            .withTextureAliases(aliases(element.getTextures()));
    long errors = diagnostics.errorCount();
    MeshRules.checkVertices(mesh, subMesh, place, diagnostics);
    // Without vertices, every index would be reported too.
    int target = subMesh.geometry().isPresent() ? subMeshes.size() + 1 : 0;
    Numbering vertices =
        diagnostics.errorCount() > errors ? Numbering.UNCHECKED : numbers.vertices(target);
    BoneWeights weights = weights(element.getBoneassignments(), target, vertices);
    if (subMesh.geometry().isEmpty() && weights.size() > 0) {
      diagnostics.warning(
          MeshCode.READ_DIFFERENTLY,
          document.placeOf(element.getBoneassignments()),
          "the weights of shared vertices are moved to the mesh; OgreXMLConverter refuses them here",
          "move <boneassignments> out of <submeshes>");
      misplacedWeights.add(weights);
      weights = BoneWeights.NONE;
    }
    return subMesh.withIndices(indices(element, operation, vertices)).withWeights(weights);
  }

  private @Nullable Geometry ownGeometry(Submesh element) {
    Place place = document.placeOf(element);
    Geometry own =
        element.getGeometry() == null
            ? null
            : geometry(element.getGeometry(), subMeshes.size() + 1);
    if (document.flag(element, "usesharedvertices", element.getUsesharedvertices())) {
      if (own != null && own.vertexCount() > 0) {
        diagnostics.warning(
            MeshCode.IGNORED_DATA,
            document.placeOf(element.getGeometry()),
            "this geometry is dropped, since its submesh uses the shared vertices",
            "set usesharedvertices=\"false\" to use it");
      }
      return null;
    } else if (own == null
        && element.getUsesharedvertices() == null
        && mesh.sharedGeometry().isPresent()) {
      diagnostics.warning(
          MeshCode.READ_DIFFERENTLY,
          place,
          "the submesh gets the shared vertices, as in Ogre 1.8; newer converters leave it none",
          "add usesharedvertices=\"true\"");
      return null;
    } else if (own == null
        && element.getFaces() != null
        && tables.faces(element.getFaces()).rowCount() > 0) {
      document.values().missing(place, "<submesh>", "<geometry>, and does not use shared vertices");
      throw Refusal.alreadyReported();
    }
    return own == null ? Geometry.of() : own;
  }

  private Indices indices(Submesh element, Operation operation, Numbering vertices) {
    boolean wide = document.flag(element, "use32bitindexes", element.getUse32Bitindexes());
    Faces faces = element.getFaces();
    if ((faces == null || tables.faces(faces).rowCount() == 0)
        && !vertices.isIntact()
        && !operation.equals(Operation.POINT_LIST)) {
      diagnostics.warning(
          MeshCode.RENUMBERED,
          document.placeOf(element),
          "the submesh has no faces, so it draws its vertices in their new order");
    }
    if (faces == null) {
      return Indices.NONE.with32Bit(wide);
    }
    FaceTable table = tables.faces(faces);
    if (vertices.isIntact()) {
      document.checkCount(faces, "count", faces.getCount(), table.rowCount(), "faces");
    }
    places.putRows(
        Part.SUB_MESH, subMeshes.size(), table.rowCount(), table.places.in(document.file()));
    return table.indices(faces, faces.getTail(), operation, vertices, wide);
  }

  private List<TextureAlias> aliases(@Nullable Textures textures) {
    return BoundDocument.children(textures, Textures::getTexture).stream()
        .map(
            texture ->
                new TextureAlias(
                    document.name(texture, "alias", texture.getAlias()),
                    document.name(texture, "name", texture.getName())))
        .toList();
  }

  private BoneWeights weights(@Nullable Boneassignments element, int target, Numbering vertices) {
    if (element == null) {
      return BoneWeights.NONE;
    }
    places.put(Part.WEIGHTS, target, document.placeOf(element));
    return tables.weights(element).build(vertices, target, places);
  }

  /** Submeshes that repeat the weights of a shared vertex add them only once. */
  private BoneWeights sharedWeights(@Nullable Boneassignments element) {
    boolean deleted = mesh.sharedGeometry().isEmpty() && numbers.subMeshes().hasLosses();
    BoneWeights own = weights(element, 0, deleted ? Numbering.ALL_DELETED : numbers.vertices(0));
    if (misplacedWeights.isEmpty() || diagnostics.errorCount() > errorsBefore) {
      return own;
    }
    misplacedWeights.add(0, own);
    BoneWeights.Builder merged = BoneWeights.builder();
    var weighted = new BitSet();
    for (BoneWeights weights : misplacedWeights) {
      BoneWeights fresh = weights.filter(row -> !weighted.get(weights.vertex(row)));
      for (int row = 0; row < fresh.size(); row++) {
        merged.add(fresh.vertex(row), fresh.bone(row), fresh.weight(row));
        weighted.set(fresh.vertex(row));
      }
    }
    return merged.build();
  }

  private void extremes(SubmeshExtremes element) {
    int number = document.natural(element, "index", element.getIndex(), Integer.MAX_VALUE);
    int index = numbers.findSubMesh(number, element, "submesh_extremes", "a list of extremes");
    if (index >= 0) {
      if (!subMeshes.get(index).extremes().isEmpty()) {
        diagnostics.error(
            MeshCode.DUPLICATE_ITEM,
            document.placeOf(element),
            "submesh " + number + " has a second list of extremes",
            "merge the two");
      }
      Attribute points = tables.positions(element).build(tables.positions(element).rowCount());
      subMeshes.set(
          index,
          subMeshes
              .get(index)
              .withExtremes(
                  IntStream.range(0, points.vertexCount())
                      .mapToObj(i -> new Vec3(points.get(i, 0), points.get(i, 1), points.get(i, 2)))
                      .toList()));
    }
  }
}
