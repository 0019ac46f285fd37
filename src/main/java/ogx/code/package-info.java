/** Every diagnostic code, one enum for each area. */
@NullMarked
package ogx.code;

import org.jspecify.annotations.NullMarked;
