package ogx.cli;

import static ogx.io.Nearness.identity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.FileIndex;
import ogx.io.FileNames;
import ogx.io.Nearness;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.skeleton.AnimationLink;
import ogx.xml.XmlOptions;

/** Follows the links from meshes to skeletons, and from those to the ones that they borrow from. */
final class SkeletonLinks {
  /** A skeleton's file, and the name by which it was linked. */
  record Linked(String link, Path path, Asset asset) {}

  private final List<Path> resources;
  private final XmlOptions xml;
  private final Map<Path, List<Path>> listings = new HashMap<>();
  private final Map<Path, List<Path>> targets = new HashMap<>();

  /** Lists the resource folders at once, so that a missing one is reported. */
  SkeletonLinks(List<Path> resourceFolders, XmlOptions xml) throws IOException {
    this.resources = new ArrayList<>();
    this.xml = xml;
    for (Path folder : resourceFolders) {
      resources.addAll(FileIndex.under(folder));
    }
  }

  /**
   * Looks beside the linking file and then in the resources, first for a file of its own form. Ogre
   * looks files up by name, so no link steers a path here.
   */
  Optional<Path> find(String link, Path from) throws IOException {
    String name = FileNames.baseName(link);
    List<String> spellings =
        AssetKind.hasXmlEnding(from.toString())
            ? List.of(name + ".xml", name)
            : List.of(name, name + ".xml");
    for (List<Path> files : List.of(beside(from), resources)) {
      for (String spelling : spellings) {
        Optional<Path> found =
            files.stream()
                .filter(file -> nameOf(file).equalsIgnoreCase(spelling))
                .min(Comparator.comparing(file -> !nameOf(file).equals(spelling)));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Reads a skeleton and, after it, all that it borrows from. {@code missing} hears of the rest.
   */
  List<Linked> family(String link, Path path, Consumer<String> missing, Diagnostics diagnostics)
      throws IOException {
    var family = new ArrayList<Linked>();
    read(link, path, diagnostics).ifPresent(family::add);
    for (int i = 0; i < family.size(); i++) {
      for (AnimationLink borrowed : family.get(i).asset().skeleton().orElseThrow().links()) {
        Optional<Path> found = find(borrowed.skeletonFile(), family.get(i).path());
        if (found.isEmpty()) {
          missing.accept(borrowed.skeletonFile());
        } else if (family.stream()
            .noneMatch(known -> identity(known.path()).equals(identity(found.get())))) {
          read(borrowed.skeletonFile(), found.get(), diagnostics).ifPresent(family::add);
        }
      }
    }
    return family;
  }

  /**
   * Returns the files that link a skeleton: beside it, beside another file, or in the resources.
   */
  List<Path> users(Path skeleton, Path other) throws IOException {
    var users = new LinkedHashMap<Path, Path>();
    for (List<Path> files : List.of(beside(skeleton), beside(other), resources)) {
      for (Path file : files) {
        if (AssetKind.byName(nameOf(file)).isPresent()
            && targetsOf(file).contains(identity(skeleton))) {
          users.putIfAbsent(identity(file), file);
        }
      }
    }
    return List.copyOf(users.values());
  }

  private synchronized List<Path> targetsOf(Path file) throws IOException {
    List<Path> found = targets.get(file);
    if (found == null) {
      found = new ArrayList<>();
      // A neighbour that cannot be read is no concern of this command.
      Optional<Asset> asset =
          Files.isReadable(file) ? Asset.read(file, xml, new Diagnostics()) : Optional.empty();
      var links = new ArrayList<String>();
      asset.flatMap(Asset::mesh).flatMap(Mesh::skeletonLink).ifPresent(links::add);
      asset
          .flatMap(Asset::skeleton)
          .ifPresent(skeleton -> skeleton.links().forEach(link -> links.add(link.skeletonFile())));
      for (String link : links) {
        find(link, file).map(Nearness::identity).ifPresent(found::add);
      }
      targets.put(file, found);
    }
    return found;
  }

  private Optional<Linked> read(String link, Path path, Diagnostics diagnostics)
      throws IOException {
    Optional<Asset> asset = Asset.read(path, xml, diagnostics);
    if (asset.flatMap(Asset::mesh).isPresent()) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          Place.of(path.toString()),
          "it is linked as a skeleton, but is a mesh");
    }
    return asset.map(skeleton -> new Linked(link, path, skeleton));
  }

  private synchronized List<Path> beside(Path file) throws IOException {
    Path folder = file.resolveSibling("");
    List<Path> files = listings.get(folder);
    if (files == null) {
      files = Files.isDirectory(folder) ? FileIndex.beside(file) : List.of();
      listings.put(folder, files);
    }
    return files;
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
