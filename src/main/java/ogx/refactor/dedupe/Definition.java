package ogx.refactor.dedupe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.material.Statement;
import ogx.material.script.ScriptNode;
import ogx.material.script.Token;

/** One {@code material} block, and what is to become of it. */
final class Definition {
  final Path script;
  final ScriptNode node;
  final String name;

  /** What it means to Ogre, without its name. */
  final Statement content;

  /** The bases and imports that name it. */
  final List<Token> heirs = new ArrayList<>();

  /**
   * Whether it must keep its name and place, since a script that cannot be changed depends on it.
   */
  boolean frozen;

  /** The definition that stands for it afterwards, which may be itself. */
  Definition survivor = this;

  String newName;

  Definition(Path script, ScriptNode node, Statement content) {
    this.script = script;
    this.node = node;
    this.name = node.name();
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

  Token nameToken() {
    return node.values().get(0);
  }
}
