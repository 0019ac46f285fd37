package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.export.Exporter;
import ogx.export.RigOptions;
import ogx.files.AssetFiles;
import ogx.io.Refusal;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code ogx export} that are {@link RigOptions}. */
final class RigFlags {
  private static final Pattern CUT = Pattern.compile("([^=]+)=(?:(.+):)?(-?\\d{1,9})-(-?\\d{1,9})");

  @Option(
      names = "--animations",
      paramLabel = "FILE|DIR",
      description =
          "Add the takes of this file, or of those in this folder, by the names of their bones. Repeatable.")
  List<Path> animations = new ArrayList<>();

  @Option(
      names = "--skeleton",
      paramLabel = "FILE",
      description =
          "Bind to this skeleton, with its bone numbers and bind pose, instead of writing one.")
  @Nullable Path skeleton;

  @Option(
      names = "--clip",
      paramLabel = "NAME=[TAKE:]FIRST-LAST",
      description = "Cut an animation from a take, between two frames. Repeatable.")
  List<String> cuts = new ArrayList<>();

  @Option(
      names = "--rename-animation",
      paramLabel = "OLD=NEW",
      description = "Rename an animation. Repeatable.")
  Map<String, String> renames = new LinkedHashMap<>();

  @Option(
      names = "--drop-animation-prefix",
      description = "Name a take such as Rig|Walk just Walk.")
  boolean dropsPrefix;

  @Option(
      names = "--root-motion",
      paramLabel = "MODE",
      description = "What to do with the root's horizontal travel: keep or remove. Default: keep.")
  RigOptions.RootMotion rootMotion = RigOptions.RootMotion.KEEP;

  @Option(
      names = "--attachments",
      description =
          "Write each object that is only parented to a bone as its own mesh, in that bone's space.")
  boolean attachments;

  /** Gives the path by which a scene's reader can open one of some files. */
  @FunctionalInterface
  interface OnDisk {
    Path onDisk(Resource file, Resources resources) throws IOException;
  }

  /** Throws {@link IllegalArgumentException} for a value that means nothing. */
  RigOptions toOptions(Console console, OnDisk disk) throws IOException {
    if (renames.containsValue("")) {
      throw new IllegalArgumentException("--rename-animation needs a new name after the =");
    }
    RigOptions options =
        RigOptions.defaults()
            .withCuts(cuts.stream().map(RigFlags::cut).toList())
            .withRenames(renames)
            .withDropsPrefix(dropsPrefix)
            .withRootMotion(rootMotion)
            .withAttachments(attachments);
    var diagnostics = new Diagnostics();
    try {
      if (!animations.isEmpty()) {
        Resources found = Resources.open(animations, diagnostics);
        var files = new ArrayList<Path>();
        for (Resource file : Kinds.pick(found, animations, Exporter::isScene, "scene files")) {
          files.add(disk.onDisk(file, found));
        }
        options = options.withAnimationFiles(files);
      }
      if (skeleton != null) {
        Kinds.requireFile(skeleton);
        Optional<Skeleton> read = AssetFiles.readSkeleton(skeleton, diagnostics);
        options = options.withSkeleton(skeleton, read.orElseThrow(Refusal::alreadyReported));
      }
      return options;
    } finally {
      console.report(diagnostics);
    }
  }

  private static RigOptions.Cut cut(String text) {
    Matcher parts = CUT.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "--clip takes NAME=FIRST-LAST, as in walk=10-40, not `" + text + "`");
    }
    return new RigOptions.Cut(
        parts.group(1),
        parts.group(2) == null ? "" : parts.group(2),
        Integer.parseInt(parts.group(3)),
        Integer.parseInt(parts.group(4)));
  }
}
