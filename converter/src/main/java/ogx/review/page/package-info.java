/** Writes the self-contained page that shows models and their changes, on three.js. */
@NullMarked
package ogx.review.page;

import org.jspecify.annotations.NullMarked;
