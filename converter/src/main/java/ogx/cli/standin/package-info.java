/** Takes the command lines of Ogre's own tools, and translates them into library calls. */
@NullMarked
package ogx.cli.standin;

import org.jspecify.annotations.NullMarked;
