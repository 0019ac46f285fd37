package ogx.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.DiffCode;
import ogx.diagnostic.code.FileCode;
import ogx.diff.Change;
import ogx.diff.Change.Kind;
import ogx.diff.Diff;
import ogx.diff.Tolerances;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.files.asset.Asset;
import ogx.image.Images;
import ogx.io.IoReasons;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.project.Project;
import ogx.review.FilePair.Content;
import ogx.review.git.TextForm;
import ogx.review.git.TreeEntry;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;

/** Compares the two versions of one file. Scripts are compared together, and only told here. */
record FileComparison(Project before, Project after, Tolerances tolerances, ScriptChanges scripts) {
  FileChange compare(FilePair pair) {
    var changes = new ArrayList<Change>();
    var diagnostics = new Diagnostics();
    TreeEntry old = pair.before();
    TreeEntry now = pair.after();
    if (old != null && now != null) {
      if (pair.isRenamed()) {
        changes.add(
            change(Kind.CHANGED, "path", "file renamed").withValues(old.path(), now.path()));
      }
      old.modeChangeTo(now)
          .ifPresent(
              text ->
                  changes.add(
                      change(Kind.CHANGED, "mode", text).withValues(old.mode(), now.mode())));
    }
    if (!pair.sameBytes() || pair.kind() == Content.SCRIPT) {
      guard(pair.latest(), diagnostics, () -> changes.addAll(content(pair, diagnostics)));
    }
    Optional<Diagnostic> error =
        diagnostics.all().stream().filter(it -> it.severity() == Severity.ERROR).findFirst();
    if (error.isPresent() && !pair.named()) {
      changes.add(
          change(Kind.CHANGED, "content", "cannot be compared in full: " + error.get().message()));
    } else if (changes.isEmpty()
        && !pair.sameBytes()
        && !pair.named()
        && pair.kind() != Content.SCRIPT) {
      changes.add(
          change(
              Kind.STORAGE,
              "content",
              "the content is the same; it differs only in how the file spells it"));
    }
    return new FileChange(pair, changes, diagnostics.all());
  }

  /** Turns whatever work on one file throws into an error, so that it stops no other file. */
  static <T> Optional<T> guard(
      TreeEntry file, Diagnostics diagnostics, Refusal.Work<T, IOException> work) {
    Place place = Place.of(file.file().toString());
    try {
      return Optional.of(work.run());
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    } catch (IOException e) {
      diagnostics.error(FileCode.CANNOT_READ, place, "cannot read it: " + IoReasons.of(e));
    } catch (UncheckedIOException e) {
      diagnostics.error(FileCode.CANNOT_READ, place, "cannot read it: " + e.getMessage());
    } catch (RuntimeException e) {
      diagnostics.error(
          FileCode.INTERNAL_ERROR,
          place,
          "ogx failed: " + e,
          "this is a fault in ogx; please report it");
    }
    return Optional.empty();
  }

  private List<Change> content(FilePair pair, Diagnostics diagnostics) throws IOException {
    TreeEntry old = pair.before();
    TreeEntry now = pair.after();
    if (pair.named()
        && old != null
        && !List.of(pair.kind(), Content.OTHER).contains(Content.of(old))) {
      throw differentKinds(pair, "the two files are of different kinds");
    }
    return switch (pair.kind()) {
      case ASSET -> assets(pair, diagnostics);
      case SCRIPT -> scripts.of(pair, diagnostics);
      case SCENE ->
          old == null || now == null
              ? List.of(whole(pair, "scene"))
              : Diff.ofScenes(
                      old.file(),
                      now.file(),
                      after.options().encoding().orElse(UTF_8),
                      tolerances,
                      diagnostics)
                  .map(Diff::causes)
                  .orElse(List.of());
      case IMAGE -> image(pair);
      case ZIP -> List.of(zip(pair));
      case POINTER -> List.of(pointer(pair));
      case OTHER -> List.of(whole(pair, "file"));
    };
  }

  private static Refusal differentKinds(FilePair pair, String message) {
    return new Refusal(DiffCode.DIFFERENT_KINDS, Place.of(pair.path()), message);
  }

  private static Change change(Kind kind, String property, String text) {
    return Change.of(kind, Subject.whole().withProperty(property), text);
  }

  /** Returns {@code image added}, {@code image removed} or {@code image changed}. */
  static Change whole(FilePair pair, String noun) {
    return whole(pair, noun, "");
  }

  private static Change whole(FilePair pair, String noun, String more) {
    Kind kind =
        pair.before() == null ? Kind.ADDED : pair.after() == null ? Kind.REMOVED : Kind.CHANGED;
    String verb = kind == Kind.ADDED ? " added" : kind == Kind.REMOVED ? " removed" : " changed";
    return change(kind, pair.kind() == Content.IMAGE ? "image" : "content", noun + verb + more);
  }

  private Change zip(FilePair pair) {
    TreeEntry old = pair.before();
    boolean opened =
        old != null && pair.after() != null && opens(before, old) && opens(after, pair.latest());
    return opened
        ? change(Kind.STORAGE, "content", "zip packed anew; its files are compared one by one")
        : whole(pair, "zip");
  }

  private static boolean opens(Project side, TreeEntry zip) {
    return side.resources().all().stream()
        .anyMatch(file -> file.archive().filter(zip.file()::equals).isPresent());
  }

  private static Change pointer(FilePair pair) throws IOException {
    String old = target(pair.before());
    String now = target(pair.after());
    boolean submodule =
        pair.latest().isSubmodule() || (pair.before() != null && pair.before().isSubmodule());
    String more =
        old != null && now != null
            ? ": " + old + " -> " + now
            : ", to " + (now != null ? now : old);
    return whole(pair, submodule ? "submodule" : "symbolic link", more).withValues(old, now);
  }

  private static @Nullable String target(@Nullable TreeEntry entry) throws IOException {
    return entry == null
        ? null
        : entry.isPlain() ? "(a file)" : Names.decode(entry.file().readAllBytes());
  }

  /** An image that cannot be fetched or decoded has still changed, so neither is an error. */
  private static List<Change> image(FilePair pair) {
    Optional<byte[]> old = bytes(pair.before());
    Optional<byte[]> now = bytes(pair.after());
    if (old.isPresent() && now.isPresent() && Arrays.equals(old.get(), now.get())) {
      return List.of();
    }
    String oldSize = old.flatMap(bytes -> size(pair.path(), bytes)).orElse(null);
    String newSize = now.flatMap(bytes -> size(pair.path(), bytes)).orElse(null);
    boolean resized = oldSize != null && newSize != null && !oldSize.equals(newSize);
    return List.of(
        whole(pair, "image", resized ? ", from " + oldSize + " to " + newSize : "")
            .withValues(oldSize, newSize));
  }

  private static Optional<byte[]> bytes(@Nullable TreeEntry image) {
    return image == null
        ? Optional.empty()
        : guard(image, new Diagnostics(), () -> Images.bytesOf(image.file()));
  }

  private static Optional<String> size(String name, byte[] image) {
    try {
      return Images.size(name, image).map(size -> size.width() + "x" + size.height());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private List<Change> assets(FilePair pair, Diagnostics diagnostics) {
    TreeEntry old = pair.before();
    TreeEntry now = pair.after();
    Asset oldAsset = read(before, old, diagnostics).orElse(null);
    Asset newAsset = read(after, now, diagnostics).orElse(null);
    if (diagnostics.hasErrors()) {
      return List.of();
    } else if (old == null || now == null || oldAsset == null || newAsset == null) {
      return Stream.of(oldAsset, newAsset)
          .filter(Objects::nonNull)
          .map(asset -> whole(pair, asset))
          .toList();
    } else if (oldAsset.kind().isMesh() != newAsset.kind().isMesh()) {
      throw differentKinds(pair, "one is a mesh and the other a skeleton");
    } else if (!newAsset.kind().isMesh()) {
      return Diff.of(
              oldAsset.skeleton().orElseThrow(), newAsset.skeleton().orElseThrow(), tolerances)
          .causes();
    }
    Mesh oldMesh = oldAsset.mesh().orElseThrow();
    Mesh newMesh = newAsset.mesh().orElseThrow();
    Optional<Skeleton> oldRig = before.skeletonOf(oldMesh, old.file());
    Optional<Skeleton> newRig = after.skeletonOf(newMesh, now.file());
    return oldRig.isPresent() && newRig.isPresent()
        ? Diff.of(oldMesh, oldRig.get(), newMesh, newRig.get(), tolerances).causes()
        : Diff.of(oldMesh, newMesh, tolerances).causes();
  }

  private static Optional<Asset> read(
      Project side, @Nullable TreeEntry entry, Diagnostics diagnostics) {
    return entry == null
        ? Optional.empty()
        : guard(entry, diagnostics, () -> Asset.read(entry.file(), side.options(), diagnostics))
            .flatMap(asset -> asset);
  }

  private static Change whole(FilePair pair, Asset asset) {
    String contents;
    if (asset.mesh().isPresent()) {
      Mesh mesh = asset.mesh().get();
      long triangles =
          mesh.subMeshes().stream().mapToLong(part -> mesh.trianglesOf(part).length / 3).sum();
      contents =
          Phrases.count(mesh.subMeshes().size(), "submesh")
              + " and "
              + Phrases.count(triangles, "triangle");
    } else {
      Skeleton rig = asset.skeleton().orElseThrow();
      contents =
          Phrases.count(rig.bones().size(), "bone")
              + " and "
              + Phrases.count(rig.animations().size(), "animation");
    }
    return whole(pair, asset.kind().isMesh() ? "mesh" : "skeleton", ", with " + contents)
        .withDetails(TextForm.lines(asset));
  }
}
