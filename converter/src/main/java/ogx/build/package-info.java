/** Exports a project's scenes as its {@code ogx.toml} says, and redoes only what has changed. */
@NullMarked
package ogx.build;

import org.jspecify.annotations.NullMarked;
