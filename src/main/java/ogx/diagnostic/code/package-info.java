/** Every diagnostic code, one enum for each area. */
@NullMarked
package ogx.diagnostic.code;

import org.jspecify.annotations.NullMarked;
