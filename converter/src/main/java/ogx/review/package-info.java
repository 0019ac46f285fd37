/** Compares files, folders and commits, and prints the result for people, programs and git. */
@NullMarked
package ogx.review;

import org.jspecify.annotations.NullMarked;
