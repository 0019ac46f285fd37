package ogx.cli;

import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.image.Images;
import ogx.image.Pixels;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a project whose materials are Ogre-Next's. */
class JsonMaterialsTest {
  private static final String JSON =
      """
      {
        "samplers" : { "tiled" : { "u" : "wrap", "v" : "wrap" } },
        "pbs" : {
          "Wood" : { "diffuse" : { "texture" : "wood.png", "sampler" : "tiled" } },
          "Iron" : { "workflow" : "metallic", "metalness" : { "value" : 1 } },
          "Deck" : { "diffuse" : { "sampler" : "tiled", "uv" : 0, "texture" : "wood.png" } }
        }
      }
      """
          .replace("\n", "\r\n");

  @TempDir Path folder;
  private Media media;
  private Path json;
  private Path ship;

  @BeforeEach
  void writeTheProject() throws IOException {
    media = new Media(folder.resolve("media"));
    json = media.text("ship.material.json", JSON);
    ship = media.mesh("ship.mesh", triangles("Wood", "Deck"));
    image("wood.png", 0xFF804020);
  }

  private void image(String name, int pixel) throws IOException {
    Files.write(media.folder().resolve(name), Pixels.of(1, pixel).png());
  }

  private static void assertSays(String text, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(text.contains(phrase), phrase + " is not in:\n" + text);
    }
  }

  @Test
  void infoRefsAndUnusedKnowItsMaterialsAndImages() {
    assertSays(Cli.ok("info", json).out(), "3 materials", "diffuse wood.png", "metallic");
    assertSays(Cli.ok("info", "--json", json).out(), "\"sampler\":{\"u\":\"wrap\",\"v\":\"wrap\"}");
    assertSays(Cli.ok("refs", "wood.png", media.folder()).out(), "json:4:42", "json:6:73");
    String unused = Cli.run("unused", media.folder()).out();
    assertSays(unused, "material `Iron`");
    assertFalse(unused.contains("Wood") || unused.contains("wood.png"), unused);
  }

  @Test
  void renamingChangesTheNameAndNoOtherByte() throws IOException {
    Cli.ok("rename", "material", "Wood", "Old \"oak\"", media.folder(), "--write");
    Cli.ok("rename", "texture", "wood.png", "oak.png", media.folder(), "--write");

    assertEquals(
        JSON.replace("Wood", "Old \\\"oak\\\"").replace("wood.png", "oak.png"),
        media.read("ship.material.json"));
    assertSays(Cli.ok("info", ship).out(), "Old \"oak\"");
  }

  @Test
  void aFileThatIsNoJsonHoldsARenameBack() throws IOException {
    media.text("broken.material.json", "{\"pbs\": {,}}");

    Cli.Result result = Cli.run("rename", "material", "Wood", "Oak", media.folder(), "--write");

    assertSays(result.err(), "broken.material.json:1:", "held-back");
    assertEquals(JSON, media.read("ship.material.json"));
  }

  @Test
  void dedupeRemovesAnEqualMaterialWithItsComma() throws IOException {
    Cli.ok("materials", "dedupe", media.folder(), "--by-content", "--write");

    assertEquals(JSON.replaceFirst(",\r\n *\"Deck\".*", ""), media.read("ship.material.json"));
    assertFalse(Cli.ok("info", ship).out().contains("Deck"));
  }

  @Test
  void dedupeRenamesAClashAndDeletesAnEmptiedFile() throws IOException {
    media.text("x/a.material.json", "{\"pbs\": {\"Wood\": {}, \"Tin\": {}}}");
    media.mesh("x/a.mesh", triangles("Wood"));
    media.text("y/b.material.json", "{\"pbs\": {\"Tin\": {\"two_sided\": false}}}");

    Cli.ok("materials", "dedupe", media.folder(), "--write");

    assertEquals("{\"pbs\": {\"Wood_2\": {}, \"Tin\": {}}}", media.read("x/a.material.json"));
    assertSays(Cli.ok("info", media.folder().resolve("x/a.mesh")).out(), "Wood_2");
    assertFalse(Files.exists(media.folder().resolve("y/b.material.json")));
  }

  @Test
  void aScriptAndItsConversionAreNoClash() throws IOException {
    media.text("ship.material", Media.material("Wood", "diffuse 1 0 0"));
    var before = media.snapshot();

    assertEquals("", Cli.ok("materials", "dedupe", media.folder(), "--write").err());
    assertEquals(before, media.snapshot());
  }

  @Test
  void diffTracesASamplersChangeToItsMaterials() throws IOException {
    var after = new Media(folder.resolve("after"));
    Path changed =
        after.text(
            "ship.material.json",
            JSON.replace("\"u\" : \"wrap\"", "\"u\" : \"mirror\"")
                .replace("\"value\" : 1 }", "\"value\" : 1.0 }, \"roughness\": {\"value\": 0.3}"));

    Cli.Result result = Cli.run("diff", json, changed);

    assertEquals(1, result.status());
    assertSays(
        result.out(),
        "tiled: u wrap -> mirror (line 2)",
        "and so in 2 materials that use it",
        "Iron: roughness.value 1 -> 0.3 (line 5)");
  }

  @Test
  void layoutOrderAndDefaultsAreNoDifference() throws IOException {
    Path tidy = media.text("tidy.material.json", JSON.replace(" : ", ":").replace("\"uv\":0,", ""));

    assertEquals(0, Cli.run("diff", json, tidy).status());
  }

  @Test
  void aGlbGetsTheDatablocksMapsWithRoughnessAndMetalnessInOneImage() throws IOException {
    image("rough.png", 0xFF404040);
    image("metal.png", 0xFFC0C0C0);
    media.text(
        "ship.material.json",
        JSON.replace(
            "\"Deck\" : {",
            """
            "Deck" : { "workflow": "metallic", "roughness": {"texture": "rough.png"},
              "metalness": {"texture": "metal.png", "value": 0.5}, "two_sided": true,"""));
    Path glb = folder.resolve("ship.glb");
    Path back = folder.resolve("back");

    assertEquals("", Cli.ok("convert", ship, glb).err());
    Cli.ok("export", glb, "--out-dir", back, "--target", "ogre-next");

    assertSays(
        Files.readString(back.resolve("ship.material.json")).replaceAll("[\\s\"]", ""),
        "diffuse:{texture:wood.png,sampler:wrap}",
        "metalness:{texture:rough_packed_metalness.png,value:0.5}",
        "two_sided:true");
    assertEquals(0xFFC0C0C0, pixel(back.resolve("rough_packed_metalness.png")));
    assertEquals(0xFF404040, pixel(back.resolve("rough_packed_roughness.png")));
  }

  private static int pixel(Path image) throws IOException {
    return Images.decode("", Files.readAllBytes(image)).at(0, 0);
  }

  @Test
  void checkFindsWhatMakesTheEngineThrow() throws IOException {
    assertEquals("", Cli.ok("check", media.folder(), "--target", "ogre-next").err());
    media.text(
        "ship.material.json",
        JSON.replace("\"uv\" : 0", "\"uv\" : 1")
            .replace("\"Wood\" : {", "\"Wood\" : { \"normal\" : { \"texture\" : \"n.png\" },")
            .replace("\"Iron\"", "\"Wood\""));

    Cli.Result result = Cli.run("check", media.folder());

    assertEquals(1, result.status());
    assertSays(
        result.err(),
        "error: the material `Wood` has a normal map, but submesh 0 has no tangents",
        "error: the material `Deck` uses uv 1, but submesh 1 has only set 0",
        "json:4:41: error: the texture `n.png`",
        "json:5:5: error: the material `Wood` is already defined");
  }

  @Test
  void eachEngineIsToldOfMaterialsThatItCannotRead() throws IOException {
    media.text("old.material", Media.material("Rope", "diffuse 1 0 0"));
    media.mesh("rope.mesh", triangles("Rope"));

    assertEquals(0, Cli.run("check", media.folder()).status());
    assertSays(
        Cli.run("check", media.folder(), "--target", "ogre14").err(),
        "only a .material.json defines `Wood`");
    assertSays(
        Cli.run("check", media.folder(), "--target", "ogre-next").err(),
        "cannot draw the material `Rope`");
  }

  @Test
  void removingAUvSetThatAMapUsesIsNoticed() {
    Cli.Result result = Cli.run("modify", ship, "--in-place", "--remove-attribute", "uv0");

    assertSays(result.err(), "missing-uv-set", "`Wood` uses UV set 0, which is gone");
  }

  @Test
  void aFolderOfScriptsIsConvertedAndAnEditedResultIsKept() throws IOException {
    media.text("old/rope.material", Media.material("Rope", "fog_override true; depth_write off"));
    var next = new Media(folder.resolve("next"));
    Object[] convert = {"convert", media.folder(), "--to", "json", "--out-dir", next.folder()};

    assertSays(
        Cli.ok(convert).err(), "rope.material:4:1", "`fog_override true` has no counterpart");
    String written = next.read("old/rope.material.json");
    Cli.ok(convert);
    assertEquals(1, next.snapshot().size());
    next.text("old/rope.material.json", written.replace("false", "true"));
    Cli.ok(convert);

    assertEquals(written, next.read("old/rope.material.json"));
    assertEquals(written.replace("false", "true"), next.read("old/rope.material.json~"));
  }

  @Test
  void aScriptBecomesNothingButJson() throws IOException {
    Path script = media.text("rope.material", Media.material("Rope", ""));

    assertSays(Cli.run("convert", script, ship).err(), "only a .material script becomes");
    assertSays(Cli.run("convert", json, script).err(), "only a .material script becomes");
    Cli.ok("convert", script);
    assertSays(media.read("rope.material.json"), "\"Rope\"");
  }
}
