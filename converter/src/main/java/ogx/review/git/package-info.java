/** Reads the trees of git and the objects of Git LFS, and serves as the diff driver. */
@NullMarked
package ogx.review.git;

import org.jspecify.annotations.NullMarked;
