package ogx.check.lint;

import static ogx.diagnostic.code.CheckCode.UNSUPPORTED_BY_TARGET;

import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.SubMesh;
import ogx.mesh.next.NextLevels;
import ogx.mesh.next.NextTypes;

/** What Ogre-Next cannot load in a mesh, or draws wrongly. It loads v2, and imports v1. */
final class NextLint {
  private static final String CONVERT = "write it with `ogx convert --format-version 2.1`";

  /** A submesh's bone map is counted in a byte. */
  private static final int MOST_BONES = 255;

  private final Mesh mesh;
  private final MeshVersion version;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;

  NextLint(Mesh mesh, SourcePlaces places, Diagnostics diagnostics) {
    this.mesh = mesh;
    this.version = mesh.storage().version();
    this.places = places;
    this.diagnostics = diagnostics;
  }

  void run() {
    version();
    for (int target = 0; target <= mesh.subMeshes().size(); target++) {
      Place place = places.of(Part.GEOMETRY, target);
      mesh.geometryOfTarget(target)
          .ifPresent(geometry -> geometry.attributes().forEach(column -> column(column, place)));
    }
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      subMesh(mesh.subMeshes().get(index), index);
    }
    mesh.lod().ifPresent(this::levels);
    if (mesh.poses().stream().anyMatch(pose -> pose.target() != 0)) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          places.file(),
          "Ogre-Next's items give a submesh's poses to the next submesh, and can crash on them",
          "export with `--target ogre-next`, which puts them on the shared geometry, or use a v1 entity");
    }
    if (!mesh.animations().isEmpty()) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          places.of(Part.ANIMATION, 0),
          "Ogre-Next's items play no morph or pose animations",
          "set the weights of the poses from the application, or use a v1 entity");
    }
  }

  private void version() {
    if (version.isBefore(MeshVersion.V1_30)) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET,
          places.file(),
          "Ogre-Next can crash on format " + version,
          CONVERT);
    } else if (version.isV2() && version != MeshVersion.V2_1) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          places.file(),
          "Ogre-Next calls format " + version + " outdated; it has no bone maps",
          CONVERT);
    }
  }

  private void column(Attribute column, Place place) {
    ElementType type = column.type();
    // In a file of its own, the engine's types have their own numbers, and the writer sees to that.
    if (!version.isOgreNext() && (!NextTypes.exists(type) || NextTypes.id(type) != type.id())) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET,
          place,
          "Ogre-Next does not know the type of `" + column + "`, or takes it for another",
          CONVERT);
    } else if (type == ElementType.COLOUR_ARGB) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          place,
          "Ogre-Next's OpenGL renderer swaps red and blue in `" + column + "`",
          version.isV2() ? "store it as RGBA bytes with `ogx modify --unpack`" : CONVERT);
    }
  }

  private void subMesh(SubMesh subMesh, int index) {
    Place place = places.of(Part.SUB_MESH, index);
    if (subMesh.operation().toString().endsWith("_adj")) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET, place, "Ogre-Next has no operation " + subMesh.operation());
    }
    if (mesh.geometryOf(subMesh).vertexCount() == 0) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET,
          place,
          "Ogre-Next crashes on submesh " + index + ", which has no vertices",
          "remove the submesh");
    }
    BoneWeights weights = subMesh.weights();
    long bones = IntStream.range(0, weights.size()).map(weights::bone).distinct().count();
    if (bones > MOST_BONES) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET,
          place,
          "submesh " + index + " uses " + bones + " bones, but a v2 mesh ends at " + MOST_BONES,
          "split the submesh");
    }
  }

  private void levels(Lod lod) {
    Place place = places.of(Part.LOD, 0);
    if (lod.levels().stream().anyMatch(Lod.Manual.class::isInstance)) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          place,
          "Ogre-Next's items have no levels of detail that are other mesh files",
          "generate levels with `ogx modify --lod`");
    }
    if (NextLevels.countsPixels(lod.strategy())) {
      diagnostics.warning(UNSUPPORTED_BY_TARGET, place, NextLevels.ONE_STRATEGY, NextLevels.HINT);
    }
  }
}
