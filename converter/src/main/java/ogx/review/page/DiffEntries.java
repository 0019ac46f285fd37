package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Change;
import ogx.diff.report.DiffFindings;
import ogx.diff.subject.Subject;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.image.ImageFormat;
import ogx.io.Names;
import ogx.mesh.Mesh;
import ogx.output.json.Json;
import ogx.resource.Resource;
import ogx.review.FileChange;
import ogx.review.Review;
import ogx.review.page.Showing.Models;
import ogx.scene.dotscene.SceneDocument;

/** Lists one changed file for the page: a line for each change, and what each side shows of it. */
final class DiffEntries {
  /** One version of the file, under the key that the page knows its side by. */
  private record Version(String key, PageSide side, Optional<Resource> file) {}

  private final PageStore store;
  private final SharedPaths paths;
  private final Review review;
  private final FileChange file;
  private final Version old;
  private final Version now;

  DiffEntries(
      PageStore store,
      SharedPaths paths,
      Review review,
      PageSide before,
      PageSide after,
      FileChange file) {
    this.store = store;
    this.paths = paths;
    this.review = review;
    this.file = file;
    old = new Version("before", before, file.oldFile());
    now = new Version("after", after, file.newFile());
  }

  ObjectNode json() throws IOException {
    List<String> titles =
        Stream.of(old, now)
            .flatMap(it -> it.file.stream())
            .map(SharedPaths::of)
            .distinct()
            .toList();
    ObjectNode json = Json.object().put("title", String.join(" → ", titles));
    json.set("findings", paths.findings(file.problems()));
    json.set("renamed", renamed());
    ArrayNode lines = json.putArray("lines");
    file.changes().forEach(change -> lines.add(line(change)));
    if (SceneDocument.isScene(file.path())) {
      show(
          json,
          (version, it) -> Showing.scene(it, version.side, fileOf(version), new Diagnostics()));
      mark(lines, Optional.empty(), Optional.empty(), ChangeMarks::addNode);
    } else if (PageSide.holdsMaterials(file.path()) || isImage()) {
      looks(json, lines);
    } else if (AssetKind.byName(file.path()).isPresent() || file.isKnown()) {
      assets(json, lines);
    }
    return json;
  }

  private boolean isImage() {
    return ImageFormat.ofName(file.path()).isPresent();
  }

  private ObjectNode line(Change change) {
    ObjectNode line =
        Json.object()
            .put("kind", LookJson.word(change.kind()))
            .put("text", paths.shared(change.toString()))
            .put("property", Names.printable(change.about().property().orElse("")));
    ArrayNode details = line.putArray("details");
    Stream.concat(change.details().stream(), change.effects().stream().map(Change::toString))
        .distinct()
        .limit(DiffFindings.MAX_DETAILS + 1)
        .forEach(detail -> details.add(paths.shared(detail)));
    return line;
  }

  /** Returns what the old side calls each animation, pose and bone that was renamed. */
  private ArrayNode renamed() {
    ArrayNode json = Json.object().arrayNode();
    for (Change change : file.changes().stream().flatMap(ChangeMarks::withParts).toList()) {
      Subject about = change.about();
      String kind =
          about.bone().isPresent() ? "bone" : about.pose().isPresent() ? "pose" : "animation";
      Optional<String> name = about.bone().or(about::pose).or(about::animation);
      if (isRename(change) && name.isPresent()) {
        json.addObject()
            .put("kind", kind)
            .put("after", Names.printable(name.get()))
            .put("before", Names.printable(change.oldValue().orElse("")));
      }
    }
    return json;
  }

  private static boolean isRename(Change change) {
    return change.about().property().filter("name"::equals).isPresent();
  }

  private void assets(ObjectNode json, ArrayNode lines) {
    if (store.isFull()) {
      show(json, (version, exhibit) -> exhibit.leaveOut());
      return;
    }
    Optional<Asset> before = old.file.flatMap(old.side::asset);
    Optional<Asset> after = now.file.flatMap(now.side::asset);
    Optional<Asset> either = after.or(() -> before);
    if (either.isEmpty()) {
      return;
    } else if (either.get().kind().isMesh()) {
      show(json, (version, exhibit) -> exhibit.addMesh(version.side, fileOf(version)));
    } else {
      show(
          json,
          (version, exhibit) ->
              Showing.skeleton(exhibit, skinned(version).or(skinned(otherThan(version)))));
    }
    mark(lines, before.flatMap(Asset::mesh), after.flatMap(Asset::mesh), ChangeMarks::add);
  }

  private static Models skinned(Version version) {
    return new Models(version.side, version.file.map(version.side::meshesOn).orElse(List.of()));
  }

  private void mark(
      ArrayNode lines,
      Optional<Mesh> before,
      Optional<Mesh> after,
      BiConsumer<ChangeMarks, Change> marking) {
    for (int index = 0; index < lines.size(); index++) {
      var marks = new ChangeMarks((ObjectNode) lines.get(index), before, after);
      marking.accept(marks, file.changes().get(index));
    }
  }

  private void looks(ObjectNode json, ArrayNode lines) throws IOException {
    var all = new LinkedHashSet<String>();
    for (int index = 0; index < lines.size(); index++) {
      Set<String> materials = materialsOf(file.changes().get(index));
      ObjectNode line = (ObjectNode) lines.get(index);
      materials.forEach(new ChangeMarks(line, Optional.empty(), Optional.empty())::addMaterial);
      showMaterials(line.put("ownStage", true), materials);
      all.addAll(materials);
    }
    showMaterials(json, all);
    for (Version version : isImage() ? List.of(old, now) : List.<Version>of()) {
      version
          .file
          .flatMap(image -> exhibit(version).image(image))
          .ifPresent(number -> json.withObjectProperty("pictures").put(version.key, number));
    }
  }

  private Set<String> materialsOf(Change change) throws IOException {
    var materials = new LinkedHashSet<>(review.materialsOf(file, change));
    for (Version version : List.of(now, old)) {
      if (isImage()) {
        version.file.ifPresent(image -> materials.addAll(version.side.materialsShowing(image)));
      } else if (change.about().declaration().isEmpty()
          && (old.file.isEmpty() || now.file.isEmpty())) {
        version.file.ifPresent(script -> materials.addAll(version.side.materialsIn(script)));
      }
    }
    return materials;
  }

  /** Both sides draw the same meshes, so that only the materials make them differ. */
  private void showMaterials(ObjectNode json, Set<String> reached) {
    Exhibit before = exhibit(old);
    Exhibit after = exhibit(now);
    for (Change change : file.changes()) {
      if (isRename(change) && change.about().declaration().isPresent()) {
        String name = change.about().declaration().get().name();
        before.calling(name, change.oldValue().orElse(name));
      }
    }
    // An abstract material is among those reached, and has no look.
    var materials = new LinkedHashSet<>(reached);
    materials.removeIf(name -> !before.defines(name) && !after.defines(name));
    if (materials.isEmpty()) {
      return;
    }
    var users = new Models(now.side, now.side.meshesWith(materials));
    Models shown =
        users.files().isEmpty() ? new Models(old.side, old.side.meshesWith(materials)) : users;
    if (materials.stream().anyMatch(before::defines)) {
      Showing.materials(before, materials, shown);
      json.put(old.key, before.finish());
    }
    if (materials.stream().anyMatch(after::defines) || !users.files().isEmpty()) {
      Showing.materials(after, materials, shown);
      json.put(now.key, after.finish());
    }
  }

  private void show(ObjectNode json, BiConsumer<Version, Exhibit> filling) {
    for (Version version : List.of(old, now)) {
      if (version.file.isPresent()) {
        Exhibit exhibit = exhibit(version);
        filling.accept(version, exhibit);
        json.put(version.key, exhibit.finish());
      }
    }
  }

  private Version otherThan(Version version) {
    return version.key.equals(old.key) ? now : old;
  }

  private static Resource fileOf(Version version) {
    return version.file.orElseThrow();
  }

  private Exhibit exhibit(Version version) {
    return new Exhibit(store, version.side, paths, version.file, otherThan(version).file);
  }
}
