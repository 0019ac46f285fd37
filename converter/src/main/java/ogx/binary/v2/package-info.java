/**
 * Turns a submesh into the buffers of Ogre-Next's v2 format and back. The chunks that hold them are
 * in {@link ogx.binary.chunk}.
 */
@NullMarked
package ogx.binary.v2;

import org.jspecify.annotations.NullMarked;
