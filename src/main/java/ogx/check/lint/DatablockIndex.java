package ogx.check.lint;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import ogx.diagnostic.Place;
import ogx.io.FileNames;
import ogx.io.Nearest;
import ogx.io.Nearness;
import ogx.material.hlms.Datablock;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.ScriptFiles;
import ogx.resource.Mention;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** What the {@code .material.json} files of some resources define. It is thread-safe. */
final class DatablockIndex {
  private record Defined(Resource file, Datablock datablock) {}

  private final Charset charset;
  private final Map<Resource, HlmsFile> files = new HashMap<>();
  private final Map<String, Nearest<Defined>> byName = new TreeMap<>();
  private final Map<List<String>, Place> firsts = new HashMap<>();
  private final Set<String> usedTextures = new HashSet<>();

  /** Of two namesakes the later is at fault, so the files that are only looked up come first. */
  DatablockIndex(Resources resources, Charset charset) {
    this.charset = charset;
    Set<Resource> named = new HashSet<>(resources.named());
    var seen = new HashSet<Path>();
    var all = new HashMap<String, List<Defined>>();
    resources.all().stream()
        .filter(file -> ScriptFiles.isJson(file.name()))
        .filter(file -> file.file().map(path -> seen.add(Nearness.identity(path))).orElse(true))
        .sorted(Comparator.comparing(named::contains))
        .forEachOrdered(
            file ->
                HlmsFile.readIfSound(file, charset)
                    .ifPresent(json -> add(file, json, named.contains(file), all)));
    all.forEach(
        (name, namesakes) ->
            byName.put(
                name, new Nearest<>(namesakes, one -> one.file.path(), one -> one.file.group())));
  }

  private void add(Resource file, HlmsFile json, boolean named, Map<String, List<Defined>> all) {
    files.put(file, json);
    for (Datablock datablock : json.datablocks()) {
      all.computeIfAbsent(datablock.name(), unused -> new ArrayList<>())
          .add(new Defined(file, datablock));
      firsts.putIfAbsent(List.of(file.group(), datablock.name()), datablock.place());
    }
    json.mentions().stream()
        .filter(mention -> named && mention.kind() == Mention.Kind.TEXTURE)
        .forEach(mention -> usedTextures.add(FileNames.baseName(mention.name())));
  }

  /** Returns a file, which need not be among the resources, or throws why it cannot be read. */
  HlmsFile read(Resource file) throws IOException {
    HlmsFile known = files.get(file);
    return known != null ? known : HlmsFile.read(file, charset);
  }

  Set<String> names() {
    return byName.keySet();
  }

  /** Returns the datablock that a file means by a name, which of several is the nearest. */
  Optional<Datablock> find(String name, Resource from) {
    return Optional.ofNullable(byName.get(name))
        .map(namesakes -> namesakes.to(from.path(), from.group()).get(0).datablock);
  }

  /** Returns where the engine first meets a datablock's name. */
  Place first(Resource file, Datablock datablock) {
    return firsts.getOrDefault(List.of(file.group(), datablock.name()), datablock.place());
  }

  /** Returns whether a file that is being checked uses a texture of this name. */
  boolean usesTexture(String fileName) {
    return usedTextures.contains(fileName);
  }
}
