package ogx.refactor.edit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetName;
import ogx.io.Names;
import ogx.io.Source;
import ogx.io.SourcePlaces.Slot;
import ogx.io.SourcePlaces.StoredName;
import ogx.resource.Mention;
import ogx.xml.XmlOptions;
import ogx.xml.markup.XmlPatch;

/** Changes names in the bytes of a mesh or skeleton, without writing the rest of it anew. */
final class AssetPatch {
  private static final int LENGTH_FIELD = 2;

  private AssetPatch() {}

  /** Returns the file with new names, or nothing unless it reads back with just those changes. */
  static Optional<byte[]> apply(
      String file, byte[] bytes, Map<Mention, String> newNames, XmlOptions options)
      throws IOException {
    Optional<Asset> asset = Asset.read(Source.of(file, bytes), options, new Diagnostics());
    if (asset.isEmpty()) {
      return Optional.empty();
    }
    List<AssetName> names = AssetName.in(asset.get());
    var changes = new HashMap<AssetName, String>();
    for (AssetName name : names) {
      Optional.ofNullable(newNames.get(name.mention())).ifPresent(to -> changes.put(name, to));
    }
    byte[] patched =
        asset.get().kind().isXml() ? xml(bytes, changes) : binary(bytes, asset.get(), changes);
    List<String> expected =
        names.stream().map(name -> changes.getOrDefault(name, name.name())).toList();
    return Asset.read(Source.of(file, patched), options, new Diagnostics())
        .map(read -> AssetName.in(read).stream().map(AssetName::name).toList())
        .filter(expected::equals)
        .map(unused -> patched);
  }

  private static byte[] xml(byte[] bytes, Map<AssetName, String> changes) {
    var bySlot = new EnumMap<Slot, Map<Integer, String>>(Slot.class);
    changes.forEach(
        (name, to) ->
            bySlot.computeIfAbsent(name.slot(), unused -> new HashMap<>()).put(name.index(), to));
    byte[] patched = bytes;
    for (Map.Entry<Slot, Map<Integer, String>> slot : bySlot.entrySet()) {
      Map<Integer, String> values = slot.getValue();
      patched =
          switch (slot.getKey()) {
            case MATERIAL -> XmlPatch.set(patched, "submesh", "material", values);
            case ALIASED_TEXTURE -> XmlPatch.set(patched, "texture", "name", values);
            case SKELETON -> XmlPatch.set(patched, "skeletonlink", "name", values);
            case LEVEL -> XmlPatch.set(patched, "lodmanual", "meshname", values);
            case LENDER -> XmlPatch.set(patched, "animationlink", "skeletonName", values);
          };
    }
    return patched;
  }

  /** Lengths change by the difference alone, so a file's wrong ones stay as wrong as they were. */
  private static byte[] binary(byte[] bytes, Asset asset, Map<AssetName, String> changes) {
    // The first two bytes are the number 0x1000.
    ByteOrder order = bytes[0] == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    ByteBuffer fields = ByteBuffer.wrap(bytes.clone()).order(order);
    var byOffset = new TreeMap<Integer, Map.Entry<AssetName, String>>();
    for (Map.Entry<AssetName, String> change : changes.entrySet()) {
      AssetName name = change.getKey();
      StoredName stored = asset.places().names(name.slot()).get(name.index());
      int growth = Names.encode(change.getValue()).length - Names.encode(name.name()).length;
      for (int chunk : stored.chunks()) {
        fields.putInt(chunk + LENGTH_FIELD, fields.getInt(chunk + LENGTH_FIELD) + growth);
      }
      byOffset.put(stored.offset(), change);
    }
    var out = new ByteArrayOutputStream(bytes.length);
    int copied = 0;
    for (Map.Entry<Integer, Map.Entry<AssetName, String>> change : byOffset.entrySet()) {
      out.write(fields.array(), copied, change.getKey() - copied);
      out.writeBytes(Names.encode(change.getValue().getValue()));
      copied = change.getKey() + Names.encode(change.getValue().getKey().name()).length;
    }
    out.write(fields.array(), copied, bytes.length - copied);
    return out.toByteArray();
  }
}
