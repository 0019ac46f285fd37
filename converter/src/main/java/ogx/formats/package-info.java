/** Offers the converter's scene readers to the core's exporter. */
@NullMarked
package ogx.formats;

import org.jspecify.annotations.NullMarked;
