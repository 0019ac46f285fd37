/** Reads and writes binary {@code .mesh} and {@code .skeleton} files. */
@NullMarked
package ogx.binary;

import org.jspecify.annotations.NullMarked;
