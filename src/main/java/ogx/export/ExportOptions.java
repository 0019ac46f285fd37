package ogx.export;

import static ogx.export.OptionRules.require;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import ogx.export.surface.PassStyle;
import ogx.export.vertex.VertexStyle;
import ogx.io.FileNames;
import ogx.material.Target;
import ogx.mesh.ElementType;
import org.jspecify.annotations.Nullable;

/** How scenes are exported. A {@code with} method throws for a number out of its range. */
public final class ExportOptions {
  /** Which way the output's axes point. */
  public enum Axes {
    /** Y up and right-handed, as Ogre's are. */
    Y_UP,
    /** As in the scene's file. */
    KEEP,
    /** Y up, with Z pointing away from the viewer. */
    LEFT_HANDED;

    /** Returns the word that {@code --axes} takes, such as {@code y-up}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Which triangle submeshes get tangents. */
  public enum Tangents {
    /** Those with a normal map, and those whose mesh stores tangents. */
    AUTOMATIC,
    /** All. */
    ALWAYS,
    /** None. */
    NEVER
  }

  /** Changed only on a copy that nobody else has yet. */
  private static final class Values {
    Target target = Target.DEFAULT;
    Axes axes = Axes.Y_UP;
    double scale = 1;
    double metresPerUnit;
    boolean flipV = true;
    double smoothAngle = 30;
    Tangents tangents = Tangents.AUTOMATIC;
    boolean regenerateTangents;
    boolean binormals;
    boolean qtangents;
    boolean perNode;
    boolean isStatic;
    double sampleRate;
    String materialPrefix = "";
    List<Path> resources = List.of();
    Charset encoding = StandardCharsets.UTF_8;
    RigOptions rig = RigOptions.defaults();
    LevelOptions level = LevelOptions.defaults();
    OutputOptions output = OutputOptions.defaults();

    Values copy() {
      var copy = new Values();
      copy.target = target;
      copy.axes = axes;
      copy.scale = scale;
      copy.metresPerUnit = metresPerUnit;
      copy.flipV = flipV;
      copy.smoothAngle = smoothAngle;
      copy.tangents = tangents;
      copy.regenerateTangents = regenerateTangents;
      copy.binormals = binormals;
      copy.qtangents = qtangents;
      copy.perNode = perNode;
      copy.isStatic = isStatic;
      copy.sampleRate = sampleRate;
      copy.materialPrefix = materialPrefix;
      copy.resources = resources;
      copy.encoding = encoding;
      copy.rig = rig;
      copy.level = level;
      copy.output = output;
      return copy;
    }

    List<?> asList() {
      return List.of(
          target,
          axes,
          scale,
          metresPerUnit,
          flipV,
          smoothAngle,
          tangents,
          regenerateTangents,
          binormals,
          qtangents,
          perNode,
          isStatic,
          sampleRate,
          materialPrefix,
          resources,
          encoding,
          rig,
          level,
          output);
    }
  }

  private final Values values;

  private ExportOptions(Values values) {
    this.values = values;
  }

  /** Returns the options that {@code ogx export} has without any flag. */
  public static ExportOptions defaults() {
    return new ExportOptions(new Values());
  }

  /** Returns the engines that the output is for. */
  public Target target() {
    return values.target;
  }

  /** Returns a copy with another {@link #target()}. */
  public ExportOptions withTarget(Target target) {
    return with(copy -> copy.target = target);
  }

  /** Returns the axes of the output. */
  public Axes axes() {
    return values.axes;
  }

  /** Returns a copy with another {@link #axes()}. */
  public ExportOptions withAxes(Axes axes) {
    return with(copy -> copy.axes = axes);
  }

  /** Returns the factor on every length, after any change of units. */
  public double scale() {
    return values.scale;
  }

  /** Returns a copy with another {@link #scale()}. */
  public ExportOptions withScale(double scale) {
    requirePositive(scale, "the scale");
    return with(copy -> copy.scale = scale);
  }

  /** Returns the length of the output's unit, or nothing to keep each scene's own. */
  public OptionalDouble metresPerUnit() {
    return values.metresPerUnit > 0
        ? OptionalDouble.of(values.metresPerUnit)
        : OptionalDouble.empty();
  }

  /** Returns a copy with another {@link #metresPerUnit()}. */
  public ExportOptions withMetresPerUnit(double metresPerUnit) {
    requirePositive(metresPerUnit, "a unit");
    return with(copy -> copy.metresPerUnit = metresPerUnit);
  }

  /** Returns whether V is turned to run down the image, as Ogre expects; it is by default. */
  public boolean flipV() {
    return values.flipV;
  }

  /** Returns a copy with another {@link #flipV()}. */
  public ExportOptions withFlipV(boolean flipV) {
    return with(copy -> copy.flipV = flipV);
  }

  /**
   * Returns the degrees up to which an edge is smooth in a mesh with no normals or smoothing; 30 by
   * default.
   */
  public double smoothAngle() {
    return values.smoothAngle;
  }

  /** Returns a copy with another {@link #smoothAngle()}. */
  public ExportOptions withSmoothAngle(double smoothAngle) {
    require(
        smoothAngle >= 0 && smoothAngle <= 180,
        "the smoothing angle must be from 0 to 180 degrees");
    return with(copy -> copy.smoothAngle = smoothAngle);
  }

  /** Returns which submeshes get tangents. */
  public Tangents tangents() {
    return values.tangents;
  }

  /** Returns a copy with another {@link #tangents()}. */
  public ExportOptions withTangents(Tangents tangents) {
    return with(copy -> copy.tangents = tangents);
  }

  /** Returns whether tangents are generated even where the scene stores its own. */
  public boolean regenerateTangents() {
    return values.regenerateTangents;
  }

  /** Returns a copy with another {@link #regenerateTangents()}. */
  public ExportOptions withRegenerateTangents(boolean regenerateTangents) {
    return with(copy -> copy.regenerateTangents = regenerateTangents);
  }

  /** Returns whether every triangle submesh gets tangents and binormals. */
  public boolean binormals() {
    return values.binormals;
  }

  /** Returns a copy with another {@link #binormals()}. */
  public ExportOptions withBinormals(boolean binormals) {
    return with(copy -> copy.binormals = binormals);
  }

  /**
   * Returns whether every triangle submesh gets one quaternion in place of its normals and
   * tangents.
   */
  public boolean qtangents() {
    return values.qtangents;
  }

  /** Returns a copy with another {@link #qtangents()}. */
  public ExportOptions withQtangents(boolean qtangents) {
    return with(copy -> copy.qtangents = qtangents);
  }

  /** Returns whether each object becomes a mesh of its own, placed by a dotScene document. */
  public boolean perNode() {
    return values.perNode;
  }

  /** Returns a copy with another {@link #perNode()}. */
  public ExportOptions withPerNode(boolean perNode) {
    return with(copy -> copy.perNode = perNode);
  }

  /** Returns whether the scene is baked as it was saved, with no skeleton, poses or animations. */
  public boolean isStatic() {
    return values.isStatic;
  }

  /** Returns a copy with another {@link #isStatic()}. */
  public ExportOptions withStatic(boolean isStatic) {
    return with(copy -> copy.isStatic = isStatic);
  }

  /**
   * Returns the samples taken of each second of animation, or nothing for the scene's frames and
   * keys.
   */
  public OptionalDouble sampleRate() {
    return values.sampleRate > 0 ? OptionalDouble.of(values.sampleRate) : OptionalDouble.empty();
  }

  /** Returns a copy with another {@link #sampleRate()}. */
  public ExportOptions withSampleRate(double sampleRate) {
    requirePositive(sampleRate, "the sample rate");
    return with(copy -> copy.sampleRate = sampleRate);
  }

  /** Returns what every material's name starts with. */
  public String materialPrefix() {
    return values.materialPrefix;
  }

  /** Returns a copy with another {@link #materialPrefix()}. */
  public ExportOptions withMaterialPrefix(String materialPrefix) {
    return with(copy -> copy.materialPrefix = materialPrefix);
  }

  /** Returns the folders below which images are looked for, besides the scene's own. */
  public List<Path> resources() {
    return values.resources;
  }

  /** Returns a copy with another {@link #resources()}. */
  public ExportOptions withResources(List<Path> resources) {
    return with(copy -> copy.resources = List.copyOf(resources));
  }

  /** Returns the charset of the names in a scene that declares none; UTF-8 by default. */
  public Charset encoding() {
    return values.encoding;
  }

  /** Returns a copy with another {@link #encoding()}. */
  public ExportOptions withEncoding(Charset encoding) {
    return with(copy -> copy.encoding = encoding);
  }

  /** Returns the options for skeletons and animations. */
  public RigOptions rig() {
    return values.rig;
  }

  /** Returns a copy with another {@link #rig()}. */
  public ExportOptions withRig(RigOptions rig) {
    return with(copy -> copy.rig = rig);
  }

  /** Returns the options for the scene's objects. */
  public LevelOptions level() {
    return values.level;
  }

  /** Returns a copy with another {@link #level()}. */
  public ExportOptions withLevel(LevelOptions level) {
    return with(copy -> copy.level = level);
  }

  /** Returns the options for finished meshes and their files. */
  public OutputOptions output() {
    return values.output;
  }

  /** Returns a copy with another {@link #output()}. */
  public ExportOptions withOutput(OutputOptions output) {
    return with(copy -> copy.output = output);
  }

  /** Returns what a scene's output is called, unless that name is taken. */
  String nameFor(Path scene) {
    return output().name().orElseGet(() -> FileNames.stem(scene));
  }

  PassStyle passStyle() {
    return new PassStyle(target(), flipV());
  }

  VertexStyle vertexStyle() {
    boolean everywhere = tangents() == Tangents.ALWAYS || binormals() || qtangents();
    boolean poses = !isStatic() && target() != Target.JME;
    boolean poseNormals = target() != Target.OGRE_1_7 && !qtangents();
    boolean old = target() == Target.OGRE_1_7 || target() == Target.OGRE_1_8;
    return new VertexStyle(
        smoothAngle(),
        flipV(),
        !regenerateTangents(),
        tangents() != Tangents.NEVER,
        everywhere,
        binormals(),
        qtangents(),
        poses,
        poseNormals,
        old ? ElementType.COLOUR_ABGR : ElementType.UBYTE4_NORM);
  }

  private ExportOptions with(Consumer<Values> change) {
    Values copy = values.copy();
    change.accept(copy);
    return new ExportOptions(copy);
  }

  private static void requirePositive(double value, String what) {
    require(value > 0 && Double.isFinite(value), what + " must be a number above 0");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExportOptions that && values.asList().equals(that.values.asList());
  }

  @Override
  public int hashCode() {
    return values.asList().hashCode();
  }

  @Override
  public String toString() {
    return "ExportOptions" + values.asList();
  }
}
