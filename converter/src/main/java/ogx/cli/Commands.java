package ogx.cli;

import java.util.List;

/** The table of commands. Only the chosen one is built, since picocli's reflection is slow. */
final class Commands {
  /** A command's name, and the line that the overview shows for it. */
  record Entry(String name, String summary) {}

  static final List<Entry> ALL =
      List.of(
          new Entry("export", "Export FBX, 3ds Max, OBJ, glTF and other scenes to Ogre"),
          new Entry("build", "Export what has changed in a project, as its ogx.toml says"),
          new Entry("init", "Write a first ogx.toml for a project"),
          new Entry(
              "convert", "Convert meshes and skeletons between XML and binary, or to glTF and OBJ"),
          new Entry("edit", "Edit a binary mesh or skeleton as XML in your editor"),
          new Entry("modify", "Scale, rename, merge, optimise and otherwise change a mesh"),
          new Entry("check", "Find mistakes in meshes, skeletons, scripts and their references"),
          new Entry("info", "Show what a mesh, skeleton or script holds"),
          new Entry("fmt", "Lay out scripts and XML in one style"),
          new Entry("refs", "List where a name is defined and used"),
          new Entry("unused", "List the materials, images and more that nothing names"),
          new Entry("rename", "Rename a material, texture, mesh or more, and every use of it"),
          new Entry("materials dedupe", "Merge repeated materials and rename clashing ones"),
          new Entry("diff", "Say what changed between two assets, folders or commits"),
          new Entry("merge", "Merge two changed versions of a mesh, skeleton or script"),
          new Entry("view", "Write a web page that shows a mesh in 3D"),
          new Entry("git-setup", "Make git diff, log and merge understand Ogre assets"));

  private Commands() {}

  // A switch, since a constructor reference in each entry would load every command at start-up.
  // So would the verifier, if its result had a narrower type than Object.
  static Subcommand create(Entry entry) {
    Object command =
        switch (entry.name()) {
          case "export" -> new ExportCommand();
          case "build" -> new BuildCommand();
          case "init" -> new InitCommand();
          case "convert" -> new ConvertCommand();
          case "edit" -> new EditCommand();
          case "modify" -> new ModifyCommand();
          case "check" -> new CheckCommand();
          case "info" -> new InfoCommand();
          case "fmt" -> new FmtCommand();
          case "refs" -> new RefsCommand();
          case "unused" -> new UnusedCommand();
          case "rename" -> new RenameCommand();
          case "materials dedupe" -> new MaterialsDedupeCommand();
          case "diff" -> new DiffCommand();
          case "merge" -> new MergeCommand();
          case "view" -> new ViewCommand();
          case "git-setup" -> new GitSetupCommand();
          default -> throw new IllegalArgumentException(entry.name());
        };
    return (Subcommand) command;
  }
}
