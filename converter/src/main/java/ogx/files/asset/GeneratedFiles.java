package ogx.files.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.io.GeneratedText;
import ogx.io.Names;
import ogx.material.MaterialScript;
import ogx.resource.ChangeSet;

/** Plans generated text. An old file that a person has edited is kept as {@code NAME~}. */
public final class GeneratedFiles {
  private GeneratedFiles() {}

  public static void planScript(MaterialScript script, Path file, ChangeSet changes)
      throws IOException {
    String text = script.toString();
    planText(
        script.isJson() ? GeneratedText.markJson(text) : GeneratedText.markScript(text),
        file,
        changes);
  }

  /** Takes a text that has its {@linkplain GeneratedText mark}. */
  public static void planText(String text, Path file, ChangeSet changes) throws IOException {
    changes.watch(file);
    if (Files.isRegularFile(file)
        && GeneratedText.isEdited(Names.decode(Files.readAllBytes(file)), text)) {
      changes.keepBackup(file, "it is not as an export left it");
    }
    changes.writeText(file, out -> out.write(Names.encode(text)));
  }
}
