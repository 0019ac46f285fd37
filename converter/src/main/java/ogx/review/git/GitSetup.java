package ogx.review.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import ogx.resource.ChangeSet;

/** The settings and attributes that make git use ogx. */
public final class GitSetup {
  private static final String FILE = ".gitattributes";

  /** Only binaries get the text form, so that blame and log -S see the real lines of the rest. */
  private static final List<String> ATTRIBUTES =
      Stream.of(
              lines("diff=ogx merge=ogx -text", "mesh", "MESH", "skeleton", "SKELETON"),
              lines(
                  "diff=ogx-script merge=ogx",
                  "mesh.xml",
                  "skeleton.xml",
                  "material",
                  "material.json",
                  "program",
                  "particle",
                  "overlay",
                  "compositor",
                  "fontdef",
                  "os"),
              lines("diff=ogx-script", "scene"))
          .flatMap(List::stream)
          .toList();

  /** Lines that earlier releases wrote, which the present ones replace. */
  private static final Set<String> OUTDATED =
      Set.of(
          "*.mesh diff=ogx -text",
          "*.MESH diff=ogx -text",
          "*.skeleton diff=ogx -text",
          "*.SKELETON diff=ogx -text",
          "*.mesh.xml diff=ogx",
          "*.skeleton.xml diff=ogx",
          "*.material diff=ogx-script");

  private GitSetup() {}

  private static List<String> lines(String attributes, String... endings) {
    return Stream.of(endings).map(ending -> "*." + ending + " " + attributes).toList();
  }

  /** Sets up one clone. Git runs {@code ogx} through a shell, so it must be quoted for one. */
  public static void configure(Git git, String ogx) throws IOException {
    set(git, "diff.ogx.command", ogx + " diff --git-driver --");
    set(git, "diff.ogx.textconv", ogx + " diff --text-form");
    set(git, "diff.ogx.xfuncname", "^(submesh|animation) .*");
    set(git, "diff.ogx-script.command", ogx + " diff --git-driver --");
    set(git, "merge.ogx.name", "three-way merge of Ogre assets");
    set(
        git,
        "merge.ogx.driver",
        ogx.replace("%", "%%") + " merge --git-driver=%P --marker-size %L --out %A -- %O %A %B");
    set(git, "merge.ogx.recursive", "binary");
  }

  private static void set(Git git, String key, String value) throws IOException {
    git.line("config", "--local", "--replace-all", key, value);
  }

  /**
   * Returns the files that need our lines. The top one always does. {@code git lfs track} writes
   * its own in the folder where it runs, and that one overrides the top one.
   */
  public static Set<Path> attributeFiles(Git git) throws IOException {
    Git root = git.root();
    var files = new TreeSet<>(Set.of(root.folder().resolve(FILE).normalize()));
    for (String path :
        root.records("ls-files", "--cached", "--others", "--exclude-standard", "-z", "*/" + FILE)) {
      Path file = root.folder().resolve(GitTree.pathOf(path)).normalize();
      if (!Files.isSymbolicLink(file) && read(file).lines().anyMatch(GitSetup::givesAssetsToLfs)) {
        files.add(file);
      }
    }
    return files;
  }

  private static boolean givesAssetsToLfs(String line) {
    String pattern = line.strip().split("\\s", 2)[0];
    return line.contains("diff=lfs")
        && (pattern.endsWith("*")
            || ATTRIBUTES.stream()
                .anyMatch(ours -> pattern.endsWith(ours.substring(1, ours.indexOf(' ')))));
  }

  /** Plans to bring our lines in a {@code .gitattributes} up to date. It is empty if they are. */
  public static ChangeSet update(Path file) throws IOException {
    String old = read(file);
    String updated = attributes(old);
    var changes = new ChangeSet();
    return updated.equals(old) ? changes : changes.write(file, updated.getBytes(ISO_8859_1));
  }

  private static String read(Path file) throws IOException {
    return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
  }

  /**
   * The last line for a file wins, so ours keep their place unless one of Git LFS, which has its
   * own drivers, comes later.
   */
  private static String attributes(String old) {
    var lines = new ArrayList<String>();
    int place = -1;
    for (String line : old.lines().toList()) {
      if (ATTRIBUTES.contains(line.strip()) || OUTDATED.contains(line.strip())) {
        place = place < 0 ? lines.size() : place;
      } else {
        lines.add(line);
        place = line.contains("diff=lfs") && place >= 0 ? lines.size() : place;
      }
    }
    lines.addAll(place < 0 ? lines.size() : place, ATTRIBUTES);
    String end = old.contains("\r\n") ? "\r\n" : "\n";
    return String.join(end, lines) + end;
  }
}
