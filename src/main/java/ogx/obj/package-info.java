/** Reads Wavefront OBJ files and their MTL material libraries. */
@NullMarked
package ogx.obj;

import org.jspecify.annotations.NullMarked;
