/** The script language: its syntax tree, its vocabulary, and how Ogre's compiler resolves it. */
@NullMarked
package ogx.material.script;

import org.jspecify.annotations.NullMarked;
