<?xml version="1.0" encoding="UTF-8"?>
<skeleton xmlns:ogx="urn:ogx" blendmode="average">
  <bones>
    <bone id="0" name="bone0">
      <position x="0.2" y="1" z="-0"/>
      <rotation angle="0.39999998">
        <axis x="0.4472136" y="0.8944272" z="0"/>
      </rotation>
    </bone>
    <bone id="1" name="bone1">
      <position x="0.2" y="1" z="-0.1"/>
      <rotation angle="1.4">
        <axis x="0.40824828" y="0.81649655" z="0.40824828"/>
      </rotation>
      <scale x="1" y="1.5" z="2"/>
    </bone>
    <bone id="2" name="bone2">
      <position x="0.2" y="1" z="-0.2"/>
      <rotation angle="2.4" ogx:quaternion="0.3106797 0.6213594 0.6213594 0.36235777">
        <axis x="0.33333334" y="0.6666667" z="0.6666667"/>
      </rotation>
    </bone>
  </bones>
  <bonehierarchy>
    <boneparent bone="bone1" parent="bone0"/>
    <boneparent bone="bone2" parent="bone1"/>
  </bonehierarchy>
  <animations>
    <animation name="bend" length="1">
      <tracks>
        <track bone="bone0">
          <keyframes>
            <keyframe time="0">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
            <keyframe time="1">
              <translate x="0.3" y="-0.2" z="0"/>
              <rotate angle="0.7">
                <axis x="0" y="0.70710677" z="-0.70710677"/>
              </rotate>
              <scale x="1.2" y="1.2" z="1.2"/>
            </keyframe>
          </keyframes>
        </track>
        <track bone="bone1">
          <keyframes>
            <keyframe time="0">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
            <keyframe time="1">
              <translate x="0.3" y="-0.2" z="1"/>
              <rotate angle="0.70000005">
                <axis x="0.57735026" y="0.57735026" z="-0.57735026"/>
              </rotate>
              <scale x="1.2" y="1.2" z="1.2"/>
            </keyframe>
          </keyframes>
        </track>
        <track bone="bone2">
          <keyframes>
            <keyframe time="0">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
            <keyframe time="1">
              <translate x="0.3" y="-0.2" z="2"/>
              <rotate angle="0.7">
                <axis x="0.81649655" y="0.40824828" z="-0.40824828"/>
              </rotate>
              <scale x="1.2" y="1.2" z="1.2"/>
            </keyframe>
          </keyframes>
        </track>
      </tracks>
    </animation>
  </animations>
</skeleton>
