package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.diff.Diff;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.NumberedDraft;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.resource.ChangeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ogx edit}. */
@Command(
    description =
        "Open a mesh or skeleton as numbered XML in $VISUAL or $EDITOR, save it back in the same binary version, and print what changed.",
    footer = {"  ogx edit ship.mesh", "  EDITOR='code --wait' ogx edit ship.mesh"})
final class EditCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The mesh or skeleton, binary or XML.")
  Path file = Path.of("");

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Kinds.requireFile(file);
    var diagnostics = new Diagnostics();
    byte[] original = Files.readAllBytes(file);
    Optional<Asset> asset =
        Asset.read(Source.of(file.toString(), original), encoding.xml(), diagnostics);
    byte[] text = asset.isPresent() ? draftOf(original, asset.get()).open(diagnostics) : original;
    console.report(diagnostics);
    if (asset.isEmpty() || diagnostics.hasErrors()) {
      return BAD_INPUT;
    }
    Path folder = Files.createTempDirectory("ogx-edit-");
    Path draft =
        folder.resolve(
            file.getFileName() + (AssetKind.hasXmlEnding(file.toString()) ? "" : ".xml"));
    Files.write(draft, text);
    boolean done = new Session(console, asset.get(), original, draft, text).run();
    if (done || !Files.exists(draft) || Arrays.equals(text, Files.readAllBytes(draft))) {
      Files.deleteIfExists(draft);
      // An editor may have left a backup there; then the folder stays.
      folder.toFile().delete();
    } else {
      var kept = new Diagnostics();
      kept.error(
          ModifyCode.EDIT_NOT_SAVED,
          Place.of(file.toString()),
          "the file is unchanged, and your edit is kept in " + draft,
          "mend it there, and " + wayBack(draft, original, asset.get()));
      console.report(kept);
    }
    return done ? OK : BAD_INPUT;
  }

  private String wayBack(Path draft, byte[] original, Asset asset) {
    if (asset.isXml() && !draftOf(original, asset).lendsNumbers()) {
      return "copy it back";
    }
    return "run `ogx convert " + draft + " " + file + (asset.isXml() ? " --force`" : "`");
  }

  private NumberedDraft draftOf(byte[] original, Asset asset) {
    return new NumberedDraft(original, asset, encoding.xml());
  }

  private final class Session {
    final Console console;
    final Asset before;
    final byte[] original;
    final Path draft;
    final byte[] opened;

    Session(Console console, Asset before, byte[] original, Path draft, byte[] opened) {
      this.console = console;
      this.before = before;
      this.original = original;
      this.draft = draft;
      this.opened = opened;
    }

    /** Returns whether the draft is needed no longer. */
    boolean run() throws IOException {
      var answers = new BufferedReader(new InputStreamReader(console.in(), UTF_8));
      while (true) {
        var diagnostics = new Diagnostics();
        Optional<Boolean> saved =
            new Failures(console, debug)
                .guard(file.toString(), diagnostics, () -> editAndSave(diagnostics));
        console.report(diagnostics);
        if (saved.isEmpty() || saved.get()) {
          return saved.isPresent();
        }
        console.err().print("Open it again to mend that? [Y/n] ");
        console.err().flush();
        String answer = answers.readLine();
        if (answer == null || answer.strip().toLowerCase(Locale.ROOT).startsWith("n")) {
          console.err().print(answer == null ? "\n" : "");
          return false;
        }
      }
    }

    /** Returns false for a mistake in the draft, and throws for what editing cannot mend. */
    private boolean editAndSave(Diagnostics diagnostics) throws IOException {
      runEditor();
      byte[] edited = Files.readAllBytes(draft);
      if (Arrays.equals(edited, opened)) {
        return unchanged();
      }
      Optional<Asset> read =
          Asset.read(Source.of(draft.toString(), edited), encoding.xml(), diagnostics);
      if (read.isEmpty()) {
        return false;
      } else if (read.get().kind().isMesh() != before.kind().isMesh()) {
        diagnostics.error(
            FileCode.UNKNOWN_FORMAT,
            Place.of(draft.toString()),
            "a mesh and a skeleton cannot replace each other");
        return false;
      }
      Asset after = before.kind().isXml() ? read.get() : inSameVersion(read.get());
      var bytes = new ByteArrayOutputStream();
      if (before.kind().isXml()) {
        bytes.write(draftOf(original, before).close(edited, after, diagnostics));
      } else if (after.holdsSameAs(before)) {
        return unchanged();
      } else {
        after.write(bytes, false, encoding.xml(), diagnostics);
      }
      if (!diagnostics.hasErrors()) {
        save(bytes.toByteArray(), after, diagnostics);
      }
      return !diagnostics.hasErrors();
    }

    private void save(byte[] bytes, Asset after, Diagnostics diagnostics) throws IOException {
      if (!new ChangeSet().watch(file, original).write(file, bytes).commit(diagnostics)) {
        throw Refusal.alreadyReported();
      }
      // The old version may have dropped part of the edit, so the diff is of what was really saved.
      Asset saved =
          Asset.read(Source.of(file.toString(), bytes), encoding.xml(), new Diagnostics())
              .orElse(after);
      Diff diff =
          before.mesh().isPresent()
              ? Diff.of(before.mesh().get(), saved.mesh().orElseThrow())
              : Diff.of(before.skeleton().orElseThrow(), saved.skeleton().orElseThrow());
      console.out().print("wrote " + Names.printable(file.toString()) + "\n");
      diff.causes().forEach(change -> console.out().print("  " + change + "\n"));
    }

    private boolean unchanged() {
      console.out().print("unchanged " + Names.printable(file.toString()) + "\n");
      return true;
    }

    private Asset inSameVersion(Asset edited) {
      return before.mesh().isPresent()
          ? before.with(edited.mesh().orElseThrow().withStorage(before.mesh().get().storage()))
          : before.with(
              edited
                  .skeleton()
                  .orElseThrow()
                  .withStorage(before.skeleton().orElseThrow().storage()));
    }

    /**
     * As git does, lets the shell split the editor's command, and passes the file as an argument.
     */
    private void runEditor() throws IOException {
      boolean windows = File.separatorChar == '\\';
      String editor =
          Stream.of("VISUAL", "EDITOR")
              .map(name -> console.environment().getOrDefault(name, ""))
              .filter(value -> !value.isBlank())
              .findFirst()
              .orElse(windows ? "notepad" : "vi");
      var builder =
          new ProcessBuilder(
              windows
                  ? List.of("cmd", "/c", editor + " \"%OGX_DRAFT%\"")
                  : List.of("sh", "-c", editor + " \"$@\"", "sh", draft.toString()));
      builder.environment().put("OGX_DRAFT", draft.toString());
      int status = builder.inheritIO().start().onExit().join().exitValue();
      if (status != 0) {
        throw new Refusal(
            ModifyCode.EDIT_NOT_SAVED,
            Place.of(file.toString()),
            "the editor `" + editor + "` ended with status " + status,
            "VISUAL or EDITOR names the editor");
      }
    }
  }
}
