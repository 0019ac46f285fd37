/** Writes the self-contained page that shows models and their changes, on three.js. */
@NullMarked
package ogx.viewer;

import org.jspecify.annotations.NullMarked;
