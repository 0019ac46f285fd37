/** Writes meshes as glTF and OBJ, for other tools to read. */
@NullMarked
package ogx.output;

import org.jspecify.annotations.NullMarked;
