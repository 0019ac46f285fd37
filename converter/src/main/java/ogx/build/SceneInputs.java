package ogx.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.build.state.BuiltScene.Input;
import ogx.build.state.BuiltScene.Question;
import ogx.build.state.Disk;
import ogx.build.state.Stamps;
import ogx.export.Exporter;
import ogx.io.InputLog;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.jspecify.annotations.Nullable;

/** Notes what the scenes of one job ask of the files, and later asks the same again. */
final class SceneInputs {
  private final BuildRun run;
  private final Disk disk;
  private final Exporter exporter;
  private final List<Path> locations;
  private @Nullable Resources resources;

  SceneInputs(BuildRun run, Exporter exporter, List<Path> locations) {
    this.run = run;
    this.disk = run.disk;
    this.exporter = exporter;
    this.locations = locations;
  }

  /** The questions of one export, with the answers that they had just before it asked. */
  final class Recording extends InputLog {
    final Map<Input, String> answers = new LinkedHashMap<>();

    Recording(Path scene) {
      note(Question.RELATIVES, disk.key(scene), "");
    }

    @Override
    public void reads(Path file) {
      note(Question.CONTENT, disk.key(file), "");
    }

    @Override
    public void readsAnyIn(Path folder) {
      note(Question.FOLDER, disk.key(folder), "");
    }

    @Override
    public void looksFor(Path folder, String name) {
      note(Question.ENTRY, disk.key(folder), name);
    }

    @Override
    public void searchesFor(String name) {
      note(Question.RESOURCE, "", name);
    }

    @Override
    public boolean hides(Path file) {
      return run.isOutput(file);
    }

    @Override
    public boolean mayBeCopy(Path file) {
      return run.liesInOutputFolder(file);
    }

    private void note(Question question, String key, String name) {
      answers.computeIfAbsent(new Input(question, key, name), SceneInputs.this::answer);
    }
  }

  /** Asks all questions even after one has failed, so that all inputs of the build are known. */
  boolean areUnchanged(Map<Input, String> answers) {
    boolean same = true;
    for (Map.Entry<Input, String> earlier : answers.entrySet()) {
      same &= earlier.getValue().equals(answer(earlier.getKey()));
    }
    return same;
  }

  /** Takes the files that have just become known as output out of the answers that list them. */
  void overlookOutput(Map<Input, String> answers) {
    answers.replaceAll(
        (input, old) ->
            !old.isEmpty()
                    && (input.question() == Question.ENTRY || input.question() == Question.RESOURCE)
                ? answer(input)
                : old);
  }

  private String answer(Input input) {
    String key = input.key();
    return switch (input.question()) {
      case CONTENT -> run.read(key);
      case FOLDER ->
          Disk.digestOf(
              joined(entries(key, disk.names(key)).map(entry -> entry + disk.digest(entry))));
      case ENTRY ->
          joined(
              entries(key, disk.namesakes(key, input.name()))
                  .map(entry -> Stamps.isFile(disk.stamp(entry)) ? entry : entry + "/"));
      case RESOURCE ->
          joined(
              resources().findAll(input.name()).stream()
                  .map(Resource::path)
                  .filter(file -> !run.isOutput(file))
                  .map(disk::key));
      case RELATIVES -> joined(exporter.relativesOf(disk.path(key)).stream().map(disk::key));
    };
  }

  private Stream<String> entries(String folder, List<String> names) {
    return names.stream()
        .map(name -> Disk.child(folder, name))
        .filter(entry -> !run.isOutput(entry));
  }

  private synchronized Resources resources() {
    if (resources == null) {
      try {
        resources = run.list(locations);
      } catch (IOException e) {
        // The export meets the same failure, and reports it for the image that it concerns.
        resources = Resources.of(List.of());
      }
    }
    return resources;
  }

  private static String joined(Stream<String> parts) {
    return parts.collect(Collectors.joining("|"));
  }
}
