package ogx.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.export.ClipFiles.ClipFile;
import ogx.export.base.Report;
import ogx.export.surface.ImageLibrary;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.resource.References;
import ogx.resource.Resources;
import ogx.scene.Scene;

/**
 * Exports scene files. It reads FBX, ASE, 3DS and OBJ, and when the converter module is present
 * also glTF and the formats of Assimp.
 *
 * <pre>{@code
 * var diagnostics = new Diagnostics();
 * var exporter = Exporter.of(ExportOptions.defaults().withScale(0.01));
 * Export crate = exporter.export(Path.of("crate.fbx"), diagnostics).orElseThrow();
 * Mesh mesh = crate.mesh();
 * }</pre>
 *
 * <p>One exporter is one run: the names of all that it exports are kept apart, so that the results
 * load as one resource group. To use several threads and still get the same names each time, call
 * {@link #prepare} on any of them, and {@link #finish} in a fixed order.
 */
public final class Exporter {
  private final ExportOptions options;
  private final RunNames names;
  private final ImageLibrary images;
  private final ClipFiles clipFiles;

  /** A converted scene that has no names yet. */
  public static final class Draft {
    private final Exporter owner;
    private final Path file;
    private final List<Path> sources;
    private final SceneConversion.Result result;

    private Draft(Exporter owner, Path file, List<Path> sources, SceneConversion.Result result) {
      this.sources = sources;
      this.owner = owner;
      this.file = file;
      this.result = result;
    }
  }

  private Exporter(ExportOptions options, List<Path> scenes, NameRegister register) {
    this.clipFiles = new ClipFiles(options, scenes);
    this.options = options;
    this.names = new RunNames(options, scenes, register);
    this.images = new ImageLibrary(options.resources());
  }

  /**
   * Starts a run.
   *
   * @throws IllegalArgumentException if the options contradict one another
   */
  public static Exporter of(ExportOptions options) {
    return of(options, List.of());
  }

  /**
   * Starts a run whose scenes are known. Among them, a {@code hero@walk.fbx} that has nothing to
   * draw adds its takes to {@code hero.fbx}, and exporting it gives nothing, without any error.
   *
   * @throws IllegalArgumentException if the options contradict one another
   */
  public static Exporter of(ExportOptions options, List<Path> scenes) {
    return of(options, scenes, new NameRegister());
  }

  /**
   * Starts a run that shares its names with others, which may have other options.
   *
   * @throws IllegalArgumentException if the options contradict one another
   */
  public static Exporter of(ExportOptions options, List<Path> scenes, NameRegister register) {
    OptionRules.check(options);
    // Files such as hero@walk.fbx only add takes to a scene.
    if (options.output().name().isPresent()
        && scenes.stream().filter(scene -> FileNames.stem(scene).indexOf('@') < 1).count() > 1) {
      throw new IllegalArgumentException("several scenes cannot have one name");
    }
    return new Exporter(options, scenes, register);
  }

  /** Returns the run's other files that bear on a scene: its clips, or the scenes it is one of. */
  public List<Path> relativesOf(Path scene) {
    return clipFiles.relativesOf(scene);
  }

  /** Returns whether a file name has the ending of a format that can be exported. */
  public static boolean isScene(String fileName) {
    return SceneReaders.byName(fileName).isPresent();
  }

  /** Exports a scene, or returns nothing if an error was reported. */
  public Optional<Export> export(Path scene, Diagnostics diagnostics) throws IOException {
    return prepare(scene, diagnostics).map(draft -> finish(draft, diagnostics));
  }

  /** Reads and converts a scene, which is nearly all the work. Returns nothing after an error. */
  public Optional<Draft> prepare(Path scene, Diagnostics diagnostics) throws IOException {
    return images.listings().during(() -> readAndPrepare(scene, diagnostics));
  }

  private Optional<Draft> readAndPrepare(Path scene, Diagnostics diagnostics) throws IOException {
    Optional<Scene> read =
        SceneReaders.read(scene, options.encoding(), diagnostics)
            .filter(contents -> !clipFiles.belongsToAnother(scene, contents));
    if (read.isEmpty()) {
      return Optional.empty();
    }
    return Refusal.attempt(diagnostics, () -> clipFiles.read(scene, diagnostics))
        .flatMap(clips -> prepare(scene, read.get(), clips, diagnostics));
  }

  Optional<Draft> prepare(Path file, Scene scene, List<ClipFile> clips, Diagnostics diagnostics) {
    var sources = new ArrayList<>(List.of(file));
    clips.forEach(clip -> sources.add(clip.path()));
    options.rig().skeletonFile().ifPresent(sources::add);
    return Refusal.attempt(
        diagnostics,
        () ->
            new Draft(
                this,
                file,
                List.copyOf(sources),
                SceneConversion.convert(
                    file, scene, clips, options, images, report(file, diagnostics))));
  }

  /**
   * Names a draft's files and materials, and notes every rename.
   *
   * @throws IllegalArgumentException if another exporter prepared the draft
   */
  public Export finish(Draft draft, Diagnostics diagnostics) {
    return finish(draft, List.of(), diagnostics);
  }

  /** Does the same for a scene whose claims {@link NameRegister#repeat} has already granted. */
  public synchronized Export finish(
      Draft draft, List<NameRegister.Claim> granted, Diagnostics diagnostics) {
    if (!equals(draft.owner)) {
      throw new IllegalArgumentException("another exporter prepared " + draft.file);
    }
    return names.name(
        options.nameFor(draft.file),
        draft.result,
        draft.sources,
        granted,
        report(draft.file, diagnostics));
  }

  /**
   * Keeps images from taking the name of a different file in a folder. Call it before writing into
   * a folder that holds an artist's own images.
   */
  public synchronized void avoidImagesIn(Path folder) {
    names.avoidImagesIn(folder);
  }

  /**
   * Treats the files of the output folder as taken. A scene of this run gets its earlier names
   * back, and new ones where its old material or image differs and another file uses it. Call it
   * before the first export.
   *
   * @param references those among the folder's files
   */
  public synchronized void avoidNamesIn(Resources folder, References references) {
    names.avoidNamesIn(folder, references);
  }

  private static Report report(Path file, Diagnostics diagnostics) {
    return new Report(Place.of(file.toString()), diagnostics);
  }
}
