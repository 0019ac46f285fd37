package ogx.review;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Change;
import ogx.diff.Diff;
import ogx.diff.Tolerances;
import ogx.material.Material;
import ogx.material.Statement;
import ogx.material.script.ScriptFiles;
import ogx.project.Project;
import ogx.resource.Mention;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.review.git.TreeEntry;
import ogx.xml.XmlOptions;

/**
 * What changed between two folders, zips, commits or files, and what that breaks.
 *
 * <pre>{@code
 * try (Snapshot before = Snapshot.ofCommit(repository, "main", diagnostics).orElseThrow();
 *     Snapshot after = Snapshot.ofWorkTree(repository, diagnostics).orElseThrow()) {
 *   Review review = Review.of(before, after);
 *   System.out.print(review.diff());
 *   review.broken().forEach(System.out::println);
 * }
 * }</pre>
 */
public final class Review {
  private final Project before;
  private final Project after;
  private final List<FilePair> pairs;
  private final List<FileChange> files;

  private Review(
      Snapshot old, Snapshot now, List<FilePair> pairs, Tolerances tolerances, XmlOptions options) {
    before = Project.of(old.resources(), options);
    after = Project.of(now.resources(), options);
    // Files that were not chosen may still inherit a change, or be broken by it.
    Set<TreeEntry> chosen = Set.copyOf(now.chosen());
    this.pairs =
        chosen.size() == now.entries().size() ? pairs : withTheRest(pairs, old, now, chosen);
    var scripts = new ScriptChanges(this.pairs, before, after, tolerances);
    var comparison = new FileComparison(before, after, tolerances, scripts);
    files =
        pairs.stream()
            .filter(pair -> !pair.isUntouched() || scripts.affects(pair))
            .toList()
            .parallelStream()
            .map(comparison::compare)
            .filter(file -> !file.changes().isEmpty() || file.pair().named())
            .toList();
  }

  private static List<FilePair> withTheRest(
      List<FilePair> pairs, Snapshot old, Snapshot now, Set<TreeEntry> chosen) {
    var earlier = new HashMap<String, TreeEntry>();
    old.entries().forEach(entry -> earlier.put(entry.path(), entry));
    var pairing = new FilePairing();
    Stream<FilePair> rest =
        now.entries().stream()
            .filter(entry -> !chosen.contains(entry) && earlier.containsKey(entry.path()))
            .map(entry -> new FilePair(earlier.get(entry.path()), entry, true, false))
            .filter(
                pair ->
                    pair.isUntouched()
                        && pairing.same(Objects.requireNonNull(pair.before()), pair.latest()));
    return Stream.concat(pairs.stream(), rest).toList();
  }

  /** Compares all files, paired by path, across binary and XML, and then by content. */
  public static Review of(Snapshot before, Snapshot after) {
    return of(before, after, Tolerances.defaults(), XmlOptions.defaults());
  }

  /** Compares with other tolerances, and with the encoding of the options. */
  public static Review of(
      Snapshot before, Snapshot after, Tolerances tolerances, XmlOptions options) {
    List<TreeEntry> old = before.entries();
    List<TreeEntry> now = after.entries();
    var pairing = new FilePairing();
    List<FilePair> pairs =
        before.isOneFile() && after.isOneFile() && old.size() + now.size() == 2
            ? List.of(onePair(old.get(0), now.get(0), pairing))
            : pairing.pair(before, after);
    return new Review(before, after, pairs, tolerances, options);
  }

  /** A file with a mode comes from git, to which its path matters. */
  private static FilePair onePair(TreeEntry old, TreeEntry now, FilePairing pairing) {
    boolean named = now.mode().isEmpty();
    return new FilePair(old, now, !named && pairing.same(old, now), named);
  }

  /** Returns the files that changed, sorted by path. Two that were given alone are always here. */
  public List<FileChange> files() {
    return files;
  }

  /** Returns the changes of all files. Each knows its file. */
  public Diff diff() {
    return Diff.ofChanges(files.stream().flatMap(file -> file.changes().stream()).toList());
  }

  /** Returns the old side, in which its skeletons, materials and images can be looked up. */
  public Project before() {
    return before;
  }

  /** Returns the new side. */
  public Project after() {
    return after;
  }

  /** Returns the warnings and errors of {@code check} that the new side has and the old did not. */
  public List<Diagnostic> broken() {
    return broken(checker -> checker);
  }

  /** Checks both sides under a project's rules, such as {@code configuration::applyTo}. */
  public List<Diagnostic> broken(UnaryOperator<Checker> rules) {
    return Breakage.find(pairs, files, before, after, rules);
  }

  /** Returns the new side's materials that a change of a script or an image reaches. */
  public Set<String> materialsOf(FileChange file, Change change) throws IOException {
    var names = new LinkedHashSet<String>();
    Stream.of(List.of(change), change.parts(), change.effects())
        .flatMap(List::stream)
        .flatMap(each -> each.about().declaration().stream())
        .filter(declared -> declared.keyword().equals("material"))
        .forEach(declared -> names.add(declared.name()));
    if (file.pair().kind() == FilePair.Content.IMAGE && file.newFile().isPresent()) {
      References references = after.references();
      for (Mention use : references.usesOf(Mention.Kind.TEXTURE, file.newFile().get())) {
        Resource user = references.fileOf(use);
        if (ScriptFiles.isScript(user.name()) || ScriptFiles.isJson(user.name())) {
          after.script(user, new Diagnostics()).materials().stream()
              .filter(material -> names(material.block(), use.name()))
              .map(Material::name)
              .forEach(names::add);
        }
      }
    }
    return names;
  }

  private static boolean names(Statement statement, String image) {
    return statement.isBlock()
        ? statement.children().stream().anyMatch(child -> names(child, image))
        : statement.arguments().contains(image);
  }
}
