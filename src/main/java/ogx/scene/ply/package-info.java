/** Reads PLY files, as text or binary. */
@NullMarked
package ogx.scene.ply;

import org.jspecify.annotations.NullMarked;
