package ogx.scene.max;

import java.util.function.Consumer;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.scene.TextCursor;
import org.joml.Vector3d;

/** The grammar of ASE: {@code *KEY values}, some followed by a block of more in braces. */
final class AseBlocks {
  private static final int MAX_DEPTH = 100;

  final TextCursor words;
  private int depth;

  AseBlocks(TextCursor words) {
    this.words = words;
  }

  /** Hands over each key at the top level, without its star. What is left unread is skipped. */
  void file(Consumer<String> reader) {
    while (keys(reader)) {
      words.take('}');
    }
  }

  /** Hands over each key of the block that follows the present key's values. */
  void block(Consumer<String> reader) {
    while (words.peek() != '{') {
      if (words.atEndOfFile() || words.peek() == '*' || words.peek() == '}') {
        throw words.expected("`{`");
      }
      skipValue();
    }
    int opened = words.line();
    words.take('{');
    if (++depth > MAX_DEPTH) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED, words.place(), "blocks nest more than " + MAX_DEPTH + " deep");
    }
    if (!keys(reader)) {
      throw new Refusal(
          FileCode.TRUNCATED,
          words.place().atLine(opened, 0),
          "the file ends inside the block that opens here");
    }
    words.take('}');
    depth--;
  }

  /** Returns whether it stopped at a closing brace, and not at the end of the file. */
  private boolean keys(Consumer<String> reader) {
    for (int c; (c = words.peek()) != '}'; ) {
      if (words.atEndOfFile()) {
        return false;
      } else if (words.take('*')) {
        reader.accept(words.word());
      } else if (c == '{') {
        block(key -> {});
      } else {
        skipValue();
      }
    }
    return true;
  }

  private void skipValue() {
    if (words.peek() == TextCursor.END) {
      words.nextLine();
    } else {
      words.quoted();
    }
  }

  Vector3d vector() {
    return new Vector3d(words.number(), words.number(), words.number());
  }
}
