/** Writes a mesh as binary glTF 2.0. */
@NullMarked
package ogx.output.glb;

import org.jspecify.annotations.NullMarked;
