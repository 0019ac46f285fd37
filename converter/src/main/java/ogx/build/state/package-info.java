/** What a build remembers between runs, and how it sees that a file has changed. */
@NullMarked
package ogx.build.state;

import org.jspecify.annotations.NullMarked;
