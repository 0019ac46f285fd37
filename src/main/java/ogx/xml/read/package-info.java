/**
 * Reads mesh and skeleton XML. JAXB binds a document's outline; its bulk goes row by row into
 * {@link ogx.xml.read.RowTable}s, and never exists as objects.
 */
@NullMarked
package ogx.xml.read;

import org.jspecify.annotations.NullMarked;
