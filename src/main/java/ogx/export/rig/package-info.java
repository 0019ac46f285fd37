/** Turns skins, moving nodes and blend weights into Ogre's bones and keys. */
@NullMarked
package ogx.export.rig;

import org.jspecify.annotations.NullMarked;
