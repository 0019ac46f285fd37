package ogx.check.lint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipFile;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Hints;
import ogx.io.Nearness;

/** The files of a resource group, which Ogre finds by name alone. */
public final class GroupFiles {
  /** A file, or an entry of the zip archive at that path. Its name has forward slashes. */
  private record Entry(String name, Path path, boolean zipped) {}

  private final Map<String, List<Entry>> byLowerName = new HashMap<>();

  /** Each file name, under its ending and then its stem. */
  private final Map<String, Map<String, String>> namesByEnding = new HashMap<>();

  GroupFiles(List<Path> files) {
    for (Path file : files) {
      add(new Entry(Nearness.absolute(file).toString().replace('\\', '/'), file, false));
      if (lower(file.toString()).endsWith(".zip")) {
        entriesOf(file).forEach(name -> add(new Entry("/" + name, file, true)));
      }
    }
  }

  /** An archive that cannot be read offers nothing, and what it should hold is reported missing. */
  private static List<String> entriesOf(Path archive) {
    try (var zip = new ZipFile(archive.toFile(), ISO_8859_1)) {
      return zip.stream().map(entry -> entry.getName()).toList();
    } catch (IOException | IllegalArgumentException e) {
      return List.of();
    }
  }

  private void add(Entry entry) {
    String name = baseName(entry.name);
    namesByEnding
        .computeIfAbsent(ending(name), unused -> new LinkedHashMap<>())
        .put(stem(name), name);
    byLowerName.computeIfAbsent(lower(name), unused -> new ArrayList<>()).add(entry);
  }

  private List<Entry> find(String reference, boolean anyCase) {
    String ending = "/" + reference.replaceFirst("^(?:\\.\\.?/|/)++", "");
    return byLowerName.getOrDefault(lower(baseName(reference)), List.of()).stream()
        .filter(
            entry ->
                entry.name.regionMatches(
                    anyCase, entry.name.length() - ending.length(), ending, 0, ending.length()))
        .toList();
  }

  /** Returns whether there is a file of that name in any letter case. */
  boolean has(String reference) {
    return !find(reference, true).isEmpty();
  }

  /**
   * Returns the nearest file for a link to a mesh or skeleton, in the form of the linking file if
   * there is a choice.
   */
  public Optional<Path> findAsset(String link, Path from) {
    var found = new ArrayList<Entry>();
    forms(link, from).forEach(form -> found.addAll(find(form, true)));
    found.removeIf(Entry::zipped);
    return Nearness.nearest(from, found, Entry::path).stream().map(Entry::path).findFirst();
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
    Optional<Entry> other = forms.stream().flatMap(form -> find(form, true).stream()).findFirst();
    if (other.isPresent()) {
      Entry entry = other.get();
      diagnostics.error(
          CheckCode.CASE_MISMATCH,
          place,
          what
              + " `"
              + reference
              + "` is spelled `"
              + (entry.zipped || reference.contains("/") ? entry.name : baseName(entry.name))
              + "` on disk",
          "make the two agree, or it loads only where file names ignore case");
    } else {
      diagnostics.error(
          missing, place, what + " `" + reference + "` is not found", hint(reference, hints));
    }
  }

  private String hint(String reference, Hints hints) {
    String name = baseName(reference.replace('\\', '/'));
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

  private static String baseName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
