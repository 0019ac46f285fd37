package ogx.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.export.base.Report;
import ogx.io.FileNames;
import ogx.io.LfsPointer;
import ogx.io.Refusal;
import ogx.io.Source;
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

  /** A converted scene that has no names yet. */
  public static final class Draft {
    private final Exporter owner;
    private final Path file;
    private final SceneConversion.Result result;

    private Draft(Exporter owner, Path file, SceneConversion.Result result) {
      this.owner = owner;
      this.file = file;
      this.result = result;
    }
  }

  private Exporter(ExportOptions options) {
    this.options = options;
    this.names = new RunNames(options);
  }

  /**
   * Starts a run.
   *
   * @throws IllegalArgumentException if the options contradict one another
   */
  public static Exporter of(ExportOptions options) {
    options.check();
    return new Exporter(options);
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
    Optional<Scene> read =
        Refusal.attempt(
            diagnostics,
            () -> {
              if (Files.isRegularFile(scene)) {
                try (Source source = Source.open(scene)) {
                  LfsPointer.refuse(source);
                }
              }
              return SceneReaders.of(scene).read(scene, options.encoding(), diagnostics);
            });
    return read.flatMap(contents -> prepare(scene, contents, diagnostics));
  }

  Optional<Draft> prepare(Path file, Scene scene, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () ->
            new Draft(
                this,
                file,
                SceneConversion.convert(file, scene, options, report(file, diagnostics))));
  }

  /**
   * Names a draft's files and materials, and notes every rename.
   *
   * @throws IllegalArgumentException if another exporter prepared the draft
   */
  public synchronized Export finish(Draft draft, Diagnostics diagnostics) {
    if (!equals(draft.owner)) {
      throw new IllegalArgumentException("another exporter prepared " + draft.file);
    }
    return names.name(FileNames.stem(draft.file), draft.result, report(draft.file, diagnostics));
  }

  /**
   * Keeps images from taking the name of a different file in a folder. Call it before writing into
   * a folder that holds an artist's own images.
   */
  public synchronized void avoidImagesIn(Path folder) {
    names.avoidImagesIn(folder);
  }

  private static Report report(Path file, Diagnostics diagnostics) {
    return new Report(Place.of(file.toString()), diagnostics);
  }
}
