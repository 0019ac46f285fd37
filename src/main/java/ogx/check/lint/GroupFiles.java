package ogx.check.lint;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.FileNames;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** The files of a project, which Ogre finds by name alone. It is thread-safe. */
final class GroupFiles {
  /** The first file of a name in a group, and those there whose content is another. */
  private record Namesakes(Resource first, Map<Resource, Resource> different) {}

  private final Resources resources;
  private final ImageLint images = new ImageLint();

  /** Each file name, under its ending and then its stem. */
  private final Map<String, Map<String, String>> namesByEnding = new HashMap<>();

  private final Map<String, Suggestions> stemsByEnding = new ConcurrentHashMap<>();
  private final Map<String, Map<String, Namesakes>> namesakes = new ConcurrentHashMap<>();

  GroupFiles(Resources resources) {
    this.resources = resources;
    for (Resource file : resources.all()) {
      namesByEnding
          .computeIfAbsent(ending(file.name()), unused -> new LinkedHashMap<>())
          .put(stem(file.name()), file.name());
    }
  }

  ImageLint images() {
    return images;
  }

  /** Returns whether there is a file of that name in any letter case. */
  boolean has(String reference) {
    return !resources.findAll(reference).isEmpty();
  }

  /** Returns the file of a name that lies in the same folder as another. */
  Optional<Resource> beside(Resource file, String name) {
    Path path = file.path().resolveSibling(name);
    return resources
        .find(name, file)
        .filter(found -> found.path().normalize().equals(path.normalize()));
  }

  /** XML links to the binary's name, and is compiled together with the XML of that. */
  static List<String> forms(String link, Resource from) {
    return isXml(from.path()) ? List.of(link + ".xml", link) : List.of(link);
  }

  static boolean isXml(Path file) {
    return lower(file.toString()).endsWith(".xml");
  }

  /** Requires a texture's file, and that it is the only one of its name and can be read. */
  void requireTexture(String name, Resource from, Place place, Diagnostics diagnostics) {
    require(List.of(name), from, CheckCode.MISSING_TEXTURE, "the texture", place, diagnostics)
        .ifPresent(
            image -> {
              requireUnambiguous(name, image, place, diagnostics);
              images.checkUse(name, image, place, diagnostics);
            });
  }

  /**
   * Returns the file that a reference means, or reports that none has a name that would satisfy it.
   *
   * @param forms those names, the plainest last
   */
  Optional<Resource> require(
      List<String> forms,
      Resource from,
      Code missing,
      String what,
      Place place,
      Diagnostics diagnostics) {
    Optional<Resource> exact = find(forms, from, false);
    if (exact.isPresent()) {
      return exact;
    }
    String reference = forms.get(forms.size() - 1);
    Optional<Resource> other = find(forms, from, true);
    if (other.isPresent()) {
      diagnostics.error(
          CheckCode.CASE_MISMATCH,
          place,
          what
              + " `"
              + reference
              + "` is spelled `"
              + (reference.contains("/") ? other.get().toString() : other.get().name())
              + "` on disk",
          "make the two agree, or it loads only where file names ignore case");
    } else {
      diagnostics.error(
          missing, place, what + " `" + reference + "` is not found", hint(reference));
    }
    return other;
  }

  private Optional<Resource> find(List<String> forms, Resource from, boolean anyCase) {
    return forms.stream()
        .flatMap(
            form -> resources.find(form, from).filter(file -> file.isNamed(form, anyCase)).stream())
        .findFirst();
  }

  /** Reports a name without folders that fits files of different content. */
  void requireUnambiguous(String name, Resource found, Place place, Diagnostics diagnostics) {
    if (FileNames.baseName(name).equals(name)) {
      Namesakes all = namesakesOf(found);
      all.different.keySet().stream()
          .findFirst()
          .ifPresent(other -> reportNamesakes(all.first, other, place, diagnostics));
    }
  }

  /** Reports a file whose content differs from that of the first of its name. */
  void requireOwnName(Resource file, Diagnostics diagnostics) {
    Resource first = namesakesOf(file).different.get(file);
    if (first != null) {
      reportNamesakes(first, file, Place.of(file.toString()), diagnostics);
    }
  }

  private static void reportNamesakes(
      Resource first, Resource other, Place place, Diagnostics diagnostics) {
    diagnostics.warning(
        CheckCode.DUPLICATE_FILE,
        place,
        "two different files are named `" + first.name() + "`: " + first + " and " + other,
        "Ogre loads only one of them for the whole group; rename or remove the other");
  }

  private Namesakes namesakesOf(Resource file) {
    return namesakes
        .computeIfAbsent(file.name(), this::compare)
        .getOrDefault(file.group(), new Namesakes(file, Map.of()));
  }

  private Map<String, Namesakes> compare(String name) {
    var byGroup = new HashMap<String, Namesakes>();
    var checksums = new HashMap<Resource, Long>();
    for (Resource file : resources.findAll(name)) {
      if (file.name().equals(name)) {
        Namesakes group =
            byGroup.computeIfAbsent(
                file.group(), unused -> new Namesakes(file, new LinkedHashMap<>()));
        if (!file.equals(group.first)
            && checksum(file) != checksums.computeIfAbsent(group.first, GroupFiles::checksum)) {
          group.different.put(file, group.first);
        }
      }
    }
    return byGroup;
  }

  /** A file that cannot be read is reported where it is used, and here counts as different. */
  private static long checksum(Resource file) {
    try (InputStream in = file.open()) {
      var checked = new CheckedInputStream(in, new CRC32());
      return checked.transferTo(OutputStream.nullOutputStream()) << 32
          | checked.getChecksum().getValue();
    } catch (IOException e) {
      return -1;
    }
  }

  private String hint(String reference) {
    String name = FileNames.baseName(reference);
    if (has(name)) {
      return "there is a `" + name + "` elsewhere; name the file without its folder";
    } else if (has(name + ".xml")) {
      return "only `" + name + ".xml` is there; compile it with `ogx convert`";
    }
    // Most names share their ending, which must not count towards likeness.
    Map<String, String> kin = namesByEnding.getOrDefault(ending(name), Map.of());
    return stemsByEnding
        .computeIfAbsent(ending(name), unused -> new Suggestions(kin.keySet()))
        .closest(stem(name))
        .map(close -> "did you mean `" + kin.get(close) + "`?")
        .orElse("add the file, or name its folder with --resources");
  }

  private static String stem(String name) {
    return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
  }

  private static String ending(String name) {
    return lower(name.substring(stem(name).length()));
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
