package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.files.FileMerge;
import ogx.files.asset.AssetKind;
import ogx.files.asset.Overwrites;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.merge.Conflict;
import ogx.merge.MergeOptions;
import ogx.merge.MergeOptions.Preference;
import ogx.merge.Merged;
import ogx.merge.base.Sides;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.review.git.MergeCall;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    customSynopsis = "ogx merge [OPTIONS] BASE OURS THEIRS --out FILE",
    description =
        "Merge two changed versions of a mesh, skeleton or script. It exits with 0 if the merge is clean, 1 on conflicts, and 2 on trouble.",
    footer = {
      "  ogx merge old/ship.mesh ship.mesh theirs/ship.mesh --out ship.mesh",
      "  ogx merge base.material a.material b.material --out c.material --prefer theirs"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class MergeCommand extends Subcommand {
  private static final int CONFLICTS = 1;
  private static final int TROUBLE = 2;

  @Parameters(index = "0", paramLabel = "BASE", description = "The version that both began from.")
  Path base;

  @Parameters(index = "1", paramLabel = "OURS", description = "Our version, whose form is kept.")
  Path ours;

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  Path theirs;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Where the merge goes. It may be OURS.")
  Path out;

  @Option(
      names = "--prefer",
      paramLabel = "ours|theirs",
      description = "Settle each conflict for one side, and keep the rest of the merge.")
  @Nullable String prefer;

  @Option(
      names = {"-v", "--verbose"},
      description = "List the vertices behind each conflict.")
  boolean verbose;

  @Option(
      names = "--marker-size",
      paramLabel = "N",
      description = "The length of conflict markers in text. Default: 7.")
  int markerSize = MergeOptions.defaults().markerSize();

  @Mixin ForceOption force = new ForceOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  /** The file's path in the repository, since git hands its driver three temporary files. */
  @Option(names = "--git-driver", hidden = true)
  @Nullable String gitPath;

  @Override
  int troubleStatus() {
    return TROUBLE;
  }

  @Override
  int run(Console console) throws IOException {
    MergeOptions options = options(console);
    requireOurForm();
    var changes = new ChangeSet().watch(ours);
    var diagnostics = new Diagnostics();
    MergeCall call = gitPath == null ? null : new MergeCall(gitPath, base, ours, theirs);
    Sides<Resource> files =
        call != null ? call.versions() : new Sides<>(base, ours, theirs).map(Resource::of);
    Optional<Merged<byte[]>> merged =
        FileMerge.merge(
            files.base(), files.ours(), files.theirs(), options, encoding.xml(), diagnostics);
    Optional<byte[]> result = merged.map(Merged::value);
    if (result.isEmpty() && call != null) {
      result = call.mergeLines(markerSize, diagnostics);
    }
    if (result.isPresent()) {
      if (!force.given && !isVersion(out) && Files.isRegularFile(ours)) {
        Overwrites.refuseUnmerged(ours, result.get(), out, encoding.xml());
      }
      changes.write(out, call != null ? call.toStore(result.get()) : result.get());
    }
    boolean written = result.isPresent() && changes.commit(diagnostics);
    console.report(diagnostics);
    if (!written || merged.isEmpty()) {
      return TROUBLE;
    }
    console.out().print(report(merged.get(), options.preference()));
    return merged.get().isClean() ? OK : CONFLICTS;
  }

  private boolean isVersion(Path file) {
    return Stream.of(base, ours, theirs)
        .map(Nearness::identity)
        .anyMatch(Nearness.identity(file)::equals);
  }

  private MergeOptions options(Console console) {
    // Git passes none of its own options, such as -X theirs, to a driver.
    String side =
        prefer != null || gitPath == null ? prefer : console.environment().get("OGX_PREFER");
    if (side != null && !List.of("ours", "theirs").contains(side)) {
      throw usageError((prefer != null ? "--prefer" : "OGX_PREFER") + " takes ours or theirs");
    }
    try {
      return MergeOptions.defaults()
          .withPreference(
              side == null ? Preference.NEITHER : Preference.valueOf(side.toUpperCase(Locale.ROOT)))
          .withMarkerSize(markerSize);
    } catch (IllegalArgumentException e) {
      throw usageError("--marker-size: " + e.getMessage());
    }
  }

  private void requireOurForm() {
    Optional<AssetKind> ourKind = AssetKind.byName(ours.toString());
    Optional<AssetKind> outKind = AssetKind.byName(out.toString());
    if (ourKind.isPresent() && outKind.isPresent() && !ourKind.equals(outKind)) {
      throw usageError("the merge has the form of OURS, so end --out in " + ourKind.get().ending());
    }
  }

  private String report(Merged<?> merged, Preference preference) {
    String file = Names.printable(gitPath != null ? gitPath : out.toString());
    String verdict =
        merged.isClean() ? "settled for " + preference.name().toLowerCase(Locale.ROOT) : "conflict";
    var text = new StringBuilder();
    for (Conflict conflict : merged.conflicts()) {
      text.append(file).append(": ").append(verdict).append(": ").append(conflict).append('\n');
      for (String detail : verbose ? conflict.details() : List.<String>of()) {
        text.append("    ").append(Names.printable(detail)).append('\n');
      }
    }
    return text.toString();
  }
}
