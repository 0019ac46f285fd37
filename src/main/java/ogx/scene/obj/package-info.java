/** Reads Wavefront OBJ files and their MTL material libraries. */
@NullMarked
package ogx.scene.obj;

import org.jspecify.annotations.NullMarked;
