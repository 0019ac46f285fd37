/** The skeleton model: bones and their animations, as immutable values. */
@NullMarked
package ogx.skeleton;

import org.jspecify.annotations.NullMarked;
