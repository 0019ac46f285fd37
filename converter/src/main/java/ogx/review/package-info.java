/** Compares files, folders, zips and commits, and finds what the change breaks. */
@NullMarked
package ogx.review;

import org.jspecify.annotations.NullMarked;
