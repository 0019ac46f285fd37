package ogx.cli;

import java.io.IOException;
import java.util.Locale;
import ogx.export.ExportOptions;
import ogx.export.ExportOptions.Tangents;
import ogx.material.Target;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code ogx export} that are {@link ExportOptions}. */
final class ExportFlags {
  enum Unit {
    MM(0.001),
    CM(0.01),
    M(1),
    KM(1000),
    IN(0.0254),
    FT(0.3048),
    YD(0.9144);

    final double metres;

    Unit(double metres) {
      this.metres = metres;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--target",
      paramLabel = "ENGINE",
      description =
          "The engine to write for: default (Ogre 1.12 to 14), ogre14, ogre-next, ogre1.8, ogre1.7 or jme.")
  Target target = Target.DEFAULT;

  @Option(
      names = "--per-node",
      description = "Write a mesh for each object, and a .scene file that places them.")
  boolean perNode;

  @Option(
      names = "--static",
      description = "Bake the scene as it was saved, with no skeleton, poses or animation.")
  boolean isStatic;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Sample animation N times a second. Default: at the file's frames and keys.")
  @Nullable Double fps;

  @Option(
      names = "--axes",
      paramLabel = "AXES",
      description = "The axes to write: y-up (right-handed), keep or left-handed. Default: y-up.")
  ExportOptions.Axes axes = ExportOptions.Axes.Y_UP;

  @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiply every length.")
  double scale = 1;

  @Option(
      names = "--units",
      paramLabel = "UNIT",
      description = "Convert to mm, cm, m, km, in, ft or yd. Default: keep the file's.")
  @Nullable Unit unit;

  @Option(names = "--no-flip-v", description = "Leave V running up the image.")
  boolean noFlipV;

  @Option(
      names = "--smooth-angle",
      paramLabel = "DEGREES",
      description = "In meshes with no normals or smoothing, smooth edges up to this. Default: 30.")
  double smoothAngle = ExportOptions.defaults().smoothAngle();

  @Option(
      names = "--tangents",
      description = "Give every submesh tangents, not only those with a normal map.")
  boolean tangents;

  @Option(names = "--no-tangents", description = "Write no tangents, not even stored ones.")
  boolean noTangents;

  @Option(
      names = "--regenerate-tangents",
      description = "Replace stored tangents with MikkTSpace's.")
  boolean regenerateTangents;

  @Option(names = "--binormals", description = "Write tangents and binormals.")
  boolean binormals;

  @Option(
      names = "--qtangents",
      description = "Pack normal and tangent into one quaternion of four shorts.")
  boolean qtangents;

  @Option(
      names = "--material-prefix",
      paramLabel = "TEXT",
      description = "Start every material's name with this, to keep runs apart.")
  String materialPrefix = "";

  @Mixin RigFlags rig = new RigFlags();

  @Mixin LevelFlags level = new LevelFlags();

  @Mixin OutputFlags output = new OutputFlags();

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Mixin EncodingOption encoding = new EncodingOption();

  /** Throws {@link IllegalArgumentException} for a value or a combination that means nothing. */
  ExportOptions toOptions(Console console, RigFlags.OnDisk disk) throws IOException {
    if (tangents && noTangents) {
      throw new IllegalArgumentException("choose one of --tangents and --no-tangents");
    }
    ExportOptions options =
        ExportOptions.defaults()
            .withTarget(target)
            .withPerNode(perNode || level.impliesPerNode())
            .withLevel(level.toOptions().withCoarserLevels(!output.dropsLevels()))
            .withOutput(output.toOptions(target))
            .withStatic(isStatic)
            .withAxes(axes)
            .withScale(scale)
            .withFlipV(!noFlipV)
            .withSmoothAngle(smoothAngle)
            .withTangents(
                tangents ? Tangents.ALWAYS : noTangents ? Tangents.NEVER : Tangents.AUTOMATIC)
            .withRegenerateTangents(regenerateTangents)
            .withBinormals(binormals)
            .withQtangents(qtangents)
            .withMaterialPrefix(materialPrefix)
            .withResources(resources.folders())
            .withRig(rig.toOptions(console, disk))
            .withEncoding(encoding.orUtf8());
    options = fps == null ? options : options.withSampleRate(fps);
    return unit == null ? options : options.withMetresPerUnit(unit.metres);
  }
}
