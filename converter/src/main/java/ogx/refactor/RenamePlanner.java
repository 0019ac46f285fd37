package ogx.refactor;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.diagnostic.code.RefactorCode;
import ogx.files.asset.AssetKind;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.io.Spelling;
import ogx.material.naming.MaterialNames;
import ogx.material.script.LoadedScript;
import ogx.material.script.TokenSpelling;
import ogx.project.Project;
import ogx.refactor.edit.NameEdits;
import ogx.refactor.edit.ProjectScripts;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.References;
import ogx.resource.Resource;

/** Finds all that must change with one name. */
final class RenamePlanner {
  /** The place of a problem with the names that were typed. */
  static final Place NOWHERE = Place.of("ogx");

  private final Project project;
  private final References references;
  private final Kind kind;
  private final NameEdits edits;
  private final Diagnostics diagnostics;

  RenamePlanner(Project project, Kind kind, NameEdits edits, Diagnostics diagnostics) {
    this.project = project;
    this.references = project.references();
    this.kind = kind;
    this.edits = edits;
    this.diagnostics = diagnostics;
  }

  void plan(String oldName, String newName) {
    try {
      if (kind.isFile()) {
        renameFiles(linkName(oldName), linkName(newName));
      } else {
        renameObjects(oldName, newName);
      }
      edits.requireAllRead(kind);
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    }
  }

  private void renameObjects(String oldName, String newName) {
    requireFit(oldName, newName);
    List<LoadedScript> scripts = ProjectScripts.read(project);
    var definitions = new ArrayList<>(references.definitions(kind, oldName));
    var uses = new ArrayList<>(references.uses(kind, oldName));
    for (Mention mention : ProjectScripts.abstractMentions(scripts, kind, oldName)) {
      (mention.isDefinition() ? definitions : uses).add(mention);
    }
    Optional<Place> holder =
        Stream.concat(
                references.definitions(kind, newName).stream(),
                ProjectScripts.abstractMentions(scripts, kind, newName).stream())
            .map(Mention::place)
            .findFirst()
            .or(() -> Optional.of(NOWHERE).filter(unused -> isBuiltIn(newName)));
    requireFree(oldName, newName, !definitions.isEmpty(), uses, holder);
    definitions.forEach(definition -> edits.replace(definition, newName));
    uses.forEach(use -> edits.replace(use, newName));
  }

  private void renameFiles(String oldName, String newName) {
    // A new name may repeat the old one's folders, as a shell completes them.
    String folders = oldName.substring(0, oldName.length() - FileNames.baseName(oldName).length());
    String name = newName.startsWith(folders) ? newName.substring(folders.length()) : newName;
    requireFit(FileNames.baseName(oldName), name);
    List<Resource> files = files(references, kind, oldName);
    Set<Mention> uses = new LinkedHashSet<>();
    files.forEach(file -> uses.addAll(references.usesOf(kind, file)));
    if (files.isEmpty()) {
      uses.addAll(references.uses(kind, oldName));
    }
    requireFileName(oldName, name, !files.isEmpty());
    Optional<Place> holder =
        references.definitions(kind, name).stream()
            .filter(other -> !files.contains(references.fileOf(other)))
            .map(Mention::place)
            .findFirst();
    requireFree(oldName, name, !files.isEmpty(), List.copyOf(uses), holder);
    for (Resource file : files) {
      edits.renameFile(file, name + file.name().substring(linkName(file.name()).length()));
    }
    for (Mention use : uses) {
      int start = use.name().length() - FileNames.baseName(use.name()).length();
      if (!use.name().substring(start).equals(name)) {
        edits.replace(use, use.name().substring(0, start) + name);
      }
    }
  }

  /** Returns both forms of a mesh or skeleton, in the exact letter case if there are such. */
  static List<Resource> files(References references, Kind kind, String name) {
    for (boolean anyCase : List.of(false, true)) {
      List<Resource> files =
          references.definitions(kind, name).stream()
              .map(references::fileOf)
              .filter(file -> file.isNamed(name, anyCase) || file.isNamed(name + ".xml", anyCase))
              .toList();
      if (!files.isEmpty()) {
        return files;
      }
    }
    return List.of();
  }

  /** Returns the name by which others link a file, which for XML is that of its binary. */
  static String linkName(String name) {
    boolean xml = AssetKind.byName(name).filter(AssetKind::isXml).isPresent();
    return xml ? name.substring(0, name.length() - ".xml".length()) : name;
  }

  private boolean isBuiltIn(String name) {
    return kind == Kind.MATERIAL && MaterialNames.isBuiltIn(name);
  }

  private void requireFit(String oldName, String newName) {
    if (newName.equals(oldName)) {
      throw unfit(newName, "it is the old name", "");
    } else if (newName.isBlank()
        || newName.chars().anyMatch(Character::isISOControl)
        || !TokenSpelling.canSpell(newName)) {
      throw unfit(newName, "a script cannot hold it", "");
    }
  }

  private void requireFileName(String oldName, String name, boolean renamesFiles) {
    if (!FileNames.baseName(name).equals(name) || name.startsWith(".") || !isPath(name)) {
      throw unfit(
          name, "it is no plain file name", "Ogre finds files by name, so move them yourself");
    } else if (renamesFiles && !ending(name).equals(ending(oldName))) {
      throw unfit(
          name,
          "Ogre tells a file's format by its ending",
          "keep the ending `" + ending(oldName) + "`");
    }
  }

  private static boolean isPath(String name) {
    try {
      return Path.of(name).getRoot() == null;
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private static String ending(String name) {
    String base = FileNames.baseName(name).toLowerCase(Locale.ROOT);
    return base.contains(".") ? base.substring(base.lastIndexOf('.')) : "";
  }

  private Refusal unfit(String name, String reason, String hint) {
    return new Refusal(
        RefactorCode.UNFIT_NAME,
        NOWHERE,
        "`" + name + "` cannot be the new name, since " + reason,
        hint);
  }

  /** Uses that find nothing may be pointed at a name that exists, as nothing is lost by it. */
  private void requireFree(
      String oldName, String newName, boolean defined, List<Mention> uses, Optional<Place> holder) {
    String old = "the " + kind.word() + " `" + oldName + "`";
    if (!defined && uses.isEmpty()) {
      references.unread(kind).forEach(diagnostics::add);
      throw new Refusal(
          ModifyCode.NO_SUCH_NAME,
          NOWHERE,
          "nothing here defines or uses " + old,
          Spelling.hint(oldName, knownNames(project, kind)));
    } else if (defined && holder.isPresent()) {
      throw new Refusal(
          ModifyCode.NAME_TAKEN,
          holder.get(),
          "there is a " + kind.word() + " `" + newName + "` already",
          "choose another name");
    } else if (!defined) {
      diagnostics.warning(
          ModifyCode.NO_SUCH_NAME,
          uses.get(0).place(),
          old + " is not defined here, so only its uses change",
          holder.isPresent() ? "" : "rename it where it is made, or add that folder to the paths");
    } else {
      for (Mention use : references.uses(kind, newName)) {
        diagnostics.note(
            ModifyCode.NAME_TAKEN,
            use.place(),
            "`" + newName + "` is undefined here now, and will mean " + old);
      }
    }
  }

  static List<String> knownNames(Project project, Kind kind) {
    return kind.isFile()
        ? project.resources().all().stream().map(Resource::name).toList()
        : project.references().all(kind).stream().map(Mention::name).distinct().toList();
  }
}
