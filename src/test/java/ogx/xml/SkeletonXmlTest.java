package ogx.xml;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Keyframe;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkeletonXmlTest {
  private static final String ARM =
      """
      <skeleton>
        <bones>
          <bone id="0" name="upper"/>
          <bone id="1" name="lower"/>
        </bones>
        <bonehierarchy><boneparent bone="lower" parent="upper"/></bonehierarchy>
        <animations><animation name="wave" length="1"><tracks>
          <track bone="lower"><keyframes>
            <keyframe time="0"><rotate angle="3.1415927"><axis x="0" y="1" z="0"/></rotate><scale factor="2"/></keyframe>
          </keyframes></track>
        </tracks></animation></animations>
      </skeleton>
      """;

  @Test
  void aKeysAbsentPartsChangeNothing() {
    Keyframe key = Documents.read(ARM).skeleton().animations().get(0).tracks().get(0).keys().get(0);

    assertEquals(
        new Keyframe(
            0, Vec3.ZERO, new Quat(0, 1, 0, (float) Math.cos(3.1415927f / 2.0)), new Vec3(2, 2, 2)),
        key);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      id="1"              | id="2"               | 4 error bad-hierarchy
      id="1"              | id="256"             | 4 error too-many-bones
      parent="upper"      | parent="uper"        | 6 error unknown-bone
      parent="upper"      | parent="lower"       | 6 error bad-hierarchy
      </bones>            | <bone id="2" name="upper"/></bones> | 5 error duplicate-item
      </tracks>           | <track bone="lower"/></tracks>      | 11 error duplicate-item
      factor="2"          | x="2"                | 9 error missing-value
      <axis x="0" y="1" z="0"/> | <!-- -->       | 9 error missing-value
      y="1"               | y="2"                | 9 warning read-differently
      <skeleton>          | <skeleton blendmode="cumulate"> | 1 error bad-value
      """)
  void aMistakeIsReportedOnceAtItsLine(String right, String typed, String findings) {
    assertEquals(findings, Documents.read(ARM.replace(right, typed)).findings());
  }
}
