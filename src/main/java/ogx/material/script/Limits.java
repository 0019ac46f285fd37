package ogx.material.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.LfsPointer;
import ogx.io.Names;
import ogx.io.Refusal;

/** The limits on a script, and what is left of its allowance for expansion. */
public final class Limits {
  static final int BYTES = 64 << 20;
  static final int WORDS = 4096;

  /** Of blocks, of imports within imports, and of variables within variables. */
  static final int DEPTH = 64;

  /** Statements, variables and words that inheritance and variables may produce in one script. */
  static final int EXPANSION = 10_000_000;

  /** What a copied block counts for, since it takes that much more memory than a property. */
  static final int BLOCK = 5;

  private long left = EXPANSION;

  Limits() {}

  /** Reads a script's text; a byte that the charset lacks is kept as {@link Names} does. */
  public static String read(Path script, Charset charset) throws IOException {
    try (InputStream in = Files.newInputStream(script)) {
      return read(script.toString(), in, charset);
    }
  }

  /** Reads a script that may have no file of its own, and leaves the stream open. */
  public static String read(String name, InputStream in, Charset charset) throws IOException {
    byte[] bytes = in.readNBytes(BYTES + 1);
    if (bytes.length > BYTES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          Place.of(name),
          "a script may have at most " + (BYTES >> 20) + " MiB");
    }
    LfsPointer.refuse(name, bytes);
    return Names.decode(bytes, charset);
  }

  static void requireDepth(int depth, String what, Token cause) {
    if (depth >= DEPTH) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          cause.place(),
          what + " are nested more than " + DEPTH + " deep");
    }
  }

  void spend(int amount, Token cause) {
    left -= amount;
    if (left < 0) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          cause.place(),
          "imports, inheritance and variables expand this script past "
              + EXPANSION
              + " statements and words");
    }
  }
}
