/** The chunks of Ogre's binary files, behind {@code ogx.binary}. */
@NullMarked
package ogx.chunk;

import org.jspecify.annotations.NullMarked;
