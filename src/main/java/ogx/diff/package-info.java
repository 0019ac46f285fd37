/** Compares meshes, skeletons and materials by what they mean, not by how they are stored. */
@NullMarked
package ogx.diff;

import org.jspecify.annotations.NullMarked;
