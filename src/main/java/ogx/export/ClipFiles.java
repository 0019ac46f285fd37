package ogx.export;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.RigCode;
import ogx.io.FileNames;
import ogx.io.Nearest;
import ogx.io.Refusal;
import ogx.scene.Scene;
import ogx.scene.Take;

/** Knows which files of a run hold further takes for which scene, and reads them. */
final class ClipFiles {
  /** A file that was read for its takes. */
  record ClipFile(Path path, Scene scene) {
    /**
     * Returns the takes that have keys. The only one is named after the file, or its end from @.
     */
    List<Take> takes() {
      List<Take> real = scene.takes().stream().filter(Take::hasKeys).toList();
      String stem = FileNames.stem(path);
      String name = stem.substring(stem.indexOf('@') + 1);
      return real.size() == 1 ? List.of(real.get(0).withName(name.isEmpty() ? stem : name)) : real;
    }
  }

  private final List<Path> given;
  private final Charset encoding;

  /** For {@code hero.fbx}, the run's files with names such as {@code hero@walk.fbx}. */
  private final Map<Path, List<Path>> namedAfter = new HashMap<>();

  private final Map<Path, List<Path>> owners = new HashMap<>();

  ClipFiles(ExportOptions options, List<Path> scenes) {
    given = options.rig().animationFiles();
    encoding = options.encoding();
    Map<String, Nearest<Path>> byStem =
        scenes.stream()
            .map(ClipFiles::identity)
            .collect(
                Collectors.groupingBy(
                    FileNames::stem,
                    Collectors.collectingAndThen(
                        Collectors.toList(),
                        same -> new Nearest<>(same, path -> path, path -> ""))));
    for (Path scene : options.isStatic() ? List.<Path>of() : scenes) {
      String stem = FileNames.stem(scene);
      Nearest<Path> namesakes =
          stem.indexOf('@') > 0 ? byStem.get(stem.substring(0, stem.indexOf('@'))) : null;
      for (Path owner : namesakes == null ? List.<Path>of() : namesakes.to(scene, "")) {
        namedAfter.computeIfAbsent(owner, unused -> new ArrayList<>()).add(scene);
        owners.computeIfAbsent(identity(scene), unused -> new ArrayList<>()).add(owner);
      }
    }
  }

  List<Path> relativesOf(Path scene) {
    var relatives = new ArrayList<>(given);
    relatives.addAll(namedAfter.getOrDefault(identity(scene), List.of()));
    relatives.addAll(owners.getOrDefault(identity(scene), List.of()));
    return relatives;
  }

  /** Returns whether a file adds its takes to another scene of the run, and is no scene itself. */
  boolean belongsToAnother(Path file, Scene scene) {
    return owners.containsKey(identity(file)) && !scene.draws();
  }

  /**
   * Reads a scene's clips. One that cannot be read holds the scene back, which would lose a take.
   */
  List<ClipFile> read(Path scene, Diagnostics diagnostics) throws IOException {
    var clips = new ArrayList<ClipFile>();
    var seen = new HashSet<>(List.of(identity(scene)));
    for (Path file : given) {
      if (seen.add(identity(file))) {
        clips.add(read(file, scene, diagnostics));
      }
    }
    for (Path file : namedAfter.getOrDefault(identity(scene), List.of())) {
      if (seen.add(identity(file))) {
        // The run comes to this file too, and then says what is wrong with it.
        ClipFile clip = read(file, scene, new Diagnostics());
        if (!clip.scene.draws()) {
          clips.add(clip);
        }
      }
    }
    return clips;
  }

  private ClipFile read(Path file, Path owner, Diagnostics diagnostics) throws IOException {
    Optional<Scene> scene = SceneReaders.read(file, encoding, diagnostics);
    return new ClipFile(
        file,
        scene.orElseThrow(
            () ->
                new Refusal(
                    RigCode.BAD_CLIP,
                    Place.of(owner.toString()),
                    "it is not exported, since its animations in `" + file + "` cannot be read",
                    "mend that file, or leave it out")));
  }

  private static Path identity(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
