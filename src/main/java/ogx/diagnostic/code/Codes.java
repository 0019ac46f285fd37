package ogx.diagnostic.code;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import ogx.diagnostic.Code;

/** The list of all diagnostic codes. */
public final class Codes {
  private Codes() {}

  public static List<Code> all() {
    return Stream.<Code[]>of(
            FileCode.values(),
            MeshCode.values(),
            ScriptCode.values(),
            HlmsCode.values(),
            CheckCode.values(),
            FbxCode.values(),
            InterchangeCode.values(),
            SceneCode.values(),
            ExportCode.values(),
            RigCode.values(),
            BuildCode.values(),
            ModifyCode.values(),
            RefactorCode.values(),
            DiffCode.values(),
            MergeCode.values())
        .flatMap(Arrays::stream)
        .toList();
  }
}
