/** Merges meshes, through the vertices that the diff's matcher pairs. */
@NullMarked
package ogx.merge.mesh;

import org.jspecify.annotations.NullMarked;
