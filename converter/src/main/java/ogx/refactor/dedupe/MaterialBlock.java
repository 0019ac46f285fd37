package ogx.refactor.dedupe;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Place;
import ogx.material.Statement;
import ogx.material.script.ScriptNode;
import ogx.material.script.Token;
import ogx.resource.Mention;
import ogx.resource.Resource;
import org.jspecify.annotations.Nullable;

/** One {@code material} block or datablock, and what is to become of it. */
final class MaterialBlock {
  /**
   * What a material means to Ogre, without its name.
   *
   * @param images a digest of each image that it finds under a name that several files have
   */
  record Content(Statement statements, List<String> images) {}

  final Resource script;
  final Mention definition;

  /** Null in a {@code .material.json}. */
  final @Nullable ScriptNode node;

  final String name;
  final Content content;

  /** The bases and imports that name it. */
  final List<Token> heirs = new ArrayList<>();

  /** Whether it must stay as it is, since its script or that of an heir has errors. */
  boolean frozen;

  /** Whether it or something that means it is in a file that cannot be changed, such as a zip. */
  boolean pinned;

  /** The block that stands for it afterwards, which may be itself. */
  MaterialBlock survivor = this;

  String newName;

  MaterialBlock(Resource script, Mention definition, @Nullable ScriptNode node, Content content) {
    this.script = script;
    this.node = node;
    this.definition = definition;
    this.name = definition.name();
    this.content = content;
    this.newName = name;
  }

  boolean survives() {
    return survivor.equals(this);
  }

  /** Returns the name under which its content is found afterwards. */
  String finalName() {
    return survives() ? newName : survivor.finalName();
  }

  /** A script and a {@code .material.json} are for different engines, so they do not clash. */
  boolean isJson() {
    return node == null;
  }

  Place place() {
    return definition.place();
  }
}
