package ogx.scene.collada;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.code.SceneCode;
import ogx.geometry.RowMatrices;
import ogx.io.DoubleList;
import ogx.scene.AnimatedTransform;
import ogx.scene.Bezier;
import ogx.scene.KeyCurve;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A {@code <sampler>}: keys, each of which says how the curve goes on to the next. */
final class ColladaCurve {
  private enum Span {
    LINEAR,
    STEP,
    BEZIER,
    HERMITE
  }

  private static final int MATRIX = 16;

  /** How many numbers each key has. */
  final int width;

  private final double[] times;
  private final KeyCurve straight;
  private final Span[] spans;
  private final double[] arriving;
  private final double[] leaving;

  /** Tangents hold a time and a value for each number, or in old files the value alone. */
  private final int tangentSize;

  private final @Nullable AnimatedTransform matrices;

  private ColladaCurve(
      ColladaDocument document, ColladaElement sampler, double[] times, double[] values) {
    this.times = times;
    width = values.length / times.length;
    straight = KeyCurve.linear(times, values);
    arriving = document.source(sampler.input("IN_TANGENT")).numbers();
    leaving = document.source(sampler.input("OUT_TANGENT")).numbers();
    tangentSize = Math.min(2, Math.min(arriving.length, leaving.length) / values.length);
    List<String> names = document.source(sampler.input("INTERPOLATION")).names();
    spans = new Span[times.length];
    for (int key = 0; key < spans.length; key++) {
      String name = names.isEmpty() ? "LINEAR" : names.get(Math.min(key, names.size() - 1));
      spans[key] =
          switch (name) {
            case "STEP" -> Span.STEP;
            case "BEZIER" -> tangentSize > 0 ? Span.BEZIER : Span.LINEAR;
            case "HERMITE" -> tangentSize > 0 ? Span.HERMITE : Span.LINEAR;
            default -> Span.LINEAR;
          };
      if (spans[key] == Span.LINEAR && !name.equals("LINEAR")) {
        approximated(
            document,
            sampler,
            name
                + " keys"
                + (tangentSize > 0 ? "" : " without tangents")
                + " are joined by straight lines");
      }
    }
    for (String end : List.of("pre_behavior", "post_behavior")) {
      if (!List.of("", "CONSTANT", "UNDEFINED").contains(sampler.get(end))) {
        approximated(
            document,
            sampler,
            "a curve holds its value past its keys, and ignores its `" + end + "`");
      }
    }
    matrices = width == MATRIX ? split(times, values) : null;
  }

  /** Returns the curve, or nothing if it has no keys or makes no sense. */
  static Optional<ColladaCurve> read(ColladaDocument document, ColladaElement sampler) {
    double[] times = document.source(sampler.input("INPUT")).numbers();
    double[] values = document.source(sampler.input("OUTPUT")).numbers();
    if (times.length == 0) {
      return Optional.empty();
    } else if (!KeyCurve.ascend(times)) {
      document.dropped(sampler, "a curve whose key times do not ascend is dropped");
      return Optional.empty();
    } else if (values.length == 0 || values.length % times.length != 0) {
      document.dropped(sampler, "a curve whose values do not match its key times is dropped");
      return Optional.empty();
    }
    return Optional.of(new ColladaCurve(document, sampler, times, values));
  }

  private static void approximated(
      ColladaDocument document, ColladaElement sampler, String message) {
    document.diagnostics.warning(SceneCode.ANIMATION_APPROXIMATED, sampler.place, message);
  }

  /** Mixing two matrices number by number would shrink whatever turns between them. */
  private static AnimatedTransform split(double[] times, double[] values) {
    var moves = new DoubleList();
    var turns = new DoubleList();
    var scales = new DoubleList();
    for (int key = 0; key < times.length; key++) {
      var parts = AnimatedTransform.of(RowMatrices.affine(values, MATRIX * key));
      Vector3dc move = parts.translation().apply(0);
      var turn = parts.rotation().apply(0);
      moves.addAll(new double[] {move.x(), move.y(), move.z()});
      turns.addAll(new double[] {turn.x(), turn.y(), turn.z(), turn.w()});
      scales.addAll(parts.scale().apply(0).get(new double[9]));
    }
    return AnimatedTransform.of(new Matrix4d())
        .withTranslation(KeyCurve.linear(times, moves.toArray()))
        .withRotation(KeyCurve.linear(times, turns.toArray()))
        .withScale(KeyCurve.linear(times, scales.toArray()));
  }

  double[] times() {
    return times;
  }

  /** Returns the times at which the value jumps. */
  double[] stepTimes() {
    return IntStream.range(1, times.length)
        .filter(key -> spans[key - 1] == Span.STEP || times[key] == times[key - 1])
        .filter(key -> !Arrays.equals(straight.key(key), straight.key(key - 1)))
        .mapToDouble(key -> times[key])
        .toArray();
  }

  double[] at(double time) {
    int key = straight.keyAt(time);
    if (time <= times[key] || key == times.length - 1 || spans[key] == Span.STEP) {
      return straight.key(key);
    } else if (spans[key] == Span.LINEAR) {
      return matrices == null
          ? straight.at(time)
          : matrices.at(time).transpose().get(new double[MATRIX]);
    }
    double[] from = straight.key(key);
    double[] to = straight.key(key + 1);
    double length = times[key + 1] - times[key];
    double[] value = new double[width];
    for (int i = 0; i < width; i++) {
      int out = (key * width + i) * tangentSize;
      int in = out + width * tangentSize;
      double t = (time - times[key]) / length;
      if (tangentSize == 2) {
        // A handle that reached past the other key would make time run backwards.
        double early = (handle(key, times[key], leaving[out++], 1) - times[key]) / length;
        double late = (handle(key, times[key + 1], arriving[in++], -1) - times[key]) / length;
        t = Bezier.parameterAt(Math.max(0, Math.min(1, early)), Math.max(0, Math.min(1, late)), t);
      }
      value[i] =
          Bezier.at(
              from[i],
              handle(key, from[i], leaving[out], 1),
              handle(key, to[i], arriving[in], -1),
              to[i],
              t);
    }
    return value;
  }

  /** Returns a Bézier control point. A Hermite span stores the derivative at the key instead. */
  private double handle(int span, double atKey, double tangent, int direction) {
    return spans[span] == Span.HERMITE ? atKey + direction * tangent / 3 : tangent;
  }
}
