/** Prints a review as text, as JSON and as a comment for a pull request. */
@NullMarked
package ogx.review.print;

import org.jspecify.annotations.NullMarked;
