package ogx.cli;

import static ogx.io.Nearness.identity;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.cli.SkeletonLinks.Linked;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.FileNames;
import ogx.io.Nearness;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Skeleton;
import ogx.transform.Transform;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;

/** Works out which files one input of {@code ogx modify} changes, and writes none of them. */
final class ModifyPlanner {
  /**
   * A file as it should be afterwards.
   *
   * @param unsettles whether it is a skeleton that no longer fits those who used the old file
   */
  record Output(Path path, byte[] bytes, boolean unsettles) {}

  private final Modification modification;
  private final StorageOptions storage;
  private final XmlOptions xml;
  private final SkeletonLinks links;
  private final List<Mesh> merged;
  private final boolean alone;

  ModifyPlanner(
      Modification modification,
      StorageOptions storage,
      XmlOptions xml,
      SkeletonLinks links,
      List<Mesh> merged,
      boolean alone) {
    this.modification = modification;
    this.storage = storage;
    this.xml = xml;
    this.links = links;
    this.merged = merged;
    this.alone = alone;
  }

  /** Returns the output itself, and then the skeletons that change or are copied with it. */
  List<Output> plan(Asset asset, Path in, Path out, Diagnostics diagnostics) throws IOException {
    var job = new Job(in, out, asset.places().file(), diagnostics);
    if (AssetKind.byName(out.toString())
        .filter(kind -> kind.isMesh() != asset.kind().isMesh())
        .isPresent()) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          job.place,
          "a " + (asset.kind().isMesh() ? "mesh" : "skeleton") + " cannot be written as " + out);
    }
    return asset.mesh().isPresent() ? job.mesh(asset) : job.skeleton(asset);
  }

  private final class Job {
    final Path in;
    final Path out;
    final Place place;
    final Diagnostics diagnostics;
    final boolean inPlace;
    final List<Output> outputs = new ArrayList<>();

    Job(Path in, Path out, Place place, Diagnostics diagnostics) {
      this.in = in;
      this.out = out;
      this.place = place;
      this.diagnostics = diagnostics;
      this.inPlace = identity(in).equals(identity(out));
    }

    List<Output> mesh(Asset asset) throws IOException {
      Mesh old = asset.mesh().orElseThrow();
      Modification.Changed changed = modification.apply(old, merged, place, diagnostics);
      Mesh mesh = changed.mesh();
      if (!alone && mesh.skeletonLink().isPresent() && !diagnostics.hasErrors()) {
        mesh =
            mesh.withSkeletonLink(
                follow(old.skeletonLink(), mesh.skeletonLink().get(), changed.transform()));
      }
      outputs.add(
          0, new Output(out, bytes(asset, storage.apply(asset.with(mesh)), in, out), false));
      return outputs;
    }

    List<Output> skeleton(Asset asset) throws IOException {
      Transform transform = modification.transform();
      List<Linked> family =
          alone || asset.skeleton().orElseThrow().links().isEmpty()
              ? List.of(new Linked(in.toString(), in, asset))
              : links.family(in.toString(), in, link -> missing(link, transform), diagnostics);
      if (!family.isEmpty()) {
        place(family, transform, out, !inPlace);
      }
      return outputs;
    }

    /** Plans a mesh's skeletons, and returns the link that the mesh needs. */
    private String follow(Optional<String> oldLink, String link, Transform transform)
        throws IOException {
      Optional<Path> named = links.find(link, in);
      Optional<Path> source =
          named.isPresent() || oldLink.isEmpty() ? named : links.find(oldLink.get(), in);
      boolean renamed = named.isEmpty();
      boolean edits =
          !transform.isIdentity()
              || modification.editsSkeletons()
              || storage.version != null
              || storage.endian != null;
      if (source.isEmpty()) {
        missing(link, transform);
        return link;
      } else if (!edits && !renamed && isBeside(in)) {
        return link;
      }
      List<Linked> family =
          links.family(link, source.get(), borrowed -> missing(borrowed, transform), diagnostics);
      return family.isEmpty()
          ? link
          : place(family, transform, renamed ? sibling(link) : null, renamed || !inPlace);
    }

    /**
     * Changes a family of skeletons, and returns the link to its first.
     *
     * @param first where the first must go, if the user said
     * @param copies whether the originals have to stay as they are
     */
    private String place(
        List<Linked> family, Transform transform, @Nullable Path first, boolean copies)
        throws IOException {
      List<Skeleton> changed =
          modification.apply(
              family.stream().map(member -> member.asset().skeleton().orElseThrow()).toList(),
              transform,
              place,
              diagnostics);
      List<Asset> results =
          IntStream.range(0, family.size())
              .mapToObj(i -> storage.apply(family.get(i).asset().with(changed.get(i))))
              .toList();
      boolean differs =
          IntStream.range(0, family.size())
              .anyMatch(i -> !results.get(i).skeleton().equals(family.get(i).asset().skeleton()));
      // A changed copy that lands beside its original needs a name of its own.
      boolean crowded = isBeside(in) || family.stream().anyMatch(member -> isBeside(member.path()));
      String stem =
          String.valueOf(Objects.requireNonNullElse(first, out).getFileName())
              .replaceFirst("(?i)(\\.mesh|\\.skeleton)?(\\.xml)?$", "");
      var relinks = new HashMap<String, String>();
      for (int i = first == null ? 0 : 1; i < family.size() && copies && crowded && differs; i++) {
        String link = family.get(i).link();
        relinks.put(link, i == 0 ? stem + ".skeleton" : stem + "_" + FileNames.baseName(link));
      }
      for (int i = 0; i < family.size(); i++) {
        Linked member = family.get(i);
        Skeleton skeleton = results.get(i).skeleton().orElseThrow();
        skeleton =
            skeleton.withLinks(
                skeleton.links().stream()
                    .map(
                        link ->
                            new AnimationLink(
                                relinks.getOrDefault(link.skeletonFile(), link.skeletonFile()),
                                link.scale()))
                    .toList());
        if (i == 0 && first != null) {
          add(member, skeleton, first, transform, differs);
        } else if (differs || (copies && !crowded)) {
          add(
              member,
              skeleton,
              copies ? sibling(relinks.getOrDefault(member.link(), member.link())) : member.path(),
              transform,
              differs);
        }
      }
      return relinks.getOrDefault(family.get(0).link(), family.get(0).link());
    }

    private void add(
        Linked source, Skeleton skeleton, Path target, Transform transform, boolean differs)
        throws IOException {
      byte[] bytes = bytes(source.asset(), source.asset().with(skeleton), source.path(), target);
      boolean replacesAnother =
          Files.isRegularFile(target)
              && !identity(target).equals(identity(source.path()))
              && !Arrays.equals(bytes, Files.readAllBytes(target));
      if (replacesAnother && !target.equals(out) && !differs) {
        diagnostics.warning(
            ModifyCode.SHARED_SKELETON,
            place,
            "the result links "
                + target
                + ", which differs from "
                + source.path()
                + " and is left as it is");
        return;
      } else if (replacesAnother && !target.equals(out) && (inPlace || !isEarlierResult(target))) {
        throw new Refusal(
            FileCode.OUTPUT_CLASH,
            place,
            "the changed skeleton would replace " + target + ", which is another skeleton",
            "choose another name with --skeleton-link, or another folder");
      }
      outputs.add(
          new Output(target, bytes, !alone && (replacesAnother || !transform.isIdentity())));
    }

    /** Returns whether the file that the output replaces already uses a skeleton. */
    private boolean isEarlierResult(Path skeleton) throws IOException {
      Set<Path> written =
          Stream.concat(Stream.of(out), outputs.stream().map(Output::path))
              .map(Nearness::identity)
              .collect(Collectors.toSet());
      return links.users(skeleton, out).stream()
          .map(Nearness::identity)
          .anyMatch(written::contains);
    }

    private void missing(String link, Transform transform) {
      if (!transform.isIdentity() || modification.editsSkeletons()) {
        diagnostics.report(
            transform.isIdentity() ? Severity.WARNING : Severity.ERROR,
            ModifyCode.SKELETON_NOT_FOUND,
            place,
            "the skeleton `" + link + "` should change too, but cannot be found",
            "name its folder with --resources, or change only this file with --alone");
      }
    }

    private boolean isBeside(Path file) {
      return identity(file.resolveSibling("")).equals(identity(out.resolveSibling("")));
    }

    private Path sibling(String link) {
      String name = FileNames.baseName(link);
      try {
        if (!name.matches("\\.*") && name.indexOf(':') < 0) {
          return out.resolveSibling(
              AssetKind.hasXmlEnding(out.toString()) && !AssetKind.hasXmlEnding(name)
                  ? name + ".xml"
                  : name);
        }
      } catch (InvalidPathException e) {
        throw new Refusal(
            FileCode.CANNOT_WRITE,
            place,
            "the link `" + link + "` cannot be a file name here: " + e.getReason(),
            "choose another with --skeleton-link");
      }
      throw new Refusal(
          FileCode.CANNOT_WRITE,
          place,
          "the link `" + link + "` is no file name",
          "choose another with --skeleton-link");
    }

    /** A model that did not change keeps its bytes, and so its layout and comments. */
    private byte[] bytes(Asset old, Asset changed, Path source, Path target) throws IOException {
      boolean onDisk = !source.toString().equals("-") && Files.isRegularFile(source);
      boolean sameFile = identity(source).equals(identity(target));
      boolean asXml =
          (sameFile || target.toString().equals("-"))
              ? old.kind().isXml()
              : AssetKind.hasXmlEnding(target.toString());
      if (onDisk
          && asXml == old.kind().isXml()
          && old.mesh().equals(changed.mesh())
          && old.skeleton().equals(changed.skeleton())) {
        return Files.readAllBytes(source);
      } else if (onDisk
          && asXml
          && old.kind().isXml()
          && new String(Files.readAllBytes(source), StandardCharsets.ISO_8859_1).contains("<!--")) {
        diagnostics.warning(
            ModifyCode.COMMENTS_DROPPED,
            old.places().file(),
            "the changed XML is written without this file's comments");
      }
      var bytes = new ByteArrayOutputStream();
      if (!diagnostics.hasErrors()) {
        changed.write(bytes, asXml, xml, diagnostics);
      }
      return bytes.toByteArray();
    }
  }
}
