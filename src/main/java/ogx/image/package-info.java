/** Recognises, decodes, changes and encodes images. */
@NullMarked
package ogx.image;

import org.jspecify.annotations.NullMarked;
