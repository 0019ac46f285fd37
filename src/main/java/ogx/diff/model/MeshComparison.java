package ogx.diff.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ogx.diff.model.SkeletonComparison.Rigs;
import ogx.diff.report.Box;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Match;
import ogx.diff.surface.Matcher;
import ogx.diff.surface.Motion;
import ogx.diff.surface.MotionSearch;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import org.jspecify.annotations.Nullable;

/** Compares two meshes. One instance runs once. */
public final class MeshComparison {
  /** Is shown each pair of submeshes, as a viewer needs them. */
  @FunctionalInterface
  public interface Observer {
    /** Takes a match, and the distance below which a vertex has not moved. */
    void matched(Pair<ComparedSubMesh> pair, Match match, double tolerance);
  }

  record Matched(Pair<ComparedSubMesh> pair, Match match, Motion motion) {}

  private final DiffFindings findings = new DiffFindings();
  private final List<Matched> matched = new ArrayList<>();
  private final Mesh before;
  private final Mesh after;
  private final List<ComparedSubMesh> oldParts;
  private final List<ComparedSubMesh> newParts;
  private final NoiseLimits noise;
  private final SurfaceChanges changes;
  private final Observer observer;

  /** With the meshes' skeletons, weights are compared by bone and not by handle. */
  public MeshComparison(
      Mesh before, Mesh after, @Nullable Rigs rigs, NoiseLimits noise, Observer observer) {
    this.before = AsLoaded.beside(before, after);
    this.after = AsLoaded.beside(after, before);
    this.observer = observer;
    boolean packed = AsLoaded.onlyFirstHasQTangents(after, before);
    if (packed || AsLoaded.onlyFirstHasQTangents(before, after)) {
      findings.add(
          Kind.CHANGED,
          Subject.whole().withProperty("qtangents"),
          packed ? "normals and tangents packed as qtangents" : "qtangents unpacked");
    }
    oldParts = ComparedSubMesh.of(this.before, rigs == null ? bone -> bone : rigs::renumber);
    newParts = ComparedSubMesh.of(this.after, bone -> bone);
    var box = new Box();
    newParts.forEach(part -> box.add(part.surface().box()));
    this.noise = noise.forSize(box.size());
    changes =
        new SurfaceChanges(
            findings, this.noise, rigs == null ? bone -> "bone " + bone : rigs::name);
  }

  public List<Finding> run() {
    Motion whole = wholeMotion(oldParts, newParts, noise);
    if (!whole.isNone()) {
      findings.add(
          Kind.CHANGED,
          Subject.whole().withProperty("transform"),
          "whole mesh " + whole.describe(noise.distance()));
    }
    Pairing<ComparedSubMesh> parts = pairParts(oldParts, newParts, whole);
    findings.addAlike(
        Arrays.stream(parts.removed())
            .mapToObj(index -> onPart(oldParts.get(index), index, -1))
            .toList(),
        "submesh",
        "removed");
    findings.addAlike(
        Arrays.stream(parts.added())
            .mapToObj(index -> onPart(newParts.get(index), -1, index))
            .toList(),
        "submesh",
        "added");
    if (parts.reordered()) {
      findings.storage("submesh order");
    }
    parts.pairs().forEach(pair -> compare(pair, whole));
    levels();
    new DeformationComparison(
            before, after, new DeformationComparison.Targets(matched), findings, noise)
        .run();
    findings.compare(
        Subject.whole(),
        "skeleton",
        before.skeletonLink().orElse("(none)"),
        after.skeletonLink().orElse("(none)"));
    new BoundsComparison(findings, noise).run(before, after, whole);
    edgeLists();
    findings.storage("format version", before.storage().version(), after.storage().version());
    findings.storage("qtangents", before.storage().qTangents(), after.storage().qTangents());
    findings.storage(
        "shadow-only buffers", before.storage().shadowBuffers(), after.storage().shadowBuffers());
    findings.storage(
        before.storage().byteOrder(),
        after.storage().byteOrder(),
        before.storage().quirks(),
        after.storage().quirks());
    findings.foldRepeats();
    return findings.finish("the surface is the same", before.equals(after));
  }

  /** Returns the motion that takes all old submeshes to the new ones, or none. */
  public static Motion wholeMotion(
      List<ComparedSubMesh> oldParts, List<ComparedSubMesh> newParts, NoiseLimits noise) {
    return MotionSearch.find(points(oldParts), points(newParts), Motion.NONE, noise.distance());
  }

  private static float[] points(List<ComparedSubMesh> parts) {
    var points =
        FloatBuffer.allocate(
            parts.stream().mapToInt(part -> part.surface().positions().length).sum());
    parts.forEach(part -> points.put(part.surface().positions()));
    return points.array();
  }

  /** Pairs submeshes by name, then by content, then by likeness. */
  public static Pairing<ComparedSubMesh> pairParts(
      List<ComparedSubMesh> oldParts, List<ComparedSubMesh> newParts, Motion whole) {
    var parts = new Pairing<>(oldParts.stream().map(part -> part.after(whole)).toList(), newParts);
    if (oldParts.size() == 1 && newParts.size() == 1) {
      return parts.by(part -> true);
    }
    return parts
        .by(part -> part.names().isEmpty() ? null : part.names())
        .by(part -> List.of(part.subMesh().material(), part.surface().fingerprint()))
        .by(part -> part.surface().fingerprint())
        .byCost(
            (a, b) ->
                sameMaterial(a, b) && a.distance(b) < 0.01
                    ? a.distance(b)
                    : Double.POSITIVE_INFINITY)
        .byCost((a, b) -> a.distance(b) < 0.01 ? a.distance(b) : Double.POSITIVE_INFINITY)
        .by(part -> List.of(part.subMesh().material(), part.surface().primitiveCount()))
        .byCost(
            (a, b) ->
                a.distance(b)
                        < (sameMaterial(a, b) && a.names().equals(b.names())
                            ? Double.MAX_VALUE
                            : 0.3)
                    ? a.distance(b)
                    : Double.POSITIVE_INFINITY)
        .byPlace(part -> part.names().isEmpty());
  }

  private static boolean sameMaterial(ComparedSubMesh a, ComparedSubMesh b) {
    return a.subMesh().material().equals(b.subMesh().material());
  }

  private static Finding onPart(ComparedSubMesh part, int oldIndex, int newIndex) {
    DrawnSurface surface = part.surface();
    return Finding.of(
        oldIndex < 0 ? Kind.ADDED : Kind.REMOVED,
        surface.box().locate(Subject.whole().withSubMesh(part.label(), oldIndex, newIndex)),
        "submesh "
            + (oldIndex < 0 ? "added" : "removed")
            + ", with "
            + Phrases.count(surface.primitiveCount(), surface.shape().noun()));
  }

  private static Subject about(Pair<ComparedSubMesh> pair) {
    return Subject.whole().withSubMesh(pair.after().label(), pair.oldIndex(), pair.newIndex());
  }

  private void compare(Pair<ComparedSubMesh> pair, Motion whole) {
    Subject subject = about(pair);
    DrawnSurface from = pair.before().surface();
    DrawnSurface to = pair.after().surface();
    SubMesh old = pair.before().subMesh();
    SubMesh now = pair.after().subMesh();
    Motion motion =
        newParts.size() + oldParts.size() == 2
            ? whole
            : MotionSearch.find(from.positions(), to.positions(), whole, noise.distance());
    if (!motion.equals(whole)) {
      findings.add(
          Kind.CHANGED,
          new Box().add(from.box()).add(to.box()).locate(subject).withProperty("transform"),
          motion.isNone()
              ? "stayed in place"
              : "whole submesh " + motion.describe(noise.distance()));
    }
    if (!pair.before().names().equals(pair.after().names())) {
      findings.add(
          DiffFindings.renamed(
              to.box().locate(subject),
              "submesh",
              String.join(", ", pair.before().names()),
              String.join(", ", pair.after().names())));
    }
    if (!old.material().equals(now.material())) {
      findings.add(
          Finding.value(
                  to.box().locate(subject).withProperty("material"),
                  "material",
                  Phrases.name(old.material()),
                  Phrases.name(now.material()))
              .withValues(old.material(), now.material()));
    }
    if (from.shape().equals(to.shape())) {
      findings.storage("operation", old.operation(), now.operation());
    } else {
      findings.compare(subject, "operation", old.operation(), now.operation());
    }
    Match match = Matcher.match(from, to, motion, noise);
    matched.add(new Matched(pair, match, motion));
    observer.matched(pair, match, noise.distance());
    changes.values(subject, match, motion);
    changes.primitives(
        subject,
        match,
        List.of(old.operation(), now.operation()).contains(Operation.TRIANGLE_STRIP));
    changes.columns(subject, match);
    findings.compare(subject, "texture aliases", aliases(old), aliases(now));
    if (!old.extremes().equals(now.extremes())
        && new Pairing<>(old.extremes().stream().map(motion::apply).toList(), now.extremes())
                .byCost((a, b) -> noise.apart(a, b) ? Double.POSITIVE_INFINITY : 0)
                .pairs()
                .size()
            < Math.max(old.extremes().size(), now.extremes().size())) {
      findings.add(
          Kind.CHANGED,
          subject.withProperty("extremes"),
          "extremity points changed ("
              + old.extremes().size()
              + " -> "
              + now.extremes().size()
              + ")");
    }
    if (old.geometry().isPresent() != now.geometry().isPresent()) {
      findings.storage("the sharing of vertices");
    }
    findings.storage(
        "index width", old.indices().is32Bit() ? 32 : 16, now.indices().is32Bit() ? 32 : 16);
  }

  private static List<String> aliases(SubMesh subMesh) {
    return subMesh.textureAliases().stream()
        .map(alias -> alias.alias() + " = " + alias.texture())
        .sorted()
        .toList();
  }

  private void levels() {
    List<Lod.Level> oldLevels = before.lod().map(Lod::levels).orElse(List.of());
    List<Lod.Level> newLevels = after.lod().map(Lod::levels).orElse(List.of());
    findings.compare(Subject.whole(), "LOD levels", oldLevels.size(), newLevels.size());
    if (!oldLevels.isEmpty() && !newLevels.isEmpty()) {
      findings.compare(Subject.whole(), "LOD strategy", strategy(before), strategy(after));
    }
    for (int level = 0; level < Math.min(oldLevels.size(), newLevels.size()); level++) {
      Subject subject = Subject.whole().withLevel(level + 1);
      Lod.Level old = oldLevels.get(level);
      Lod.Level now = newLevels.get(level);
      if (noise.differ(old.value(), now.value())) {
        findings.add(
            Finding.value(
                subject.withProperty("start"),
                "starts at",
                Phrases.number(old.value()),
                Phrases.number(now.value())));
      }
      findings.compare(
          subject,
          "mesh",
          old instanceof Lod.Manual manual ? manual.meshFile() : "(generated)",
          now instanceof Lod.Manual manual ? manual.meshFile() : "(generated)");
      if (old instanceof Lod.Generated oldFaces && now instanceof Lod.Generated newFaces) {
        for (Matched part : matched) {
          Pair<ComparedSubMesh> pair = part.pair();
          Match match =
              Matcher.match(
                  level(pair.before(), oldFaces, pair.oldIndex()),
                  level(pair.after(), newFaces, pair.newIndex()),
                  part.motion(),
                  noise);
          changes.primitives(about(pair).withLevel(level + 1), match, false);
          // Vertices are told once, at full detail, unless only this level shows their change.
          if (findings.size() == 0) {
            changes.values(about(pair).withLevel(level + 1), match, part.motion());
          }
        }
      }
    }
  }

  /** Format 1.8 has other names for the strategies. */
  private static String strategy(Mesh mesh) {
    String name = mesh.lod().orElseThrow().strategy();
    return switch (name) {
      case "Distance" -> "distance_box";
      case "PixelCount" -> "pixel_count";
      default -> name;
    };
  }

  private static DrawnSurface level(ComparedSubMesh part, Lod.Generated level, int index) {
    Indices faces =
        index < level.faces().size() ? level.faces().get(index).indices() : Indices.NONE;
    // With no indices at all every vertex would be drawn; one alone draws nothing.
    return new DrawnSurface(
        part.surface().vertices(),
        part.subMesh().operation(),
        faces.size() == 0 ? Indices.of(-1) : faces);
  }

  private static List<?> drawn(Mesh mesh) {
    return mesh.subMeshes().stream()
        .map(part -> List.of(part.geometry(), part.operation(), part.indices()))
        .toList();
  }

  /** Edge lists follow from the triangles, so their content counts only if those are equal. */
  private void edgeLists() {
    Subject about = Subject.whole().withProperty("edge-lists");
    if (before.edgeLists().isEmpty() != after.edgeLists().isEmpty()) {
      findings.add(
          after.edgeLists().isEmpty()
              ? Finding.of(Kind.REMOVED, about, "edge lists dropped")
              : Finding.of(Kind.ADDED, about, "edge lists added"));
    } else if (!before.edgeLists().equals(after.edgeLists())
        && drawn(before).equals(drawn(after))
        && before.sharedGeometry().equals(after.sharedGeometry())
        && before.lod().equals(after.lod())) {
      findings.add(Kind.CHANGED, about, "edge lists changed");
    }
  }
}
