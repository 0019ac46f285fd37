/** Merges two changed versions of a mesh, skeleton or script. Start at {@link ThreeWay}. */
@NullMarked
package ogx.merge;

import org.jspecify.annotations.NullMarked;
