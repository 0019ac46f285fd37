/** The mesh model: immutable values that keep all that a file stored. */
@NullMarked
package ogx.mesh;

import org.jspecify.annotations.NullMarked;
