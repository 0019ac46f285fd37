package ogx.input.assimp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlendContentsTest {
  @Test
  void aRigAndItsActionsAreFoundAmongTheBlocks(@TempDir Path folder) throws IOException {
    ByteBuffer file = ByteBuffer.allocate(12 + 4 * 28).order(ByteOrder.LITTLE_ENDIAN);
    file.put("BLENDER-v279".getBytes(UTF_8));
    for (String code : List.of("ME\0\0", "AR\0\0", "AC\0\0", "ENDB")) {
      // Each block's data looks like the code of shape keys.
      file.put(code.getBytes(UTF_8)).putInt(4).put(new byte[16]).put("KE\0\0".getBytes(UTF_8));
    }
    try (var zipped = new GZIPOutputStream(Files.newOutputStream(folder.resolve("b.blend")))) {
      zipped.write(file.array());
    }

    var lost = Set.of("armatures and skin weights", "animations");
    assertEquals(lost, BlendContents.unread(Files.write(folder.resolve("a.blend"), file.array())));
    assertEquals(lost, BlendContents.unread(folder.resolve("b.blend")));
  }
}
