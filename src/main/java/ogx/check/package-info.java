/** Finds mistakes in meshes, skeletons and scripts, and in how they refer to each other. */
@NullMarked
package ogx.check;

import org.jspecify.annotations.NullMarked;
