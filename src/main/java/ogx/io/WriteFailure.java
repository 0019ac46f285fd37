package ogx.io;

import java.io.IOException;
import java.nio.file.Path;

/** A failure to write, which names the target and not the temporary file. */
public final class WriteFailure extends IOException {
  private static final long serialVersionUID = 1;

  private final String target;
  private final IOException reason;

  public WriteFailure(Path target, IOException reason) {
    super("cannot write " + target, reason);
    this.target = target.toString();
    this.reason = reason;
  }

  public String target() {
    return target;
  }

  public IOException reason() {
    return reason;
  }
}
