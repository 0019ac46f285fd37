/** How a project wants its text files laid out. */
@NullMarked
package ogx.project.style;

import org.jspecify.annotations.NullMarked;
