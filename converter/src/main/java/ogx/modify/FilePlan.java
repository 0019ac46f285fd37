package ogx.modify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static ogx.io.Nearness.identity;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.Overwrites;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.modify.SkeletonLinks.Family;
import ogx.modify.SkeletonLinks.Linked;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;

/** Works out which files one input changes, and writes none of them. */
final class FilePlan {
  /** Stands for an output that goes to a stream. */
  static final Path NO_FILE = Path.of("-");

  final Place place;
  final NameTally names = new NameTally();

  /** The output itself, and then the skeletons that change or are copied with it. */
  final List<PlannedFile> outputs = new ArrayList<>();

  /** The links with folders in them, by the copies of their skeletons, which they do not reach. */
  final Map<Path, String> linksThroughFolders = new HashMap<>();

  /** The inputs to watch and the backups to keep. */
  final ChangeSet guards = new ChangeSet();

  private final Modification run;
  private final XmlOptions xml;
  private final Resource in;
  private final Path out;
  private final Diagnostics diagnostics;
  private final long errorsBefore;
  private final boolean inPlace;

  /** What the modifier made of a model, and what it had to say. */
  private record Applied(Family family, Model model, ModifierContext context) {}

  FilePlan(Modification run, Resource in, Path out, Diagnostics diagnostics) {
    this.run = run;
    this.xml = run.project.options();
    this.in = in;
    this.out = out;
    this.place = Place.of(in.toString());
    this.diagnostics = diagnostics;
    this.errorsBefore = diagnostics.errorCount();
    this.inPlace = identity(in.path()).equals(identity(out));
  }

  FilePlan build() throws IOException {
    guards.watch(in.path());
    Asset asset = Asset.read(in, xml, diagnostics).orElseThrow(Refusal::alreadyReported);
    if (AssetKind.byName(out.toString())
        .filter(kind -> kind.isMesh() != asset.kind().isMesh())
        .isPresent()) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          place,
          "a " + (asset.kind().isMesh() ? "mesh" : "skeleton") + " cannot be written as " + out);
    }
    if (asset instanceof Asset.OfMesh mesh) {
      planMesh(mesh);
    } else {
      planSkeleton(new Linked(in.toString(), in, asset));
    }
    return this;
  }

  private void planMesh(Asset.OfMesh asset) throws IOException {
    Mesh old = asset.model();
    Applied applied = apply(old, old.skeletonLink());
    Optional<String> link = applied.model.mesh().flatMap(Mesh::skeletonLink);
    boolean relinked = !run.alone && link.isPresent() && !link.equals(old.skeletonLink());
    boolean newName = relinked && run.links.find(link.get(), in).isEmpty();
    if (relinked && (!newName || old.skeletonLink().isEmpty())) {
      // The skeletons that have to follow are not the ones that were tried.
      applied = apply(rebound(old, applied.family, link.get()), link);
    }
    accept(applied);
    Mesh mesh = applied.model.mesh().orElseThrow();
    if (!run.alone
        && link.isPresent()
        && (applied.context.concernsSkeletons || newName || !isBeside(in.path()))) {
      reportOn(applied);
      if (!applied.family.members().isEmpty()) {
        Path first = newName ? sibling(link.get()) : null;
        String placed = placeSkeletons(applied, first, newName || !inPlace);
        mesh = newName ? mesh : mesh.withSkeletonLink(placed);
      }
    }
    warnOfUndefinedMaterials(old, mesh);
    new MaterialNeeds(name -> run.project.material(name, in), place, diagnostics).check(old, mesh);
    outputs.add(0, output(in, asset, asset.with(mesh), out));
    refuseAnother(asset, asset.with(mesh));
  }

  /** Returns a mesh with its weights on the skeleton of a new link. */
  private Mesh rebound(Mesh mesh, Family own, String link) {
    List<Skeleton> next = run.links.family(link, in).skeletons();
    return mesh.skeletonLink().isEmpty() || next.isEmpty()
        ? mesh
        : Relink.apply(mesh, own.skeletons().stream().findFirst(), next.get(0), place, diagnostics);
  }

  private void planSkeleton(Linked own) throws IOException {
    Family family = run.alone ? Family.of(own) : run.links.family(own);
    Applied applied = apply(family, Model.ofSkeletons(family.skeletons()));
    accept(applied);
    reportOn(applied);
    placeSkeletons(applied, out, !inPlace);
    refuseAnother(own.asset(), own.asset().with(applied.model.skeletons().get(0)));
  }

  private Applied apply(Mesh mesh, Optional<String> link) {
    Family family = run.alone || link.isEmpty() ? Family.empty() : run.links.family(link.get(), in);
    return apply(family, Model.of(mesh, family.skeletons()));
  }

  private Applied apply(Family family, Model model) {
    var context = new ModifierContext(place, new Diagnostics(), run.recent);
    return new Applied(family, run.modifier.apply(model, context), context);
  }

  private void accept(Applied applied) {
    applied.context.diagnostics().all().forEach(diagnostics::add);
    names.addAll(applied.context.names);
    stopAfterError();
  }

  /** Says what is wrong with a family of skeletons, now that it is known to matter. */
  private void reportOn(Applied applied) {
    applied.family.findings().all().forEach(diagnostics::add);
    guards.addAll(applied.family.watch());
    for (String link :
        applied.context.concernsSkeletons ? applied.family.missing() : List.<String>of()) {
      diagnostics.report(
          applied.context.movesSkeletons ? Severity.ERROR : Severity.WARNING,
          ModifyCode.SKELETON_NOT_FOUND,
          place,
          "the skeleton `" + link + "` should change too, but cannot be found",
          "name its folder with --resources, or change only this file with --alone");
    }
    stopAfterError();
  }

  private void stopAfterError() {
    if (diagnostics.errorCount() > errorsBefore) {
      throw Refusal.alreadyReported();
    }
  }

  private void refuseAnother(Asset input, Asset result) throws IOException {
    if (!run.force && !inPlace && !out.equals(NO_FILE) && !outputs.get(0).isOnDisk()) {
      Overwrites.refuseAnother(in.path(), input, out, result, xml)
          .ifPresent(reason -> guards.keepBackup(out, reason));
    }
  }

  private void warnOfUndefinedMaterials(Mesh old, Mesh changed) {
    Set<String> fresh =
        changed.subMeshes().stream()
            .map(SubMesh::material)
            .collect(Collectors.toCollection(TreeSet::new));
    old.subMeshes().forEach(subMesh -> fresh.remove(subMesh.material()));
    for (String name : fresh) {
      if (run.lacksMaterial(name, in)) {
        diagnostics.warning(
            CheckCode.UNDEFINED_MATERIAL,
            place,
            "it now uses the material `" + name + "`, which no script here defines",
            "`ogx rename material OLD NEW` renames the definition too");
      }
    }
  }

  /**
   * Plans the files of a family of skeletons, and returns the link to its first.
   *
   * @param first where the first must go, if the user said
   * @param copies whether the originals have to stay as they are
   */
  private String placeSkeletons(Applied applied, @Nullable Path first, boolean copies)
      throws IOException {
    List<Linked> family = applied.family.members();
    boolean differs = !applied.model.skeletons().equals(applied.family.skeletons());
    // A changed copy that lands beside its original needs a name of its own.
    boolean crowded =
        isBeside(in.path()) || family.stream().anyMatch(member -> isBeside(member.file().path()));
    String stem = AssetKind.stem(Objects.requireNonNullElse(first, out));
    var relinks = new HashMap<String, String>();
    for (int i = first == null ? 0 : 1; i < family.size() && copies && crowded && differs; i++) {
      String link = family.get(i).link();
      relinks.put(link, i == 0 ? stem + ".skeleton" : stem + "_" + FileNames.baseName(link));
    }
    for (int i = 0; i < family.size(); i++) {
      Linked member = family.get(i);
      Skeleton skeleton = relinked(applied.model.skeletons().get(i), relinks);
      if (i == 0 && first != null) {
        addSkeleton(member, skeleton, first, applied, differs);
      } else if (differs || (copies && !crowded)) {
        Path target =
            copies
                ? sibling(relinks.getOrDefault(member.link(), member.link()))
                : member.file().path();
        addSkeleton(member, skeleton, target, applied, differs);
        String link = relinks.getOrDefault(member.link(), member.link());
        if (copies && !link.equals(FileNames.baseName(link))) {
          linksThroughFolders.put(identity(target), link);
        }
      }
    }
    return relinks.getOrDefault(family.get(0).link(), family.get(0).link());
  }

  private static Skeleton relinked(Skeleton skeleton, Map<String, String> relinks) {
    return relinks.isEmpty()
        ? skeleton
        : skeleton.withLinks(
            skeleton.links().stream()
                .map(
                    link ->
                        new AnimationLink(
                            relinks.getOrDefault(link.skeletonFile(), link.skeletonFile()),
                            link.scale()))
                .toList());
  }

  private void addSkeleton(
      Linked source, Skeleton skeleton, Path target, Applied applied, boolean differs)
      throws IOException {
    PlannedFile output =
        output(source.file(), source.asset(), source.asset().with(skeleton), target);
    boolean replacesAnother =
        Files.isRegularFile(target)
            && !output.identity().equals(identity(source.file().path()))
            && !output.isOnDisk();
    if (replacesAnother && !target.equals(out) && !differs) {
      diagnostics.warning(
          ModifyCode.SHARED_SKELETON,
          place,
          "the result links "
              + target
              + ", which differs from "
              + source.file()
              + " and is left as it is");
      return;
    } else if (replacesAnother
        && !target.equals(out)
        && !run.force
        && (inPlace || !isEarlierResult(target))) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          place,
          "the changed skeleton would replace " + target + ", which is another skeleton",
          "choose another name with --skeleton-link, or another folder; to replace it, add --force");
    }
    boolean unsettles = !run.alone && (replacesAnother || applied.context.movesSkeletons);
    outputs.add(output.withUnsettles(unsettles));
  }

  /** Returns whether the file that the output replaces already uses a skeleton. */
  private boolean isEarlierResult(Path skeleton) throws IOException {
    Set<Path> users = run.links.users(skeleton).keySet();
    return users.contains(identity(out))
        || outputs.stream().anyMatch(output -> users.contains(output.identity()));
  }

  private boolean isBeside(Path file) {
    return identity(file.resolveSibling("")).equals(identity(out.resolveSibling("")));
  }

  private Path sibling(String link) {
    String name = FileNames.baseName(link);
    String problem = "is no file name";
    try {
      if (!name.matches("\\.*") && name.indexOf(':') < 0) {
        boolean asXml = AssetKind.hasXmlEnding(out.toString()) && !AssetKind.hasXmlEnding(name);
        return out.resolveSibling(asXml ? name + ".xml" : name);
      }
    } catch (InvalidPathException e) {
      problem = "cannot be a file name here: " + e.getReason();
    }
    throw new Refusal(
        FileCode.CANNOT_WRITE,
        place,
        "the link `" + link + "` " + problem,
        "choose another with --skeleton-link");
  }

  /** A model that did not change keeps its bytes, and so its layout and comments. */
  private PlannedFile output(Resource source, Asset old, Asset changed, Path target)
      throws IOException {
    Path identity = identity(target);
    Path origin = identity(source.path());
    boolean sameFile = origin.equals(identity);
    boolean asXml =
        (sameFile || target.equals(NO_FILE))
            ? old.isXml()
            : AssetKind.hasXmlEnding(target.toString());
    if (sameFile && source.file().isEmpty() && !target.equals(NO_FILE)) {
      throw new Refusal(
          FileCode.HELD_BACK,
          place,
          "it is not changed, since " + source + " lies in a zip",
          "unpack the zip, or write the results elsewhere with --out-dir");
    } else if (asXml && !sameFile) {
      Overwrites.keepEditedXml(target, xml, guards);
    }
    // A pipe cannot be read a second time.
    boolean rereadable = source.file().map(Files::isRegularFile).orElse(true);
    if (rereadable && asXml == old.isXml() && old.holdsSameAs(changed)) {
      return new PlannedFile(target, identity, origin, source.readAllBytes(), false, false);
    } else if (rereadable
        && asXml
        && old.isXml()
        && new String(source.readAllBytes(), ISO_8859_1).contains("<!--")) {
      diagnostics.warning(
          ModifyCode.COMMENTS_DROPPED,
          old.places().file(),
          "the changed XML is written without this file's comments");
    }
    Refusal.Work<byte[], IOException> writing =
        () -> {
          var bytes = new ByteArrayOutputStream();
          changed.write(bytes, asXml, old.keepingNumbers(xml), diagnostics);
          return bytes.toByteArray();
        };
    byte[] bytes =
        changed instanceof Asset.OfSkeleton skeleton
            ? run.recent.get(List.of(skeleton.model(), asXml), diagnostics, writing)
            : writing.run();
    return new PlannedFile(target, identity, origin, bytes, asXml, false);
  }
}
