package ogx.review.git;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diff.report.Phrases;
import ogx.diff.surface.Digests;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Vertices;
import ogx.files.asset.Asset;
import ogx.io.Floats;
import ogx.io.Names;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.SubMesh;
import ogx.mesh.TextureAlias;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import ogx.xml.XmlOptions;

/**
 * The compact text that git compares line by line. Bulk data is a digest that no order changes. Git
 * starts this once for each version of each file, so it keeps to plain loops.
 */
public final class TextForm {
  private final List<String> lines = new ArrayList<>();

  private TextForm() {}

  /** Prints a file's text form. It never fails, since git would stop at that. */
  public static void print(String file, PrintStream out) {
    var text = new StringBuilder();
    for (String line : read(file)) {
      text.append(Names.printable(line)).append('\n');
    }
    out.print(text);
  }

  private static List<String> read(String file) {
    try {
      var diagnostics = new Diagnostics();
      Optional<Asset> asset = Asset.read(Path.of(file), XmlOptions.defaults(), diagnostics);
      if (asset.isPresent()) {
        return lines(asset.get());
      }
      String reason =
          diagnostics.all().stream()
              .filter(problem -> problem.severity() == Severity.ERROR)
              .map(Diagnostic::message)
              .findFirst()
              .orElse("");
      var checksum = new CRC32();
      checksum.update(Files.readAllBytes(Path.of(file)));
      return List.of(
          "ogx cannot read this version: " + reason, "content" + digest(checksum.getValue()));
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      return List.of("ogx cannot read this version: " + e);
    }
  }

  public static List<String> lines(Asset asset) {
    var form = new TextForm();
    if (asset.mesh().isPresent()) {
      form.mesh(asset.mesh().get());
    } else {
      form.skeleton(asset.skeleton().orElseThrow());
    }
    return form.lines;
  }

  private void mesh(Mesh mesh) {
    lines.add(
        "mesh, format "
            + mesh.storage().version()
            + ", "
            + Phrases.endian(mesh.storage().byteOrder())
            + (mesh.storage().qTangents() ? ", qtangents" : "")
            + (mesh.storage().shadowBuffers() ? ", shadow-only buffers" : ""));
    lines.add(
        "bounds "
            + vector(mesh.bounds().min())
            + " to "
            + vector(mesh.bounds().max())
            + ", radius "
            + Floats.format(mesh.bounds().radius()));
    if (mesh.skeletonLink().isPresent()) {
      lines.add("skeleton " + mesh.skeletonLink().get());
    }
    if (!mesh.edgeLists().isEmpty()) {
      lines.add("edge lists");
    }
    List<Vertices> targets = Vertices.byTarget(mesh, Vertices.SAME);
    String[] names = new String[mesh.subMeshes().size()];
    for (var entry : mesh.subMeshNames()) {
      if (entry.subMesh() >= 0 && entry.subMesh() < names.length) {
        names[entry.subMesh()] =
            (names[entry.subMesh()] == null ? "" : names[entry.subMesh()] + ", ") + entry.name();
      }
    }
    for (int index = 0; index < names.length; index++) {
      lines.add("submesh " + (names[index] == null ? Integer.toString(index) : names[index]));
      subMesh(
          mesh,
          index,
          targets.get(mesh.subMeshes().get(index).geometry().isPresent() ? index + 1 : 0));
    }
    for (Lod.Level level : levels(mesh)) {
      lines.add(
          "LOD at "
              + Floats.format(level.value())
              + " by "
              + mesh.lod().orElseThrow().strategy()
              + (level instanceof Lod.Manual manual ? ": " + manual.meshFile() : ""));
    }
    for (Pose pose : mesh.poses()) {
      lines.add("pose " + pose.name() + ", target " + pose.target());
    }
    for (VertexAnimation animation : mesh.animations()) {
      animation(animation.name(), animation.length(), animation.base());
      for (VertexAnimation.Track track : animation.tracks()) {
        lines.add(
            "  target "
                + track.target()
                + ": "
                + (track instanceof VertexAnimation.PoseTrack poses
                    ? poses.keys().size() + " pose keys" + digest(Digests.of(poses))
                    : ((VertexAnimation.MorphTrack) track).keys().size() + " morph keys"));
      }
    }
  }

  private static List<Lod.Level> levels(Mesh mesh) {
    return mesh.lod().isPresent() ? mesh.lod().get().levels() : List.of();
  }

  private void subMesh(Mesh mesh, int index, Vertices vertices) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    var surface = new DrawnSurface(vertices, subMesh.operation(), subMesh.indices());
    lines.add("  material " + subMesh.material());
    lines.add(
        "  "
            + subMesh.operation()
            + " of "
            + surface.primitiveCount()
            + ", "
            + surface.vertexCount()
            + (vertices.target() == 0 ? " shared" : "")
            + " vertices");
    for (Attribute column : vertices.geometry().attributes()) {
      lines.add("  " + column + digest(Digests.of(surface, column)));
    }
    if (!vertices.influences().isEmpty()
        || !mesh.poses().isEmpty()
        || !mesh.animations().isEmpty()) {
      lines.add("  weights, poses and morphs" + digest(Digests.ofDeformations(surface)));
    }
    for (Lod.Level level : levels(mesh)) {
      if (level instanceof Lod.Generated generated && index < generated.faces().size()) {
        Indices faces = generated.faces().get(index).indices();
        lines.add(
            "  LOD of "
                + faces.size()
                + " indices"
                + digest(new DrawnSurface(vertices, subMesh.operation(), faces).fingerprint()));
      }
    }
    for (TextureAlias alias : subMesh.textureAliases()) {
      lines.add("  alias " + alias.alias() + " = " + alias.texture());
    }
    for (Vec3 extreme : subMesh.extremes()) {
      lines.add("  extreme " + vector(extreme));
    }
  }

  private void skeleton(Skeleton skeleton) {
    lines.add(
        "skeleton, format "
            + skeleton.storage().version()
            + ", "
            + Phrases.endian(skeleton.storage().byteOrder())
            + ", blend mode "
            + skeleton.blendMode());
    for (Bone bone : skeleton.bones()) {
      var turn = bone.rotation();
      lines.add(
          "bone "
              + bone.name()
              + (bone.parent() == Bone.NO_PARENT ? "" : " under " + name(skeleton, bone.parent()))
              + " at "
              + vector(bone.position())
              + ", rotation "
              + vector(new Vec3(turn.x(), turn.y(), turn.z()))
              + " "
              + Floats.format(turn.w())
              + (bone.scale().distance(Vec3.ONE) == 0 ? "" : ", scale " + vector(bone.scale())));
    }
    for (Animation animation : skeleton.animations()) {
      animation(animation.name(), animation.length(), animation.base());
      for (Track track : animation.tracks()) {
        lines.add(
            "  "
                + name(skeleton, track.bone())
                + ": "
                + track.keys().size()
                + " keys"
                + digest(Digests.of(track)));
      }
    }
    for (AnimationLink link : skeleton.links()) {
      lines.add("link " + link.skeletonFile() + ", scale " + Floats.format(link.scale()));
    }
  }

  private void animation(String name, float length, Optional<BaseKey> base) {
    lines.add(
        "animation "
            + name
            + ", "
            + Floats.format(length)
            + " s"
            + (base.isEmpty()
                ? ""
                : ", base " + base.get().animation() + " at " + Floats.format(base.get().time())));
  }

  private static String name(Skeleton skeleton, int handle) {
    return handle >= 0 && handle < skeleton.bones().size()
        ? skeleton.bones().get(handle).name()
        : "#" + handle;
  }

  private static String vector(Vec3 vector) {
    return Floats.format(vector.x())
        + " "
        + Floats.format(vector.y())
        + " "
        + Floats.format(vector.z());
  }

  private static String digest(long hash) {
    return " #" + Long.toHexString((hash & 0xFFFFFFFFL) | 1L << 32).substring(1);
  }
}
