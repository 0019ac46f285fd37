package ogx.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
  final List<Path> inputs;
  final OptionSource options;

  /** A text that changes whenever the options do, if there can be one. */
  final Optional<String> settings;

  /** Whether the job stays the same for as long as {@code ogx.toml} does. */
  final boolean isTable;

  private ExportJob(
      Place place,
      List<String> patterns,
      Path folder,
      List<Path> inputs,
      OptionSource options,
      Optional<String> settings,
      boolean isTable) {
    this.place = place;
    this.patterns = List.copyOf(patterns);
    this.folder = folder;
    this.inputs = List.copyOf(inputs);
    this.options = options;
    this.settings = settings;
    this.isTable = isTable;
  }

  /**
   * Returns a job with options that are already made. If they hold a simplifier or an optimiser,
   * its scenes are exported in every build, since nothing tells whether that code has changed.
   *
   * @param patterns files, folders and globs, from the folder of {@code ogx.toml}. One that starts
   *     with {@code !} takes scenes out again.
   */
  public static ExportJob of(List<String> patterns, Path folder, ExportOptions options) {
    boolean holdsCode =
        options.output().simplifier().isPresent() || options.output().optimiser().isPresent();
    return new ExportJob(
        Place.of(folder.toString()),
        patterns,
        folder,
        options.rig().skeletonFile().stream().toList(),
        (configuration, diagnostics) -> options,
        holdsCode ? Optional.empty() : Optional.of(options.toString()),
        false);
  }

  /**
   * Returns a job that was read from the build's {@code ogx.toml}. Its options are made in its
   * turn.
   *
   * @param settings any text that changes whenever the options do
   */
  public static ExportJob ofTable(
      List<String> patterns, Path folder, String settings, OptionSource options) {
    return new ExportJob(
        Place.of(folder.toString()),
        patterns,
        folder,
        List.of(),
        options,
        Optional.of(settings),
        true);
  }

  /** Returns a copy that reports a mistake in its patterns at another place. */
  public ExportJob withPlace(Place place) {
    return new ExportJob(place, patterns, folder, inputs, options, settings, isTable);
  }

  /** Returns a copy whose options are made from these files and folders, and change with them. */
  public ExportJob withInputs(List<Path> inputs) {
    return new ExportJob(place, patterns, folder, inputs, options, settings, isTable);
  }
}
