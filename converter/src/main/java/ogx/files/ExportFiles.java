package ogx.files;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.files.asset.Asset;
import ogx.files.asset.Overwrites;
import ogx.io.GeneratedText;
import ogx.io.Names;
import ogx.material.MaterialScript;
import ogx.mesh.Mesh;
import ogx.resource.ChangeSet;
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

  /**
   * Exports scenes as one {@link FolderExport}, and returns the files written. A scene with errors
   * is skipped.
   */
  public static List<Path> export(
      List<Path> scenes, Path folder, ExportOptions options, Diagnostics diagnostics)
      throws IOException {
    return commit(FolderExport.of(scenes, folder, options).planAll(diagnostics), diagnostics);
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
    return commit(plan(export, folder, diagnostics), diagnostics);
  }

  /** Plans what {@link #write} writes, under the export's own names whatever the folder holds. */
  public static ChangeSet plan(Export export, Path folder, Diagnostics diagnostics)
      throws IOException {
    ChangeSet changes = planAllButScripts(export, folder, diagnostics);
    for (Map.Entry<String, MaterialScript> script : export.scripts().entrySet()) {
      planScript(script.getValue(), folder.resolve(script.getKey()), changes);
    }
    return changes;
  }

  private static List<Path> commit(ChangeSet changes, Diagnostics diagnostics) throws IOException {
    return changes.commit(diagnostics)
        ? changes.steps().stream().map(ChangeSet.Step::file).toList()
        : List.of();
  }

  static ChangeSet planAllButScripts(Export export, Path folder, Diagnostics diagnostics)
      throws IOException {
    var changes = new ChangeSet();
    export
        .images()
        .forEach(
            (name, image) ->
                changes.write(
                    folder.resolve(name),
                    out -> Channels.newChannel(out).write(image.duplicate())));
    if (export.skeleton().isPresent()) {
      Path file = folder.resolve(export.name() + ".skeleton");
      planBothForms(Asset.of(export.skeleton().get(), file.toString()), file, changes, diagnostics);
    }
    for (Map.Entry<String, Mesh> mesh : export.meshes().entrySet()) {
      Path file = folder.resolve(mesh.getKey());
      planBothForms(Asset.of(mesh.getValue(), file.toString()), file, changes, diagnostics);
    }
    if (export.dotScene().isPresent()) {
      planText(
          GeneratedText.markXml(export.dotScene().get()),
          folder.resolve(export.name() + ".scene"),
          changes);
    }
    return changes;
  }

  /** The XML goes first, since XML that is newer than its binary may have been edited. */
  private static void planBothForms(
      Asset asset, Path binary, ChangeSet changes, Diagnostics diagnostics) throws IOException {
    XmlOptions options = XmlOptions.defaults();
    Path xml = binary.resolveSibling(binary.getFileName() + ".xml");
    Overwrites.keepEditedXml(xml, binary, options, changes);
    changes.addAll(asset.plan(xml, true, options, diagnostics));
    changes.addAll(asset.plan(binary, false, options, diagnostics));
  }

  static void planScript(MaterialScript script, Path file, ChangeSet changes) throws IOException {
    planText(GeneratedText.markScript(script.toString()), file, changes);
  }

  private static void planText(String text, Path file, ChangeSet changes) throws IOException {
    changes.watch(file);
    if (Files.isRegularFile(file)
        && GeneratedText.isEdited(Names.decode(Files.readAllBytes(file)), text)) {
      changes.keepBackup(file, "it is not as an export left it");
    }
    changes.writeText(file, out -> out.write(Names.encode(text)));
  }
}
