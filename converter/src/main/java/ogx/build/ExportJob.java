package ogx.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.export.ExportOptions;
import ogx.project.Configuration;

/** Some scenes, their options and their output folder, as in an {@code [[export]]} table. */
public final class ExportJob {
  /** Makes the options once the jobs before are done, since one of those may write the skeleton. */
  @FunctionalInterface
  public interface OptionSource {
    /** Returns options that count only if no error was reported. */
    ExportOptions load(Configuration configuration, Diagnostics diagnostics) throws IOException;
  }

  final Place place;
  final List<String> patterns;
  final Path folder;
  final String settings;
  final List<Path> inputs;
  final OptionSource options;

  private ExportJob(
      Place place,
      List<String> patterns,
      Path folder,
      String settings,
      List<Path> inputs,
      OptionSource options) {
    this.place = place;
    this.patterns = List.copyOf(patterns);
    this.folder = folder;
    this.settings = settings;
    this.inputs = List.copyOf(inputs);
    this.options = options;
  }

  /**
   * Returns a job with options that are already made.
   *
   * @param patterns files, folders and globs, from the folder of {@code ogx.toml}. One that starts
   *     with {@code !} takes scenes out again.
   */
  public static ExportJob of(List<String> patterns, Path folder, ExportOptions options) {
    return of(
        Place.of(folder.toString()),
        patterns,
        folder,
        options.toString(),
        options.rig().skeletonFile().stream().toList(),
        (configuration, diagnostics) -> options);
  }

  /**
   * Returns a job whose options are made in its turn.
   *
   * @param place where a mistake in the patterns is reported
   * @param settings any text that changes whenever the options do
   * @param inputs the files and folders from which the options are made
   */
  public static ExportJob of(
      Place place,
      List<String> patterns,
      Path folder,
      String settings,
      List<Path> inputs,
      OptionSource options) {
    return new ExportJob(place, patterns, folder, settings, inputs, options);
  }
}
