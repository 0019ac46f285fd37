/** Matches the primitives and vertices of two surfaces, whatever their order and welding. */
@NullMarked
package ogx.diff.surface;

import org.jspecify.annotations.NullMarked;
