/** The chunks of Ogre's binary files, behind {@code ogx.binary}. */
@NullMarked
package ogx.binary.chunk;

import org.jspecify.annotations.NullMarked;
