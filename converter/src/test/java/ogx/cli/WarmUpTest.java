package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  @Test
  void everyCommandRunsToItsEnd() throws IOException {
    // The typed XML is not laid out, the two meshes differ, and one lacks its material.
    assertEquals(List.of(0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0), WarmUp.rehearse());
  }
}
