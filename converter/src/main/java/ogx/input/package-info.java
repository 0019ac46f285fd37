/** Offers the converter's scene readers to the core's exporter. */
@NullMarked
package ogx.input;

import org.jspecify.annotations.NullMarked;
