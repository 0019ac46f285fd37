package ogx.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResourcesTest {
  @TempDir Path folder;
  private final Diagnostics diagnostics = new Diagnostics();

  private Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), bytes);
  }

  private void touch(String... names) throws IOException {
    for (String name : names) {
      write(name, name.getBytes(UTF_8));
    }
  }

  private Resources open(String name) throws IOException {
    return Resources.open(List.of(folder.resolve(name)), diagnostics);
  }

  private String shown(Resource file) {
    return folder.relativize(file.path()).toString();
  }

  private List<String> shown(List<Resource> files) {
    return files.stream().map(this::shown).toList();
  }

  private Resource at(String name) {
    return Resource.of(folder.resolve(name));
  }

  private String found(Resources resources, String name, String from) {
    return resources.find(name, at(from)).map(this::shown).orElse("nothing");
  }

  @Test
  void aFolderIsListedInOrderWithoutHiddenFiles() throws IOException {
    touch("b.mesh", "a/z.png", "a/.hidden", ".git/config", "a/b/c.png");

    assertEquals(List.of("a/b/c.png", "a/z.png", "b.mesh"), shown(open("").named()));
  }

  @Test
  void aLinkedFolderIsEnteredOnceAndUnderItsOwnNameIfItCanBe() throws IOException {
    touch("media/z/a.png", "outside/b.png");
    Files.createSymbolicLink(folder.resolve("media/alias"), Path.of("z"));
    Files.createSymbolicLink(folder.resolve("media/out"), Path.of("../outside"));
    Files.createSymbolicLink(folder.resolve("media/z/loop"), Path.of(".."));

    assertEquals(List.of("media/z/a.png", "media/out/b.png"), shown(open("media").named()));
  }

  @Test
  void theBestSpellingWinsAndThenTheNearestFile() throws IOException {
    touch("a/wood.png", "b/tex/wood.png", "b/deep/er/wood.png", "c/WOOD.png", "c/Oak.png");
    Resources all = open("");

    assertEquals("b/tex/wood.png", found(all, "wood.png", "b/x.material"));
    assertEquals("b/deep/er/wood.png", found(all, "wood.png", "b/deep/x.material"));
    assertEquals("a/wood.png", found(all, "wood.png", "c/x.material"));
    assertEquals("b/tex/wood.png", found(all, "tex/wood.png", "a/x.material"));
    assertEquals("c/Oak.png", found(all, "oak.PNG", "a/x.material"));
    assertEquals("c/Oak.png", found(all, "C:\\art\\Oak.png", "a/x.material"));
    assertEquals("nothing", found(all, "ash.png", "a/x.material"));
    assertFalse(at("c/Oak.png").isNamed("oak.png", false));
    assertFalse(at("c/Oak.png").isNamed("art/Oak.png", true));
  }

  @Test
  void xmlTakesTheXmlOfItsSkeletonAndABinaryTheBinary() throws IOException {
    touch("a/s.skeleton", "a/s.skeleton.xml", "b/s.skeleton.xml", "b/t.skeleton.xml");
    Resources all = open("");

    assertEquals(
        Optional.of(at("a/s.skeleton.xml")), all.findAsset("s.skeleton", at("a/m.mesh.xml")));
    assertEquals(Optional.of(at("a/s.skeleton")), all.findAsset("s.skeleton", at("b/m.mesh")));
    assertEquals(Optional.of(at("b/t.skeleton.xml")), all.findAsset("t.skeleton", at("a/m.mesh")));
  }

  @Test
  void aFileNamedAloneFindsItsNeighboursButNoNameLeadsOutToAnImage() throws IOException {
    touch("in/a.mesh", "in/a.png", "in/sub/b.png", "secret.png", "base.material");
    Resources one = open("in/a.mesh");

    assertEquals(List.of("in/a.mesh"), shown(one.named()));
    assertEquals("in/a.png", found(one, "a.png", "in/a.mesh"));
    assertEquals("nothing", found(one, "b.png", "in/a.mesh"));
    assertEquals("in/sub/b.png", found(one, "sub/b.png", "in/a.mesh"));
    assertEquals("nothing", found(one, "../secret.png", "in/a.mesh"));
    assertEquals("base.material", found(one, "../base.material", "in/a.mesh"));
  }

  @Test
  void aZipInAFolderIsLookedIntoAndOneThatIsNamedIsWorkedOn() throws IOException {
    write(
        "pack.zip",
        Zips.of(Map.of("in/a.png", "one", "../../up.png", "two", "__MACOSX/a.png", "")));

    assertEquals(List.of("pack.zip"), shown(open("").named()));
    assertEquals("pack.zip/in/a.png", found(open(""), "a.png", "x.material"));
    List<Resource> entries = open("pack.zip").named();
    assertEquals(List.of("pack.zip/in/a.png", "pack.zip/up.png"), shown(entries));
    assertEquals(Path.of("up.png"), entries.get(1).relative());
    assertEquals("two", new String(entries.get(1).readAllBytes(), UTF_8));
    assertEquals(Optional.empty(), entries.get(1).file());
  }

  @Test
  void aZipThatIsNotOnDiskIsLookedIntoAsWell() throws IOException {
    byte[] zip = Zips.of(Map.of("a.png", "one"));
    Resource file = Resource.of(Path.of("HEAD/pack.zip"), Path.of("pack.zip"), () -> zip);

    Resource entry = Resources.of(List.of(file)).find("a.png", file).orElseThrow();

    assertEquals("one", new String(entry.readAllBytes(), UTF_8));
  }

  @Test
  void aZipThatIsNotOnDiskIsNotUnpackedPastTheLimit() throws IOException {
    byte[] one = Zips.of(Map.of("a.png", "0".repeat(1 << 20)));
    // Its entry, without the directory that follows, 1,025 times.
    int length = new String(one, ISO_8859_1).lastIndexOf("PK\1\2");
    var zip = new ByteArrayOutputStream();
    IntStream.rangeClosed(0, 1024).forEach(unused -> zip.write(one, 0, length));
    Path name = Path.of("pack.zip");

    Resources all = Resources.of(List.of(Resource.of(name, name, zip::toByteArray)));

    assertTrue(all.unread().get(0).message().contains("over 1 GiB"), all.unread().toString());
  }

  @Test
  void aZipThatCannotBeReadIsKnownAndStopsNothing() throws IOException {
    touch("a.png", "broken.zip");
    write(
        "lfs.zip",
        "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n".getBytes(UTF_8));
    Resources all = open("");

    assertEquals("a.png", found(all, "a.png", "x.material"));
    assertEquals(2, all.unread().size());
    assertTrue(all.unread().get(1).message().contains("Git LFS pointer"), all.unread().toString());
    assertThrows(IOException.class, () -> open("broken.zip"));
  }

  @Test
  void aListOfResourcesIsReadAsOgreReadsItAndAGroupPrefersItsOwnFiles() throws IOException {
    touch("ui/a.png", "ui/x.material", "far/a.png", "far/deep/b.png", "ui/near/y.material");
    write("pack.zip", Zips.of(Map.of("c.png", "")));
    String list =
        "\uFEFF# media\r\n[Menu]\r\nFileSystem=ui\r\n\r\n@old\r\n[ Game ]\r\nFileSystem = ./far\r\n"
            + "filesystem:ui\\near\r\nZip\tpack.zip\r\nFileSystem=gone\r\nAPKZip=x";
    write("resources.cfg", list.getBytes(UTF_8));

    Resources all = open("resources.cfg");

    assertEquals(
        List.of("ui/a.png", "ui/x.material", "far/a.png", "ui/near/y.material", "pack.zip/c.png"),
        shown(all.named()));
    assertEquals("Menu", all.named().get(0).group());
    assertEquals(Optional.of(at("far/a.png")), all.find("a.png", all.named().get(3)));
    assertEquals(
        List.of(10, 11), diagnostics.all().stream().map(found -> found.place().line()).toList());
    assertEquals(1, all.unread().size());
  }

  @Test
  void aListInUtf16IsNamedAsSuch() throws IOException {
    write("resources.cfg", "FileSystem=.".getBytes(UTF_16));

    assertTrue(
        assertThrows(IOException.class, () -> open("resources.cfg"))
            .getMessage()
            .contains("UTF-16"));
  }

  @Test
  void aDamagedZipThatIsNotOnDiskDoesNotPassForAnEmptyOne() throws IOException {
    byte[] empty = Zips.of(Map.of());
    Path name = Path.of("pack.zip");

    assertEquals(0, Resources.of(List.of(Resource.of(name, name, () -> empty))).unread().size());
    assertEquals(
        1, Resources.of(List.of(Resource.of(name, name, () -> new byte[99]))).unread().size());
  }
}
