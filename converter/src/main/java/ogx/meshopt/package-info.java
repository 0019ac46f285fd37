/**
 * Vertex cache order and levels of detail, through the native meshoptimizer library. Where that
 * cannot be loaded, each operation reports {@code meshopt-unavailable} and returns nothing.
 */
@NullMarked
package ogx.meshopt;

import org.jspecify.annotations.NullMarked;
