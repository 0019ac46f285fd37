package ogx.cli;

import java.util.List;

/** The table of commands. Only the chosen one is built, since picocli's reflection is slow. */
final class Commands {
  /** A command's name, and the line that the overview shows for it. */
  record Entry(String name, String summary) {}

  static final List<Entry> ALL =
      List.of(
          new Entry("export", "Export FBX, 3ds Max, OBJ, glTF and other scenes to Ogre"),
          new Entry(
              "convert", "Convert meshes and skeletons between XML and binary, or to glTF and OBJ"),
          new Entry("edit", "Edit a binary mesh or skeleton as XML in your editor"),
          new Entry("modify", "Scale, rename, merge, optimise and otherwise change a mesh"),
          new Entry("check", "Find mistakes in meshes, skeletons, scripts and their references"),
          new Entry("info", "Show what a mesh, skeleton or script holds"),
          new Entry("fmt", "Lay out scripts and XML in one style"),
          new Entry("materials dedupe", "Merge repeated materials and rename clashing ones"),
          new Entry("diff", "Say what changed between two assets, folders or commits"),
          new Entry("view", "Write a web page that shows a mesh in 3D"),
          new Entry("git-setup", "Make git diff, log and show understand Ogre assets"));

  private Commands() {}

  /** Builds the command that {@code git-setup} names from the class {@code GitSetupCommand}. */
  static Subcommand create(Entry entry) {
    var name = new StringBuilder("ogx.cli.");
    for (String word : entry.name().replace('-', ' ').split(" ", -1)) {
      name.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
    }
    try {
      return Class.forName(name + "Command")
          .asSubclass(Subcommand.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the command " + entry.name() + " is missing from this build", e);
    }
  }
}
