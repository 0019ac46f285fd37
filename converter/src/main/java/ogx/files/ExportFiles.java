package ogx.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ExportCode;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.files.asset.Asset;
import ogx.files.asset.GeneratedFiles;
import ogx.files.asset.Overwrites;
import ogx.io.GeneratedText;
import ogx.io.Names;
import ogx.io.Plural;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.merge.MergeOptions;
import ogx.merge.ThreeWay;
import ogx.mesh.Mesh;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Resources;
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
      Path file = folder.resolve(script.getKey());
      if (export.output().keptMaterials() && Files.isRegularFile(file)) {
        planAdditions(script.getValue(), file, changes, diagnostics);
      } else {
        GeneratedFiles.planScript(script.getValue(), file, changes);
      }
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
    boolean withXml = export.output().xml();
    export
        .images()
        .forEach(
            (name, image) ->
                changes.write(
                    folder.resolve(name),
                    out -> Channels.newChannel(out).write(image.duplicate())));
    if (export.skeleton().isPresent()) {
      Path file = folder.resolve(export.name() + ".skeleton");
      planForms(
          Asset.of(export.skeleton().get(), file.toString()), file, withXml, changes, diagnostics);
    }
    for (Map.Entry<String, Mesh> mesh : export.meshes().entrySet()) {
      Path file = folder.resolve(mesh.getKey());
      planForms(Asset.of(mesh.getValue(), file.toString()), file, withXml, changes, diagnostics);
    }
    if (export.dotScene().isPresent()) {
      GeneratedFiles.planText(
          GeneratedText.markXml(export.dotScene().get()),
          folder.resolve(export.name() + ".scene"),
          changes);
    }
    return changes;
  }

  /** The XML goes first, since XML that is newer than its binary may have been edited. */
  private static void planForms(
      Asset asset, Path binary, boolean withXml, ChangeSet changes, Diagnostics diagnostics)
      throws IOException {
    XmlOptions options = XmlOptions.defaults();
    Path xml = binary.resolveSibling(binary.getFileName() + ".xml");
    if (withXml) {
      Overwrites.keepEditedXml(xml, binary, options, changes);
      changes.addAll(asset.plan(xml, true, options, diagnostics));
    } else if (Files.exists(xml)) {
      diagnostics.warning(
          ExportCode.XML_LEFT_BEHIND,
          Place.of(xml.toString()),
          "it stays as it is, and may no longer match its binary",
          "delete it, or leave out --no-xml");
    }
    changes.addAll(asset.plan(binary, false, options, diagnostics));
  }

  /** Adds to a script the materials that it lacks. Its text stays byte for byte. */
  static void planAdditions(
      MaterialScript script, Path file, ChangeSet changes, Diagnostics diagnostics)
      throws IOException {
    byte[] old = Files.readAllBytes(file);
    var reading = new Diagnostics();
    List<Material> kept =
        MaterialScript.resolve(
                Resource.of(file), Resources.open(List.of(file), reading), UTF_8, reading)
            .materials();
    Set<String> names = kept.stream().map(Material::name).collect(Collectors.toSet());
    List<Material> added =
        script.materials().stream().filter(material -> !names.contains(material.name())).toList();
    Place place = Place.of(file.toString());
    if (added.isEmpty()) {
      diagnostics.note(ExportCode.MATERIAL_KEPT, place, "it stays as it is");
      return;
    } else if (reading.hasErrors()) {
      diagnostics.warning(
          ExportCode.MATERIAL_KEPT,
          place,
          "it has errors, so it stays as it is, and may lack `" + added.get(0).name() + "`",
          "`ogx check` lists them");
      return;
    }
    diagnostics.note(
        ExportCode.MATERIAL_KEPT,
        place,
        "its materials stay as they are, and it gains "
            + Plural.count(added.size(), "new one", "new ones"));
    String text = Names.decode(old);
    changes.watch(file, old);
    changes.write(
        file, Names.encode(script.isJson() ? jsonWith(text, added) : scriptWith(text, added)));
  }

  private static String scriptWith(String text, List<Material> added) {
    String more = (text.endsWith("\n") ? "\n" : "\n\n") + MaterialScript.of(added);
    return text + (text.contains("\r\n") ? more.replace("\n", "\r\n") : more);
  }

  /** Each entry goes into its section. Where a sampler's name is taken, the file's own stays. */
  private static String jsonWith(String text, List<Material> added) {
    MergeOptions keep = MergeOptions.defaults().withPreference(MergeOptions.Preference.OURS);
    return ThreeWay.mergeScripts("", text, MaterialScript.ofDatablocks(added).toString(), keep)
        .value();
  }
}
