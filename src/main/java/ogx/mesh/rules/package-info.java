/** What the engine demands of a mesh or skeleton, checked alike for XML and binary files. */
@NullMarked
package ogx.mesh.rules;

import org.jspecify.annotations.NullMarked;
