/** Turns the materials of a script into Ogre-Next's datablocks. */
@NullMarked
package ogx.transform.hlms;

import org.jspecify.annotations.NullMarked;
