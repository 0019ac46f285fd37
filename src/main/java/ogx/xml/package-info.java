/** Reads and writes {@code .mesh.xml} and {@code .skeleton.xml}. */
@NullMarked
package ogx.xml;

import org.jspecify.annotations.NullMarked;
