/** Keeps the names of the materials of one resource group apart. */
@NullMarked
package ogx.material.naming;

import org.jspecify.annotations.NullMarked;
