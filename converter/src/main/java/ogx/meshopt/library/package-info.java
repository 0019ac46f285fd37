/** Loads the native meshoptimizer library, and decodes what it compressed. */
@NullMarked
package ogx.meshopt.library;

import org.jspecify.annotations.NullMarked;
