package ogx.build.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.build.state.BuiltScene.Input;
import ogx.build.state.BuiltScene.Question;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.BuildCode;
import ogx.export.NameRegister.Claim;

/**
 * What earlier builds put into each output folder, and from what.
 *
 * <p>The file is not trusted. It names outputs without any folder, and which folders there are is
 * for {@code ogx.toml} alone to say. A row of an unknown kind is skipped, so a later release can
 * add some; any other change to the format needs a new version.
 */
public final class BuildState {
  private static final String FORMAT = "ogx-build-state 1";

  /**
   * A file in an output folder.
   *
   * @param removable false for an image that was there already, which may be somebody else's
   */
  public record Output(String digest, boolean removable) {}

  /** The outputs of a folder by their names, and its scenes by their keys. */
  public record Folder(Map<String, Output> outputs, Map<String, BuiltScene> scenes) {}

  private final Map<String, Folder> folders = new LinkedHashMap<>();

  private BuildState() {}

  /** Returns an empty state if there is no file, or with a warning if it cannot be used. */
  public static BuildState read(Path file, Diagnostics diagnostics) throws IOException {
    Optional<BuildState> state = StateFile.read(file, FORMAT).flatMap(BuildState::parse);
    if (state.isEmpty() && Files.exists(file)) {
      diagnostics.warning(
          BuildCode.BUILD_STATE_IGNORED,
          Place.of(file.toString()),
          "it is damaged or from a later release, so every scene is exported again",
          "files that earlier builds wrote and this one does not are left where they are");
    }
    return state.orElseGet(BuildState::new);
  }

  private static Optional<BuildState> parse(List<String[]> rows) {
    var state = new BuildState();
    Folder folder = emptyFolder();
    BuiltScene scene = emptyScene("");
    try {
      for (String[] row : rows) {
        switch (row[0]) {
          case "folder" -> folder = state.folder(row[1]);
          case "file" ->
              folder.outputs.put(bareName(row[1]), new Output(row[2], row[3].equals("written")));
          case "scene" -> {
            scene = emptyScene(row[2]);
            folder.scenes.put(row[1], scene);
          }
          case "input" ->
              scene.inputs().put(new Input(Question.valueOf(row[1]), row[2], row[3]), row[4]);
          case "claim" -> scene.claims().add(Claim.of(List.of(row).subList(1, row.length)));
          case "output" -> scene.outputs().put(bareName(row[1]), row[2]);
          default -> {}
        }
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
    return Optional.of(state);
  }

  /** An export gives no file a name that is hidden, or that could leave its folder anywhere. */
  private static String bareName(String name) {
    if (name.isEmpty()
        || name.startsWith(".")
        || name.contains("/")
        || name.contains("\\")
        || name.contains(":")
        || name.contains("\0")) {
      throw new InvalidPathException(name, "it is no output's name");
    }
    return name;
  }

  private static Folder emptyFolder() {
    return new Folder(new LinkedHashMap<>(), new LinkedHashMap<>());
  }

  private static BuiltScene emptyScene(String settings) {
    return new BuiltScene(
        settings, new LinkedHashMap<>(), new ArrayList<>(), new LinkedHashMap<>());
  }

  /** Returns what is known of a folder, for the build to bring up to date. */
  public Folder folder(String key) {
    return folders.computeIfAbsent(key, unused -> emptyFolder());
  }

  /** Returns the folders by their keys, for the build to remove those that it no longer fills. */
  public Map<String, Folder> folders() {
    return folders;
  }

  public void write(Path file) throws IOException {
    var rows = new StateFile(FORMAT);
    folders.forEach(
        (key, folder) -> {
          rows.add("folder", key);
          folder.outputs.forEach(
              (name, output) ->
                  rows.add("file", name, output.digest, output.removable ? "written" : "found"));
          folder.scenes.forEach((id, scene) -> add(id, scene, rows));
        });
    rows.write(file);
  }

  private static void add(String id, BuiltScene scene, StateFile rows) {
    rows.add("scene", id, scene.settings());
    scene
        .inputs()
        .forEach(
            (input, answer) ->
                rows.add("input", input.question().name(), input.key(), input.name(), answer));
    for (Claim claim : scene.claims()) {
      rows.add(Stream.concat(Stream.of("claim"), claim.fields().stream()).toArray(String[]::new));
    }
    scene.outputs().forEach((name, digest) -> rows.add("output", name, digest));
  }
}
