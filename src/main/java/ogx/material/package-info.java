/** Materials: a typed model, and reading and writing {@code .material} scripts. */
@NullMarked
package ogx.material;

import org.jspecify.annotations.NullMarked;
