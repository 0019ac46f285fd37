package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionTest {
  @TempDir Path folder;

  @Test
  void bashCompletesCommandsAndTheirOptions() throws Exception {
    Files.writeString(folder.resolve("ogx.bash"), Completion.script());

    assertEquals("export", complete("exp"));
    assertEquals("dedupe", complete("materials de"));
    assertEquals("--out-dir", complete("convert --out"));
  }

  private String complete(String typed) throws Exception {
    String script =
        ". ./ogx.bash; COMP_LINE=\"ogx $1\"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_ogx; echo \"${COMPREPLY[@]}\"";
    return Programs.run(folder, Programs.require("bash"), "-c", script, "bash", typed).out().trim();
  }
}
