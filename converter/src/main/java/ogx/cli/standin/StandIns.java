package ogx.cli.standin;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.Overwrites;
import ogx.io.IoReasons;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.WriteFailure;
import ogx.resource.ChangeSet;
import ogx.xml.XmlOptions;

/** The entry point of the launchers that stand in for Ogre's tools. */
public final class StandIns {
  /** What the tools return when they are run without arguments: -1, as a process sees it. */
  private static final int NO_ARGUMENTS = 255;

  private StandIns() {}

  /** Runs one command line of the tool of that name. */
  public static int run(String tool, String[] args, PrintStream out, PrintStream err) {
    Tool chosen =
        switch (tool) {
          case XmlConverter.NAME -> new XmlConverter();
          case MeshUpgrader.NAME -> new MeshUpgrader();
          case MeshTool.NAME -> new MeshTool();
          default -> null;
        };
    if (chosen == null) {
      String known = XmlConverter.NAME + ", " + MeshUpgrader.NAME + " and " + MeshTool.NAME;
      err.print("ogx: it stands in for " + known + ", not for `" + Names.printable(tool) + "`\n");
      return 2;
    }
    if (args.length == 0) {
      out.print(chosen.help());
      return NO_ARGUMENTS;
    }
    try {
      var flags = new Flags(args, chosen.switches(), chosen.valued());
      if (flags.has("-v")) {
        // blender2ogre matches NAME (MAJOR.MINOR.PATCH) SUFFIX, and chooses its flags by the
        // number.
        out.print(tool + " ogx (14.5.2) stand-in\n");
        return 0;
      } else if (flags.has("-h")) {
        out.print(chosen.help());
        return 1;
      }
      return convert(chosen, flags, Path.of(flags.text("-log").orElse(tool + ".log")), out, err);
    } catch (IllegalArgumentException e) {
      err.print(
          tool
              + ": "
              + Names.printable(String.valueOf(e.getMessage()))
              + "\nRun it without arguments for the options.\n");
      return 1;
    }
  }

  private static int convert(Tool tool, Flags flags, Path log, PrintStream out, PrintStream err) {
    Path source = flags.source();
    Path target = flags.destination().orElseGet(() -> tool.defaultTarget(source));
    if (Stream.of(source, target)
        .anyMatch(
            file -> file.toAbsolutePath().normalize().equals(log.toAbsolutePath().normalize()))) {
      throw new IllegalArgumentException("the log would replace " + log);
    }
    var diagnostics = new Diagnostics();
    try {
      var changes = new ChangeSet().watch(source);
      Optional<Asset> read = Asset.read(source, XmlOptions.defaults(), diagnostics);
      if (read.isPresent()) {
        Asset changed = tool.change(read.get(), flags, diagnostics);
        boolean asXml = tool.writesXml(read.get(), target);
        changes.addAll(changed.plan(target, asXml, XmlOptions.defaults(), diagnostics));
        if (asXml && !read.get().isXml()) {
          Overwrites.keepEditedXml(target, source, XmlOptions.defaults(), changes);
        }
        if (!diagnostics.hasErrors()) {
          changes.commit(diagnostics);
        }
      }
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    } catch (WriteFailure e) {
      diagnostics.error(
          FileCode.CANNOT_WRITE,
          Place.of(e.target()),
          "cannot write it: " + IoReasons.of(e.reason()));
    } catch (IOException e) {
      diagnostics.error(
          FileCode.CANNOT_READ,
          Place.of(source.toString()),
          "cannot read it: " + (Files.exists(source) ? e : "no such file"));
    }
    String findings = diagnostics.all().isEmpty() ? "" : diagnostics + "\n";
    String result = diagnostics.hasErrors() ? "" : Names.printable("wrote " + target) + "\n";
    err.print(findings);
    out.print(flags.has("-q") ? "" : result);
    try {
      Files.writeString(log, findings + result);
    } catch (IOException e) {
      // Ogre's tools do not fail for their log either.
      err.print(Names.printable(log + ": warning: the log cannot be written") + "\n");
    }
    return diagnostics.hasErrors() ? 1 : 0;
  }
}
