package ogx.diff.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import ogx.diff.report.Box;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.diff.surface.Channel;
import ogx.diff.surface.ChannelChange;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Match;
import ogx.diff.surface.Motion;
import ogx.diff.surface.VertexInfluences;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Semantic;

/** Puts into words how two matched surfaces differ. */
public record SurfaceChanges(
    DiffFindings findings, NoiseLimits noise, IntFunction<String> boneName) {
  /** Reports primitives; in a strip, those without area only stitch it and are passed over. */
  void primitives(Subject subject, Match match, boolean stitched) {
    listed(
        Kind.REMOVED,
        subject,
        match.before(),
        withoutStitches(match.before(), match.removed(), stitched),
        "",
        " removed");
    listed(
        Kind.ADDED,
        subject,
        match.after(),
        withoutStitches(match.after(), match.added(), stitched),
        "",
        " added");
    BitSet flipped = match.flipped();
    if (!flipped.isEmpty() && flipped.cardinality() == match.after().primitiveCount()) {
      findings.add(
          Kind.CHANGED,
          match
              .after()
              .box()
              .locate(subject)
              .withProperty("winding")
              .withFaces(Indices.of(flipped.stream().toArray())),
          "winding flipped");
    } else {
      listed(Kind.CHANGED, subject, match.after(), flipped, "winding flipped on ", "");
    }
    if (match.reordered()) {
      findings.storage(match.after().shape().noun() + " order");
    }
  }

  private static BitSet withoutStitches(DrawnSurface surface, BitSet primitives, boolean stitched) {
    var kept = new BitSet();
    primitives.stream()
        .filter(
            at ->
                !stitched
                    || !surface.shape().equals(DrawnSurface.Shape.TRIANGLE)
                    || !surface.isDegenerate(at))
        .forEach(kept::set);
    return kept;
  }

  private void listed(
      Kind kind,
      Subject subject,
      DrawnSurface surface,
      BitSet primitives,
      String opening,
      String closing) {
    var box = new Box();
    var details = new ArrayList<String>();
    primitives.stream()
        .forEach(
            primitive -> {
              var line =
                  new StringBuilder(surface.shape().noun())
                      .append(' ')
                      .append(primitive)
                      .append(": vertices");
              for (int corner = 0; corner < surface.shape().corners(); corner++) {
                box.add(surface.positions(), surface.vertex(primitive, corner));
                line.append(' ').append(surface.row(surface.vertex(primitive, corner)));
              }
              if (details.size() < DiffFindings.MAX_DETAILS) {
                details.add(line.toString());
              }
            });
    if (!primitives.isEmpty()) {
      Subject about =
          box.locate(subject)
              .withProperty(kind == Kind.CHANGED ? "winding" : "faces")
              .withFaces(Indices.of(primitives.stream().toArray()));
      int count = primitives.cardinality();
      findings.add(
          Finding.of(kind, about, opening + Phrases.count(count, surface.shape().noun()) + closing)
              .withMeasures(
                  Map.of("count", (double) count, "total", (double) surface.primitiveCount()))
              .withDetails(details));
    }
  }

  /** Reports the values of the columns that both have, and the weights. */
  void values(Subject subject, Match match, Motion motion) {
    Geometry before = match.before().vertices().geometry();
    for (Attribute column : match.after().vertices().geometry().attributes()) {
      boolean position = column.semantic() == Semantic.POSITION && column.set() == 0;
      before
          .find(column.semantic(), column.set())
          .ifPresent(
              old ->
                  new ChannelChange()
                      .addChecked(match, Channel.of(old, column, motion, noise))
                      .report(
                          findings,
                          subject.withProperty(property(column)),
                          position ? "" : name(column) + " changed at ",
                          position ? " moved" : ""));
    }
    VertexInfluences oldWeights = match.before().vertices().influences();
    VertexInfluences newWeights = match.after().vertices().influences();
    Channel channel = Channel.of(oldWeights, newWeights, boneName, noise);
    ChannelChange weights =
        oldWeights.isEmpty() == newWeights.isEmpty()
            ? new ChannelChange().addChecked(match, channel)
            : new ChannelChange().add(match, channel);
    if (weights.any() && oldWeights.isEmpty() != newWeights.isEmpty()) {
      findings.add(
          newWeights.isEmpty() ? Kind.REMOVED : Kind.ADDED,
          match.after().box().locate(subject).withProperty("weights"),
          newWeights.isEmpty() ? "bone weights lost" : "bone weights added");
    } else {
      weights.report(findings, subject.withProperty("weights"), "bone weights changed at ", "");
    }
  }

  /** Reports columns that came, went or changed their type, and how vertices are stored. */
  void columns(Subject subject, Match match) {
    Geometry before = match.before().vertices().geometry();
    Geometry after = match.after().vertices().geometry();
    Subject located = match.after().box().locate(subject);
    for (Attribute column : before.attributes()) {
      Attribute kept = after.find(column.semantic(), column.set()).orElse(null);
      Subject about = located.withProperty(property(column));
      if (kept == null) {
        findings.add(
            Kind.REMOVED,
            about,
            name(column) + (column.semantic() == Semantic.TEXCOORD ? " removed" : " lost"));
      } else if (kept.type().components() != column.type().components()) {
        findings.add(
            Finding.of(
                    Kind.CHANGED,
                    about,
                    name(column)
                        + " went from "
                        + column.type().components()
                        + " to "
                        + Phrases.count(kept.type().components(), "component"))
                .withValues(column.type().toString(), kept.type().toString()));
      } else {
        findings.storage("the type of " + name(column), column.type(), kept.type());
      }
    }
    after.attributes().stream()
        .filter(column -> before.find(column.semantic(), column.set()).isEmpty())
        .forEach(
            column ->
                findings.add(
                    Kind.ADDED, located.withProperty(property(column)), name(column) + " added"));
    if (before.attributes().size() == after.attributes().size()
        && !(before.layout().equals(after.layout()) && names(before).equals(names(after)))) {
      findings.storage("buffer layout");
    }
    if (match.added().isEmpty() && match.removed().isEmpty() && !match.keepsRows()) {
      findings.storage(
          match.before().vertexCount() == match.after().vertexCount() ? "vertex order" : "welding");
    }
  }

  private static List<String> names(Geometry geometry) {
    return geometry.attributes().stream().map(SurfaceChanges::name).toList();
  }

  /** Returns {@code normal} or {@code uv0}, for a change's property. */
  public static String property(Attribute column) {
    return column.semantic() == Semantic.TEXCOORD
        ? "uv" + column.set()
        : column.semantic().name().toLowerCase(Locale.ROOT).replace('_', '-')
            + (column.set() > 0 ? column.set() : "");
  }

  /** Returns what a summary calls a column. */
  public static String name(Attribute column) {
    String set = column.set() > 0 ? " " + column.set() : "";
    return switch (column.semantic()) {
      case POSITION -> "positions" + set;
      case NORMAL -> "normals" + set;
      case TANGENT -> "tangents" + set;
      case BINORMAL -> "binormals" + set;
      case DIFFUSE -> "vertex colours" + set;
      case SPECULAR -> "specular colours" + set;
      case BLEND_WEIGHTS -> "blend weights" + set;
      case BLEND_INDICES -> "blend indices" + set;
      case TEXCOORD -> "UV set " + column.set();
    };
  }
}
