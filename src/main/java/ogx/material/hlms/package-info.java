/** Ogre-Next's {@code .material.json} files, whose materials it calls HLMS datablocks. */
@NullMarked
package ogx.material.hlms;

import org.jspecify.annotations.NullMarked;
