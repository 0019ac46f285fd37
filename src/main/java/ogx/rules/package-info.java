/** What the engine demands of a mesh or skeleton, checked alike for XML and binary files. */
@NullMarked
package ogx.rules;

import org.jspecify.annotations.NullMarked;
