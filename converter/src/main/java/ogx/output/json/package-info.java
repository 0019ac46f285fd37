/** Prints JSON the same way everywhere. */
@NullMarked
package ogx.output.json;

import org.jspecify.annotations.NullMarked;
