/** Writes mesh and skeleton XML straight to bytes. */
@NullMarked
package ogx.xml.write;

import org.jspecify.annotations.NullMarked;
