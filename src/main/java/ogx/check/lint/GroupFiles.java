package ogx.check.lint;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.FileNames;
import ogx.io.Hints;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** The files of a resource group, which Ogre finds by name alone. */
public final class GroupFiles {
  private final Resources resources;

  /** Each file name, under its ending and then its stem. */
  private final Map<String, Map<String, String>> namesByEnding = new HashMap<>();

  GroupFiles(Resources resources) {
    this.resources = resources;
    for (Resource file : resources.all()) {
      namesByEnding
          .computeIfAbsent(ending(file.name()), unused -> new LinkedHashMap<>())
          .put(stem(file.name()), file.name());
    }
  }

  private Optional<Resource> find(String reference, boolean anyCase) {
    return resources.findAll(reference).stream()
        .filter(file -> file.isNamed(reference, anyCase))
        .findFirst();
  }

  /** Returns whether there is a file of that name in any letter case. */
  boolean has(String reference) {
    return !find(reference, true).isEmpty();
  }

  /** XML links to the binary's name, and is compiled together with the XML of that. */
  static List<String> forms(String link, Path from) {
    return isXml(from) ? List.of(link + ".xml", link) : List.of(link);
  }

  static boolean isXml(Path file) {
    return lower(file.toString()).endsWith(".xml");
  }

  /**
   * Reports a reference unless a file has one of the names that would satisfy it, the plainest
   * last.
   */
  void require(
      List<String> forms,
      Code missing,
      String what,
      Place place,
      Hints hints,
      Diagnostics diagnostics) {
    if (forms.stream().anyMatch(form -> !find(form, false).isEmpty())) {
      return;
    }
    String reference = forms.get(forms.size() - 1);
    Optional<Resource> other =
        forms.stream().flatMap(form -> find(form, true).stream()).findFirst();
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
          missing, place, what + " `" + reference + "` is not found", hint(reference, hints));
    }
  }

  private String hint(String reference, Hints hints) {
    String name = FileNames.baseName(reference);
    if (has(name)) {
      return "there is a `" + name + "` elsewhere; name the file without its folder";
    } else if (has(name + ".xml")) {
      return "only `" + name + ".xml` is there; compile it with `ogx convert`";
    }
    // Most names share their ending, which must not count towards likeness.
    Map<String, String> kin = namesByEnding.getOrDefault(ending(name), Map.of());
    return hints
        .closest(stem(name), kin.keySet())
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
