/** The vectors and rotations that the models hold. */
@NullMarked
package ogx.math;

import org.jspecify.annotations.NullMarked;
