package ogx.modify;

import static ogx.io.Nearness.identity;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.io.IoReasons;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Mention;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;

/** Follows links to skeletons, and from a skeleton back to its users. It is thread-safe. */
final class SkeletonLinks {
  /** A skeleton's file, and the name by which it was linked. */
  record Linked(String link, Resource file, Asset asset) {
    Skeleton skeleton() {
      return asset.skeleton().orElseThrow();
    }
  }

  /**
   * A skeleton and, after it, all that it borrows animations from.
   *
   * @param missing the links that lead nowhere
   * @param findings what reading them reported
   * @param watch notices if another program changes one of them
   */
  record Family(List<Linked> members, List<String> missing, Diagnostics findings, ChangeSet watch) {
    static Family empty() {
      return new Family(new ArrayList<>(), new ArrayList<>(), new Diagnostics(), new ChangeSet());
    }

    static Family of(Linked first) {
      Family family = empty();
      family.members.add(first);
      return family;
    }

    List<Skeleton> skeletons() {
      return members.stream().map(Linked::skeleton).toList();
    }
  }

  /**
   * Who links the skeletons of one project.
   *
   * @param unread the files that may do so as well
   */
  private record Uses(Map<Path, Map<Path, Resource>> bySkeleton, List<Diagnostic> unread) {}

  private record Reading(Optional<Asset> asset, Diagnostics findings, ChangeSet watch) {}

  private final Project project;
  private final Map<Resource, SoftReference<Reading>> readings = new ConcurrentHashMap<>();
  private final Map<Path, Uses> usesByFolder = new HashMap<>();
  private @Nullable Set<Path> projectFiles;
  private @Nullable Uses projectUses;

  SkeletonLinks(Project project) {
    this.project = project;
  }

  Optional<Resource> find(String link, Resource from) {
    return project.resources().findAsset(link, from);
  }

  /** Returns the family of the skeleton that a file links to. */
  Family family(String link, Resource from) {
    Family family = Family.empty();
    follow(link, from, family);
    return completed(family);
  }

  /** Returns the family of a skeleton that has been read already. */
  Family family(Linked first) {
    return completed(Family.of(first));
  }

  private Family completed(Family family) {
    for (int i = 0; i < family.members.size(); i++) {
      Linked member = family.members.get(i);
      member.skeleton().links().forEach(link -> follow(link.skeletonFile(), member.file, family));
    }
    return family;
  }

  private void follow(String link, Resource from, Family family) {
    Resource file = find(link, from).orElse(null);
    if (file == null) {
      family.missing.add(link);
    } else if (family.members.stream()
        .noneMatch(known -> identity(known.file.path()).equals(identity(file.path())))) {
      Reading reading = reading(file);
      reading.findings.all().forEach(family.findings::add);
      family.watch.addAll(reading.watch);
      reading.asset.ifPresent(asset -> family.members.add(new Linked(link, file, asset)));
    }
  }

  private Reading reading(Resource file) {
    SoftReference<Reading> kept = readings.get(file);
    Reading reading = kept == null ? null : kept.get();
    if (reading == null) {
      var watch = new ChangeSet().watch(file.path());
      var findings = new Diagnostics();
      reading = new Reading(read(file, findings), findings, watch);
      readings.put(file, new SoftReference<>(reading));
    }
    return reading;
  }

  private Optional<Asset> read(Resource file, Diagnostics findings) {
    Place place = Place.of(file.toString());
    try {
      Optional<Asset> asset = Asset.read(file, project.options(), findings);
      if (asset.flatMap(Asset::mesh).isEmpty()) {
        return asset;
      }
      findings.error(FileCode.UNKNOWN_FORMAT, place, "it is linked as a skeleton, but is a mesh");
    } catch (IOException e) {
      findings.error(FileCode.CANNOT_READ, place, "cannot read it: " + IoReasons.of(e));
    }
    return Optional.empty();
  }

  /** Returns the files that link a skeleton on disk, each under its identity. */
  Map<Path, Resource> users(Path skeleton) throws IOException {
    return usesAround(skeleton).bySkeleton.getOrDefault(identity(skeleton), Map.of());
  }

  /** Returns the problems of the files that may link a skeleton, but cannot be read. */
  List<Diagnostic> unreadUsers(Path skeleton) throws IOException {
    return usesAround(skeleton).unread;
  }

  /** An output folder is no part of the project, so there the skeleton's neighbours are asked. */
  private synchronized Uses usesAround(Path skeleton) throws IOException {
    if (projectFiles == null) {
      projectFiles =
          project.resources().all().stream()
              .map(file -> identity(file.path()))
              .collect(Collectors.toSet());
    }
    if (projectFiles.contains(identity(skeleton))) {
      projectUses = projectUses == null ? usesIn(project) : projectUses;
      return projectUses;
    }
    Path folder = identity(skeleton.resolveSibling(""));
    Uses uses = usesByFolder.get(folder);
    if (uses == null) {
      Resources neighbours = Resources.open(List.of(skeleton), new Diagnostics());
      uses = usesIn(Project.of(neighbours, project.options()));
      usesByFolder.put(folder, uses);
    }
    return uses;
  }

  private static Uses usesIn(Project project) {
    References references = project.references();
    var bySkeleton = new HashMap<Path, Map<Path, Resource>>();
    for (Mention use : references.all(Mention.Kind.SKELETON)) {
      Resource user = references.fileOf(use);
      references
          .definitionOf(use)
          .map(found -> identity(references.fileOf(found).path()))
          .ifPresent(
              file ->
                  bySkeleton
                      .computeIfAbsent(file, unused -> new LinkedHashMap<>())
                      .put(identity(user.path()), user));
    }
    return new Uses(bySkeleton, references.unread(Mention.Kind.SKELETON));
  }
}
