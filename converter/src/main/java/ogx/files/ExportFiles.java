package ogx.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.files.asset.Asset;
import ogx.io.AtomicFileSet;
import ogx.io.AtomicFiles;
import ogx.mesh.Mesh;
import ogx.xml.XmlOptions;

/**
 * Exports scene files of any format into a folder that Ogre loads as one resource group.
 *
 * <pre>{@code
 * var diagnostics = new Diagnostics();
 * ExportFiles.export(List.of(Path.of("crate.fbx")), Path.of("out"), ExportOptions.defaults(), diagnostics);
 * }</pre>
 */
public final class ExportFiles {
  private ExportFiles() {}

  /** Exports scenes as one run, and returns the files written. A scene with errors is skipped. */
  public static List<Path> export(
      List<Path> scenes, Path folder, ExportOptions options, Diagnostics diagnostics)
      throws IOException {
    Exporter exporter = exporterFor(scenes, folder, options);
    var written = new ArrayList<Path>();
    for (Path scene : scenes) {
      Optional<Export> export = exporter.export(scene, diagnostics);
      if (export.isPresent()) {
        written.addAll(write(export.get(), folder, diagnostics));
      }
    }
    return List.copyOf(written);
  }

  /**
   * Starts a run that replaces none of the artist's images, should the folder be where they lie.
   */
  public static Exporter exporterFor(List<Path> scenes, Path folder, ExportOptions options)
      throws IOException {
    var exporter = Exporter.of(options, scenes);
    if (Files.isDirectory(folder)) {
      var sources = new ArrayList<>(options.resources());
      scenes.forEach(scene -> sources.add(scene.toAbsolutePath().resolveSibling("")));
      for (Path source : sources) {
        if (Files.isDirectory(source) && Files.isSameFile(source, folder)) {
          exporter.avoidImagesIn(folder);
          break;
        }
      }
    }
    return exporter;
  }

  /**
   * Writes meshes and skeleton in both forms, with all they refer to, and returns the files. If one
   * cannot be written, none changes.
   */
  public static List<Path> write(Export export, Path folder, Diagnostics diagnostics)
      throws IOException {
    var files = new LinkedHashMap<Path, AtomicFiles.Content>();
    export
        .images()
        .forEach(
            (name, image) ->
                files.put(folder.resolve(name), out -> Channels.newChannel(out).write(image)));
    export.scripts().forEach((name, script) -> files.put(folder.resolve(name), script::write));
    for (String form : List.of(".xml", "")) {
      Path skeletonFile = folder.resolve(export.name() + ".skeleton" + form);
      export
          .skeleton()
          .ifPresent(
              skeleton ->
                  files.put(
                      skeletonFile,
                      content(Asset.of(skeleton, skeletonFile.toString()), form, diagnostics)));
      for (Map.Entry<String, Mesh> mesh : export.meshes().entrySet()) {
        Path file = folder.resolve(mesh.getKey() + form);
        files.put(file, content(Asset.of(mesh.getValue(), file.toString()), form, diagnostics));
      }
    }
    export
        .dotScene()
        .ifPresent(
            text ->
                files.put(
                    folder.resolve(export.name() + ".scene"),
                    out -> out.write(text.getBytes(UTF_8))));
    AtomicFileSet.writeAll(files);
    return List.copyOf(files.keySet());
  }

  private static AtomicFiles.Content content(Asset asset, String form, Diagnostics diagnostics) {
    return out -> asset.write(out, !form.isEmpty(), XmlOptions.defaults(), diagnostics);
  }
}
