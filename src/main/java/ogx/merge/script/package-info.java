/** Presents Ogre's scripts as the tree that text is merged by. */
@NullMarked
package ogx.merge.script;

import org.jspecify.annotations.NullMarked;
