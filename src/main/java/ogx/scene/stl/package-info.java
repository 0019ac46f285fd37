/** Reads STL files, as text or binary. */
@NullMarked
package ogx.scene.stl;

import org.jspecify.annotations.NullMarked;
