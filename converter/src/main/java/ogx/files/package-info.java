/** Reads and writes asset files of any kind in one call. */
@NullMarked
package ogx.files;

import org.jspecify.annotations.NullMarked;
