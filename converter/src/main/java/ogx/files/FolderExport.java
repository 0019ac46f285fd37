package ogx.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ExportCode;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.export.OutputOptions;
import ogx.files.asset.GeneratedFiles;
import ogx.files.asset.Overwrites;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.Statement;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Mention;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.resource.Resources;

/**
 * Plans an export into a folder, whose content counts as taken. No other scene's image is replaced,
 * no material that another file uses is dropped or changed, and edited text is kept as {@code
 * NAME~}.
 *
 * <pre>{@code
 * FolderExport.of(scenes, Path.of("out"), options).planAll(diagnostics).commit(diagnostics);
 * }</pre>
 *
 * <p>That holds all results in memory. To stage them one by one, export each scene with {@link
 * #exporter()}, give the result to {@link #plan}, and end with {@link #planScripts}.
 */
public final class FolderExport {
  /** What the last step needs to know of a scene that has its names. */
  private record Named(
      Map<String, MaterialScript> scripts, Set<String> files, Set<String> usedMaterials) {}

  private final List<Path> scenes;
  private final Path folder;
  private final Project existing;
  private final Exporter exporter;
  private final Map<Path, ChangeSet> watches = new HashMap<>();
  private final Map<Path, Named> named = new ConcurrentHashMap<>();
  private final boolean force;
  private final OutputOptions output;

  private FolderExport(List<Path> scenes, Path folder, ExportOptions options, boolean force)
      throws IOException {
    this.scenes = List.copyOf(scenes);
    this.folder = folder;
    this.force = force;
    output = options.output();
    scenes.forEach(scene -> watches.put(scene, new ChangeSet().watch(scene)));
    exporter = ExportFiles.exporterFor(scenes, folder, options);
    // Ogre loads a folder without those below it: a file's neighbours, and not the zips' entries.
    Resources neighbours = Resources.open(List.of(folder.resolve(".any")), new Diagnostics());
    existing =
        Project.of(
            Resources.of(
                neighbours.all().stream()
                    .filter(file -> file.archive().isEmpty() && !Resources.isLocation(file.path()))
                    .toList()));
    exporter.avoidNamesIn(existing.resources(), existing.references());
  }

  /**
   * Starts a run, and reads the scripts that are in the folder.
   *
   * @throws IllegalArgumentException if the options contradict one another
   */
  public static FolderExport of(List<Path> scenes, Path folder, ExportOptions options)
      throws IOException {
    return new FolderExport(scenes, folder, options, false);
  }

  /** Starts a run in which a scene's mesh may replace another asset of its name. */
  public static FolderExport forced(List<Path> scenes, Path folder, ExportOptions options)
      throws IOException {
    return new FolderExport(scenes, folder, options, true);
  }

  /** Returns the run's exporter, which knows the names that are taken. */
  public Exporter exporter() {
    return exporter;
  }

  /** Exports every scene, and plans all its files. A scene with errors is skipped. */
  public ChangeSet planAll(Diagnostics diagnostics) throws IOException {
    var changes = new ChangeSet();
    var planned = new ArrayList<Path>();
    for (Path scene : scenes) {
      Optional<Export> export = exporter.export(scene, diagnostics);
      Optional<ChangeSet> files =
          export.isEmpty() ? Optional.empty() : plan(export.get(), diagnostics);
      if (files.isPresent()) {
        changes.addAll(files.get());
        planned.add(scene);
      }
    }
    return changes.addAll(planScripts(planned, diagnostics));
  }

  /**
   * Plans all files of one scene but its scripts, on any thread. The result is empty after an
   * error.
   */
  public Optional<ChangeSet> plan(Export export, Diagnostics diagnostics) throws IOException {
    Path scene = export.sources().get(0);
    ChangeSet changes = ExportFiles.planAllButScripts(export, folder, diagnostics);
    var files = new HashSet<>(export.scripts().keySet());
    changes.steps().forEach(step -> files.add(String.valueOf(step.file().getFileName())));
    named.put(scene, new Named(export.scripts(), files, materialsOf(export)));
    changes.addAll(watches.getOrDefault(scene, new ChangeSet()));
    return Refusal.attempt(
        diagnostics,
        () -> {
          Mesh own = export.meshes().get(export.name() + ".mesh");
          if (own != null && !force) {
            Overwrites.refuseAnotherScene(
                scene, folder.resolve(export.name() + ".mesh"), own, changes);
          }
          return changes;
        });
  }

  /**
   * Plans the scripts. An old material that no scene defines any longer stays where it is, as long
   * as a file uses it.
   *
   * @param done the scenes whose other files will be committed
   */
  public ChangeSet planScripts(List<Path> done, Diagnostics diagnostics) throws IOException {
    var scripts = new LinkedHashMap<String, MaterialScript>();
    var written = new HashSet<String>();
    var used = new HashSet<String>();
    done.stream()
        .map(named::get)
        .filter(Objects::nonNull)
        .forEachOrdered(
            scene -> {
              scripts.putAll(scene.scripts);
              written.addAll(scene.files);
              used.addAll(scene.usedMaterials);
            });
    var defined = new HashSet<String>();
    scripts.values().forEach(script -> defined.addAll(namesIn(script)));
    var changes = new ChangeSet();
    for (Map.Entry<String, MaterialScript> script : scripts.entrySet()) {
      Path file = folder.resolve(script.getKey());
      if (output.keptMaterials() && Files.isRegularFile(file)) {
        ExportFiles.planAdditions(script.getValue(), file, changes, diagnostics);
        continue;
      }
      var objects = new ArrayList<>(script.getValue().objects());
      for (Material old : oldMaterials(file)) {
        if (!defined.contains(old.name())
            && (used.contains(old.name())
                || isUsedOutside(old.name(), written, file, diagnostics))) {
          defined.add(old.name());
          objects.add(old.block());
        }
      }
      GeneratedFiles.planScript(
          script.getValue().isJson()
              ? MaterialScript.ofDatablocks(objects.stream().map(Material::of).toList())
              : MaterialScript.ofObjects(objects),
          file,
          changes);
    }
    holdBackForFailed(Set.copyOf(done), scripts.values(), used, changes);
    return changes;
  }

  private List<Material> oldMaterials(Path script) throws IOException {
    return Files.isRegularFile(script)
        ? existing.script(Resource.of(script), new Diagnostics()).materials()
        : List.of();
  }

  private boolean isUsedOutside(
      String material, Set<String> written, Path script, Diagnostics diagnostics) {
    References references = existing.references();
    Predicate<Place> stays = place -> !written.contains(FileNames.baseName(place.file()));
    if (references.definitions(Mention.Kind.MATERIAL, material).stream()
        .map(Mention::place)
        .anyMatch(stays)) {
      return false;
    }
    Optional<Place> user =
        Stream.concat(
                references.uses(Mention.Kind.MATERIAL, material).stream().map(Mention::place),
                references.unread(Mention.Kind.MATERIAL).stream().map(Diagnostic::place))
            .filter(stays)
            .findFirst();
    user.ifPresent(
        place ->
            diagnostics.note(
                ExportCode.MATERIAL_KEPT,
                Place.of(script.toString()),
                "the old material `"
                    + material
                    + "` stays, since "
                    + place.file()
                    + " may need it"));
    return user.isPresent();
  }

  /** A scene that fails after it has its names may hold what later scenes share with it. */
  private void holdBackForFailed(
      Set<Path> done, Collection<MaterialScript> scripts, Set<String> used, ChangeSet changes) {
    Set<String> words = null;
    for (Path scene : scenes) {
      Named failed = named.get(scene);
      if (failed == null || done.contains(scene)) {
        continue;
      }
      if (words == null) {
        words =
            scripts.stream()
                .flatMap(script -> script.objects().stream())
                .flatMap(FolderExport::wordsOf)
                .collect(Collectors.toSet());
      }
      if (!Collections.disjoint(words, failed.files)
          || failed.scripts.values().stream()
              .anyMatch(script -> !Collections.disjoint(used, namesIn(script)))) {
        changes.holdBack(
            Place.of(scene.toString()),
            "other scenes share its materials or images, and it is not written",
            "");
      }
    }
  }

  private static Stream<String> wordsOf(Statement statement) {
    return Stream.concat(
        statement.arguments().stream(),
        statement.children().stream().flatMap(FolderExport::wordsOf));
  }

  private static List<String> namesIn(MaterialScript script) {
    return script.materials().stream().map(Material::name).toList();
  }

  private static Set<String> materialsOf(Export export) {
    return export.meshes().values().stream()
        .flatMap(mesh -> mesh.subMeshes().stream())
        .map(SubMesh::material)
        .collect(Collectors.toSet());
  }
}
