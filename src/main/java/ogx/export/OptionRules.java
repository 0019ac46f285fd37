package ogx.export;

import java.util.List;
import ogx.export.ExportOptions.Tangents;
import ogx.material.Target;

/** Which export options go together. */
final class OptionRules {
  private OptionRules() {}

  /** Throws if the options contradict one another. */
  static void check(ExportOptions options) {
    LevelOptions level = options.level();
    require(
        options.perNode()
            || !(level.nodeAnimation()
                || level.joinedCharacters()
                || level.instanced()
                || level.staticGeometry().isPresent()),
        "node animation, joined characters, static geometry and instancing all need a mesh per node");
    require(!options.isStatic() || !level.nodeAnimation(), "a static export has no node animation");
    require(
        options.target() != Target.JME || (options.output().xml() && !level.nodeAnimation()),
        "jMonkeyEngine loads meshes only from XML, and loads no node animation");
    require(
        !options.isStatic() || options.rig().equals(RigOptions.defaults()),
        "a static export has no skeleton or animation, so it takes no option for them");
    require(
        !(options.binormals() && options.qtangents()),
        "qtangents replace binormals, so choose one of the two");
    require(
        options.tangents() != Tangents.NEVER
            || !(options.binormals() || options.qtangents() || options.regenerateTangents()),
        "binormals, qtangents and regenerated tangents all need tangents");
    require(
        !options.qtangents()
            || List.of(Target.DEFAULT, Target.OGRE_14, Target.OGRE_NEXT).contains(options.target()),
        "the target " + options.target() + " has no vertex type for qtangents");
  }

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
