package ogx.build.state;

import java.util.List;
import java.util.Map;
import ogx.export.NameRegister;

/**
 * One export of a scene. It holds for as long as each input has the same answer, each claim gets
 * the same name, and each output has the same content.
 *
 * @param settings a digest of the release and the options
 * @param outputs the digest of each file, by its name in the output folder
 */
public record BuiltScene(
    String settings,
    Map<Input, String> inputs,
    List<NameRegister.Claim> claims,
    Map<String, String> outputs) {
  /** What an export may ask of the files. */
  public enum Question {
    /** What a file holds. */
    CONTENT,
    /** What all files of a folder hold. */
    FOLDER,
    /** Which entries of a folder have a name. */
    ENTRY,
    /** Which of the resources have a name. */
    RESOURCE,
    /** Which other files are the scene's clips or owners. */
    RELATIVES
  }

  /** A question about the file or folder with a key, or about a name, or both. */
  public record Input(Question question, String key, String name) {}
}
