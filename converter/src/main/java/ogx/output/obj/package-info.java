/** Writes a mesh as Wavefront OBJ and MTL. */
@NullMarked
package ogx.output.obj;

import org.jspecify.annotations.NullMarked;
