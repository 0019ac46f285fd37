/** Reads the tables of {@code ogx.toml}, and says where each mistake is. */
@NullMarked
package ogx.project.toml;

import org.jspecify.annotations.NullMarked;
