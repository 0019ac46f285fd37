/** Takes a mesh apart by sets of vertices, so that whatever refers to a vertex moves with it. */
@NullMarked
package ogx.remap;

import org.jspecify.annotations.NullMarked;
