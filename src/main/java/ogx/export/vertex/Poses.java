package ogx.export.vertex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.PoseSource;
import ogx.export.base.Report;
import ogx.export.base.UniqueNames;
import ogx.geometry.Buckets;
import ogx.geometry.Vectors;
import ogx.mesh.Pose;
import ogx.scene.BlendChannel;
import ogx.scene.BlendChannel.Shape;
import ogx.scene.Instance;
import ogx.scene.ReturnMarks;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Collects a mesh's poses: one for each blend shape and each submesh in which it moves a vertex.
 */
final class Poses {
  final List<Pose> poses = new ArrayList<>();
  final List<PoseSource> sources = new ArrayList<>();

  private final VertexStyle style;
  private final Report report;

  /** The names of the poses that were in an Ogre mesh before, and move nothing anywhere. */
  private final Set<String> idle = new HashSet<>();

  Poses(List<PlacedInstance> parts, VertexStyle style, Report report) {
    Map<Boolean, List<BlendChannel>> byIdleness =
        parts.stream()
            .map(part -> part.instance().mesh())
            .filter(mesh -> ReturnMarks.originOf(mesh).isPresent())
            .flatMap(mesh -> mesh.blendChannels.stream())
            .collect(
                Collectors.groupingBy(
                    channel -> channel.shapes().stream().allMatch(Poses::isIdle)));
    byIdleness.getOrDefault(true, List.of()).forEach(channel -> idle.add(channel.name()));
    byIdleness.getOrDefault(false, List.of()).forEach(channel -> idle.remove(channel.name()));
    this.style = style;
    this.report = report;
  }

  /** Adds a submesh's poses, and returns how many of position and normal they change. */
  int add(List<WeldedPiece> pieces, int target, boolean hasNormals) {
    if (!style.poses()) {
      return 0;
    }
    // Ogre wants normals in all the poses of a submesh, or in none.
    boolean normals =
        hasNormals
            && style.poseNormals()
            && pieces.stream()
                .flatMap(piece -> piece.part().instance().mesh().blendChannels.stream())
                .flatMap(channel -> channel.shapes().stream())
                .anyMatch(shape -> !isZero(shape.normalOffsets()));
    int before = poses.size();
    UniqueNames names = UniqueNames.ofItems();
    int firstVertex = 0;
    for (WeldedPiece piece : pieces) {
      Instance instance = piece.part().instance();
      if (!instance.mesh().blendChannels.isEmpty()) {
        addPiece(
            new Target(
                piece,
                Buckets.of(piece.points(), instance.mesh().controlPointCount()),
                target,
                firstVertex,
                normals),
            names);
      }
      firstVertex += piece.vertexCount();
    }
    return poses.size() == before ? 0 : normals ? 2 : 1;
  }

  private record Target(
      WeldedPiece piece, Buckets verticesByPoint, int number, int firstVertex, boolean normals) {}

  private void addPiece(Target target, UniqueNames names) {
    Instance instance = target.piece.part().instance();
    List<BlendChannel> channels = instance.mesh().blendChannels;
    for (int channel = 0; channel < channels.size(); channel++) {
      List<Shape> shapes = channels.get(channel).shapes();
      for (int index = 0; index < shapes.size(); index++) {
        Shape shape = shapes.get(index);
        String wanted =
            channels.get(channel).name()
                + (index + 1 < shapes.size() ? "@" + Math.round(100 * shape.fullWeight()) : "");
        long[] moves = moves(target, shape);
        // A game may refer to an idle pose by number. One without normals would turn off the
        // others'.
        if (moves.length > 0 || (!target.normals && idle.remove(wanted))) {
          poses.add(
              pose(
                  report.renamed("pose", wanted, names.claim(wanted, "pose")),
                  target,
                  shape,
                  moves));
          sources.add(new PoseSource(instance, channel, index));
        } else if (isIdle(shape)
            && (idle.remove(wanted) || ReturnMarks.originOf(instance.mesh()).isEmpty())) {
          report.note(
              RigCode.EMPTY_SHAPE_DROPPED,
              "blend shape `"
                  + wanted
                  + "` of `"
                  + target.piece.part().name()
                  + "` moves nothing, and is left out");
        }
      }
    }
  }

  /**
   * Returns, in ascending order, each vertex that moves in the high half and its row of the shape.
   */
  private static long[] moves(Target target, Shape shape) {
    LongStream.Builder moves = LongStream.builder();
    Buckets byPoint = target.verticesByPoint;
    var offset = new Vector3d();
    for (int row = 0; row < shape.controlPoints().length; row++) {
      int point = shape.controlPoints()[row];
      if (read(shape.offsets(), row, offset).lengthSquared() > 0
          || (target.normals && read(shape.normalOffsets(), row, offset).lengthSquared() > 0)) {
        for (int at = byPoint.starts()[point]; at < byPoint.starts()[point + 1]; at++) {
          moves.add((long) byPoint.items()[at] << Integer.SIZE | row);
        }
      }
    }
    return moves.build().sorted().toArray();
  }

  private static Pose pose(String name, Target target, Shape shape, long[] moves) {
    Matrix3dc linear = target.piece.part().transform().get3x3(new Matrix3d());
    Matrix3dc normalMatrix = Corners.normalMatrix(target.piece.part().transform());
    int[] vertices = new int[moves.length];
    float[] offsets = new float[3 * moves.length];
    float[] normals = new float[3 * moves.length];
    int count = 0;
    var offset = new Vector3d();
    var normal = new Vector3d();
    var step = new Vector3d();
    for (int at = 0; at < moves.length; count++) {
      int vertex = (int) (moves[at] >> Integer.SIZE);
      offset.zero();
      if (target.normals) {
        Vectors.unitOrZero(
            Vectors.read(target.piece.columns().get(1), vertex, normal).mulTranspose(linear));
      }
      // A shape that lists a control point twice moves it by both.
      for (; at < moves.length && moves[at] >> Integer.SIZE == vertex; at++) {
        offset.add(read(shape.offsets(), (int) moves[at], step));
        normal.add(read(shape.normalOffsets(), (int) moves[at], step));
      }
      vertices[count] = target.firstVertex + vertex;
      Vectors.write(Vectors.tidy(offset.mul(linear)), offsets, 3 * count);
      Vectors.write(Vectors.tidy(Vectors.unitOrZero(normal.mul(normalMatrix))), normals, 3 * count);
    }
    Pose pose =
        Pose.of(
            name, target.number, Arrays.copyOf(vertices, count), Arrays.copyOf(offsets, 3 * count));
    return target.normals ? pose.withNormals(Arrays.copyOf(normals, 3 * count)) : pose;
  }

  private static Vector3d read(double @Nullable [] values, int row, Vector3d result) {
    return values != null
            && result.set(values[3 * row], values[3 * row + 1], values[3 * row + 2]).isFinite()
        ? result
        : result.zero();
  }

  private static boolean isIdle(Shape shape) {
    return isZero(shape.offsets()) && isZero(shape.normalOffsets());
  }

  private static boolean isZero(double @Nullable [] values) {
    return values == null || Arrays.stream(values).allMatch(value -> value == 0);
  }
}
