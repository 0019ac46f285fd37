/** A project's files as assets: what a mesh finds among them, and who names whom. */
@NullMarked
package ogx.project;

import org.jspecify.annotations.NullMarked;
