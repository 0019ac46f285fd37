package ogx.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.DiffCode;
import ogx.diff.model.MeshComparison;
import ogx.diff.model.ScriptComparison;
import ogx.diff.model.SkeletonComparison;
import ogx.diff.model.SkeletonComparison.Rigs;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.files.asset.Asset;
import ogx.io.Refusal;
import ogx.material.Statement;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;

/** Compares the files of an old tree with those of a new one. */
public record Review(Tree before, Tree after, NoiseLimits noise) {
  /**
   * The two versions of a file, of which one may be absent.
   *
   * @param sameBytes whether they are known to be identical
   */
  public record Versions(@Nullable Entry before, @Nullable Entry after, boolean sameBytes) {
    public Entry latest() {
      return after != null ? after : Objects.requireNonNull(before);
    }

    public boolean renamed() {
      return before != null && after != null && !before.path().equals(after.path());
    }

    public String title() {
      return (before != null && renamed() ? before.path() + " -> " : "") + latest().path();
    }
  }

  /** Takes the models of a comparison, so that a page can be made without reading them again. */
  public interface Audience {
    MeshComparison.Observer show(Versions file, @Nullable Asset before, @Nullable Asset after);
  }

  /** Pairs files by path, then across binary and XML, by content and by name; skips the same. */
  public static List<Versions> pair(List<Entry> before, List<Entry> after) {
    var digests = new HashMap<Entry, String>();
    Function<Entry, String> digest = entry -> digests.computeIfAbsent(entry, Entry::digest);
    var files =
        new Pairing<>(
                before.stream().filter(Entry::isReviewed).toList(),
                after.stream().filter(Entry::isReviewed).toList())
            .by(Entry::path)
            .by(entry -> withoutXml(entry.path()))
            .by(digest::apply)
            .by(entry -> withoutXml(Entry.key(entry.path())));
    var all = new ArrayList<Versions>();
    files
        .pairs()
        .forEach(
            pair ->
                all.add(
                    new Versions(
                        pair.before(),
                        pair.after(),
                        digest.apply(pair.before()).equals(digest.apply(pair.after())))));
    files.removedItems().forEach(entry -> all.add(new Versions(entry, null, false)));
    files.addedItems().forEach(entry -> all.add(new Versions(null, entry, false)));
    // A script that stayed as it was may inherit from one that did not.
    boolean scriptChanged =
        all.stream().anyMatch(file -> file.latest().isScript() && !file.sameBytes());
    all.removeIf(
        file ->
            file.sameBytes() && !file.renamed() && !(scriptChanged && file.latest().isScript()));
    all.sort(Comparator.comparing(file -> file.latest().path()));
    return all;
  }

  private static String withoutXml(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    return lower.endsWith(".xml") ? lower.substring(0, lower.length() - ".xml".length()) : lower;
  }

  /** Compares two versions as files of a folder, where a new name is a change too. */
  public List<Finding> compareInTree(Versions file, Audience audience, Diagnostics diagnostics)
      throws IOException {
    var findings = new ArrayList<Finding>();
    if (file.before() != null
        && !withoutXml(file.before().path()).equals(withoutXml(file.latest().path()))) {
      findings.add(Finding.of(Kind.CHANGED, Subject.whole(), "file renamed"));
    }
    if (file.latest().isScript()) {
      var problems = new Diagnostics();
      Optional<List<Finding>> found =
          new Moves(this)
              .compare(
                  objects(before, file.before(), problems), objects(after, file.after(), problems));
      found.ifPresent(findings::addAll);
      passOnErrors(problems, file, found.orElse(List.of()), diagnostics);
      if (found.isEmpty()) {
        return findings;
      }
    } else if (!file.sameBytes()) {
      findings.addAll(compare(file, audience, diagnostics));
    }
    if (findings.isEmpty() && (!file.sameBytes() || file.renamed()) && !diagnostics.hasErrors()) {
      findings.add(
          Finding.of(
              Kind.STORAGE,
              Subject.whole(),
              "the content is the same; it differs only in how the file spells it"));
    }
    return findings;
  }

  /** Compares two versions. After an error the findings are not the whole story. */
  public List<Finding> compare(Versions file, Audience audience, Diagnostics diagnostics)
      throws IOException {
    Entry old = file.before();
    Entry now = file.after();
    if (file.latest().isImage()) {
      boolean same = old != null && now != null && old.digest().equals(now.digest());
      return same
          ? List.of()
          : List.of(
              Finding.of(
                  old == null ? Kind.ADDED : now == null ? Kind.REMOVED : Kind.CHANGED,
                  Subject.whole(),
                  old == null ? "image added" : now == null ? "image removed" : "image changed"));
    } else if (file.latest().isScript() || (old != null && old.isScript())) {
      var problems = new Diagnostics();
      List<Finding> findings =
          ScriptComparison.compare(
              objects(before, old, problems), objects(after, now, problems), noise);
      passOnErrors(problems, file, findings, diagnostics);
      return findings;
    }
    Asset oldAsset = old == null ? null : before.asset(old, diagnostics).orElse(null);
    Asset newAsset = now == null ? null : after.asset(now, diagnostics).orElse(null);
    if (diagnostics.hasErrors()) {
      return List.of();
    }
    MeshComparison.Observer observer = audience.show(file, oldAsset, newAsset);
    if (old != null && now != null && oldAsset != null && newAsset != null) {
      if (oldAsset.kind().isMesh() != newAsset.kind().isMesh()) {
        throw new Refusal(
            DiffCode.DIFFERENT_KINDS,
            Place.of(file.title()),
            "one is a mesh and the other a skeleton");
      } else if (!newAsset.kind().isMesh()) {
        return SkeletonComparison.compare(
            oldAsset.skeleton().orElseThrow(), newAsset.skeleton().orElseThrow(), noise);
      }
      Mesh oldMesh = oldAsset.mesh().orElseThrow();
      Mesh newMesh = newAsset.mesh().orElseThrow();
      Optional<Skeleton> oldRig = before.skeleton(oldMesh, old);
      Optional<Skeleton> newRig = after.skeleton(newMesh, now);
      Rigs rigs =
          oldRig.isPresent() && newRig.isPresent()
              ? Rigs.of(oldRig.get(), newRig.get(), noise)
              : null;
      return new MeshComparison(oldMesh, newMesh, rigs, noise, observer).run();
    }
    return List.of(
        newAsset != null
            ? whole(Kind.ADDED, newAsset)
            : whole(Kind.REMOVED, Objects.requireNonNull(oldAsset)));
  }

  /** Warnings are for {@code check}, as are the old errors of a script that nothing touched. */
  private static void passOnErrors(
      Diagnostics problems, Versions file, List<Finding> findings, Diagnostics diagnostics) {
    if (!(file.sameBytes() && findings.isEmpty())) {
      problems.all().stream()
          .filter(problem -> problem.severity() == Severity.ERROR)
          .forEach(diagnostics::add);
    }
  }

  private static List<Statement> objects(Tree tree, @Nullable Entry entry, Diagnostics diagnostics)
      throws IOException {
    if (entry != null && !entry.isScript()) {
      throw new Refusal(
          DiffCode.DIFFERENT_KINDS,
          Place.of(entry.path()),
          "a script compares only with another .material or .program file");
    }
    return entry == null ? List.of() : tree.script(entry, diagnostics).objects();
  }

  private static Finding whole(Kind kind, Asset asset) {
    String happened = kind == Kind.ADDED ? " added, with " : " removed, with ";
    String text =
        asset
            .mesh()
            .map(
                mesh ->
                    "mesh"
                        + happened
                        + Phrases.count(mesh.subMeshes().size(), "submesh")
                        + " and "
                        + Phrases.count(
                            mesh.subMeshes().stream()
                                .mapToLong(part -> mesh.trianglesOf(part).length / 3)
                                .sum(),
                            "triangle"))
            .or(
                () ->
                    asset
                        .skeleton()
                        .map(
                            rig ->
                                "skeleton"
                                    + happened
                                    + Phrases.count(rig.bones().size(), "bone")
                                    + " and "
                                    + Phrases.count(rig.animations().size(), "animation")))
            .orElseThrow();
    return Finding.of(kind, Subject.whole(), text).withDetails(TextForm.lines(asset));
  }
}
