package ogx.binary.chunk;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.mesh.Attribute;
import ogx.mesh.EdgeList;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.VertexAnimation;
import ogx.mesh.next.NextLevels;
import ogx.mesh.next.NextTypes;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.rules.MeshRules;

/** Fits a mesh to the version that it is to be written in, and says what that costs. */
final class Downgrade {
  private final Place place;
  private final Diagnostics diagnostics;
  private final MeshVersion version;
  private final boolean keepNewer;
  private Mesh mesh;

  Downgrade(Mesh mesh, Place place, Diagnostics diagnostics) {
    this.mesh = mesh;
    this.place = place;
    this.diagnostics = diagnostics;
    this.version = mesh.storage().version();
    this.keepNewer = Quirk.NEWER_THAN_HEADER.isIn(mesh.storage().quirks());
  }

  /** Returns whether the releases that wrote this version do not know the type. */
  static boolean isTooNew(ElementType type, MeshVersion version) {
    return version.isBefore(MeshVersion.V1_100) && type.id() > ElementType.COLOUR_ABGR.id();
  }

  /** Returns the name by which Ogre 1.7 and 1.8 know a strategy. */
  static String oldStrategy(String strategy) {
    return NextLevels.countsPixels(strategy) ? "PixelCount" : "Distance";
  }

  Mesh fitted() {
    if (version.isBefore(MeshVersion.V1_30)) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "version " + version + " can only be read, so 1.100 is written");
      return mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_100));
    }
    if (version != MeshVersion.V1_100) {
      mesh =
          mesh.withSharedGeometry(mesh.sharedGeometry().map(this::fit).orElse(null))
              .withSubMeshes(
                  mesh.subMeshes().stream()
                      .map(
                          subMesh ->
                              subMesh.withGeometry(subMesh.geometry().map(this::fit).orElse(null)))
                      .toList());
    }
    if (version.isBefore(MeshVersion.V1_100)) {
      mesh.lod().ifPresent(this::fit);
    }
    if (version.isBefore(MeshVersion.V1_8)) {
      warnOfDeformations();
    }
    if (version != MeshVersion.V1_30 && !mesh.edgeLists().stream().allMatch(Downgrade::hasRanges)) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "the edge lists are rebuilt, since version "
              + version
              + " needs their triangles in groups");
      mesh = mesh.withFreshEdgeLists();
    }
    if (mesh.storage().byteOrder() == ByteOrder.BIG_ENDIAN
        && !version.isOgreNext()
        && mesh.geometries().stream()
            .flatMap(geometry -> geometry.attributes().stream())
            .anyMatch(column -> NextTypes.isPackedColour(column.type()))) {
      diagnostics.warning(
          MeshCode.VERSION_LOSS,
          place,
          "Ogre 14 reverses the channels of ARGB and ABGR colours in a big-endian file; earlier releases read them right");
    }
    return mesh;
  }

  private Geometry fit(Geometry given) {
    Geometry geometry = withKnownNormals(given);
    var attributes = new ArrayList<Attribute>();
    for (Attribute column : geometry.attributes()) {
      ElementType type = column.type();
      if (version.isOgreNext()) {
        attributes.add(inNextType(column));
      } else if (keepNewer || !isTooNew(type, version)) {
        attributes.add(column);
      } else if (type == ElementType.UBYTE4_NORM) {
        // The same bytes under their older name.
        attributes.add(
            Attribute.of(
                column.semantic(), column.set(), ElementType.COLOUR_ABGR, column.toFloats()));
      } else {
        diagnostics.warning(
            MeshCode.VERSION_LOSS,
            place,
            "engines of version "
                + version
                + " do not know the type of "
                + column
                + ", so it becomes floats");
        attributes.add(
            Attribute.of(
                column.semantic(),
                column.set(),
                ElementType.floats(type.components()),
                column.toFloats()));
      }
    }
    Geometry fitted = Geometry.ofLayout(geometry.vertexCount(), attributes, geometry.layout());
    return MeshRules.isTight(fitted) ? fitted : Geometry.ofBuffers(fitted.buffers());
  }

  private Attribute inNextType(Attribute column) {
    ElementType type = NextTypes.nearest(column);
    if (type != column.type() && type.isFloat()) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "Ogre-Next does not know the type of " + column + ", so it becomes floats");
    }
    return NextTypes.converted(column, type);
  }

  /** As four floats, a qtangent would be taken for a normal. */
  private Geometry withKnownNormals(Geometry geometry) {
    if (keepNewer
        || !isTooNew(ElementType.SHORT4_NORM, version)
        || !QTangentColumns.areIn(geometry)) {
      return geometry;
    }
    diagnostics.warning(
        MeshCode.VERSION_LOSS,
        place,
        "engines of version "
            + version
            + " do not know qtangents, so they become normals and tangents");
    return QTangentColumns.unpacked(geometry);
  }

  private void fit(Lod lod) {
    String old = oldStrategy(lod.strategy());
    boolean named = !version.isBefore(MeshVersion.V1_41);
    boolean mixed = lod.levels().stream().map(Object::getClass).distinct().count() > 1;
    if (mixed
        || (!named && !old.equals("Distance"))
        || (!keepNewer && lod.strategy().startsWith("screen_ratio"))) {
      lose(
          (mixed
                  ? "manual and generated levels of detail together"
                  : "the strategy " + lod.strategy())
              + ", so the levels of detail are dropped");
      mesh =
          mesh.withLod(null)
              .withEdgeLists(mesh.edgeLists().stream().filter(list -> list.level() == 0).toList());
      return;
    }
    if (named && !keepNewer) {
      mesh = mesh.withLod(new Lod(old, lod.levels()));
    }
    if (named
        ? !keepNewer && lod.strategy().equals(Lod.DEFAULT_STRATEGY)
        : !lod.strategy().equals(Lod.DEFAULT_STRATEGY)) {
      lose(
          "the strategy "
              + lod.strategy()
              + "; newer engines will measure the distance to the "
              + (named ? "box" : "sphere"));
    }
    if (lod.levels().stream()
        .anyMatch(
            level ->
                level instanceof Lod.Generated generated
                    && generated.faces().stream().anyMatch(faces -> faces.bufferLevel() > 0))) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "in version " + version + " levels of detail share no indices, so each gets its own");
    }
  }

  private void warnOfDeformations() {
    if (mesh.poses().stream().anyMatch(pose -> pose.normals().isPresent())) {
      lose("the normals of poses, which are dropped");
    }
    for (VertexAnimation animation : mesh.animations()) {
      if (animation.base().isPresent()) {
        lose("the base key of animation `" + animation.name() + "`, which is dropped");
      }
      if (animation.tracks().stream()
          .anyMatch(
              track ->
                  track instanceof VertexAnimation.MorphTrack morph
                      && morph.keys().stream().anyMatch(key -> key.normals().isPresent()))) {
        lose("the normals of morph animation `" + animation.name() + "`, which are dropped");
      }
    }
  }

  /** Returns whether each vertex set's triangles lie together, as they need not in 1.30. */
  private static boolean hasRanges(EdgeList list) {
    List<EdgeList.Triangle> triangles = list.triangles();
    for (int i = 1; i < triangles.size(); i++) {
      if (triangles.get(i).vertexSet() < triangles.get(i - 1).vertexSet()) {
        return false;
      }
    }
    return true;
  }

  private void lose(String what) {
    diagnostics.warning(
        MeshCode.VERSION_LOSS, place, "version " + version + " cannot hold " + what);
  }
}
