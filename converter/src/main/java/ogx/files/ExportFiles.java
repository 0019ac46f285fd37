package ogx.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.io.AtomicFiles;
import ogx.mesh.Mesh;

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
    var exporter = Exporter.of(options);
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

  /** Writes meshes and skeleton in both forms, with all they refer to, and returns the files. */
  public static List<Path> write(Export export, Path folder, Diagnostics diagnostics)
      throws IOException {
    var written = new ArrayList<Path>();
    for (Map.Entry<String, ByteBuffer> image : export.images().entrySet()) {
      AtomicFiles.write(
          listed(written, folder, image.getKey()),
          out -> Channels.newChannel(out).write(image.getValue()));
    }
    AtomicFiles.write(
        listed(written, folder, export.name() + ".material"), export.materials()::write);
    for (String form : List.of(".xml", "")) {
      if (export.skeleton().isPresent()) {
        AssetFiles.write(
            export.skeleton().get(),
            listed(written, folder, export.name() + ".skeleton" + form),
            diagnostics);
      }
      for (Map.Entry<String, Mesh> mesh : export.meshes().entrySet()) {
        AssetFiles.write(
            mesh.getValue(), listed(written, folder, mesh.getKey() + form), diagnostics);
      }
    }
    if (export.dotScene().isPresent()) {
      AtomicFiles.write(
          listed(written, folder, export.name() + ".scene"),
          export.dotScene().get().getBytes(UTF_8));
    }
    return List.copyOf(written);
  }

  private static Path listed(List<Path> written, Path folder, String name) {
    written.add(folder.resolve(name));
    return folder.resolve(name);
  }
}
