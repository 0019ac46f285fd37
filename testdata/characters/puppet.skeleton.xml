<skeleton>
  <bones>
    <bone id="0" name="hand">
      <position x="1" y="0" z="0"/>
      <rotation angle="0.3"><axis x="0" y="1" z="0"/></rotation>
    </bone>
    <bone id="1" name="leg">
      <position x="0" y="-1" z="0.2"/>
      <rotation angle="2"><axis x="1" y="0" z="0"/></rotation>
    </bone>
    <bone id="2" name="hips">
      <position x="0" y="1" z="0"/>
      <rotation angle="0"><axis x="1" y="0" z="0"/></rotation>
    </bone>
    <bone id="3" name="arm">
      <position x="0.5" y="1" z="0"/>
      <rotation angle="0.5"><axis x="0" y="0" z="1"/></rotation>
    </bone>
  </bones>
  <bonehierarchy>
    <boneparent bone="hand" parent="arm"/>
    <boneparent bone="leg" parent="hips"/>
    <boneparent bone="arm" parent="hips"/>
  </bonehierarchy>
  <animations>
    <animation name="Wave" length="1">
      <tracks>
        <track bone="hand">
          <keyframes>
            <keyframe time="0"/>
            <keyframe time="1"><rotate angle="1"><axis x="1" y="0" z="0"/></rotate></keyframe>
          </keyframes>
        </track>
        <track bone="leg">
          <keyframes>
            <keyframe time="0"/>
            <keyframe time="1"><rotate angle="1"><axis x="0" y="1" z="0"/></rotate></keyframe>
          </keyframes>
        </track>
        <track bone="arm">
          <keyframes>
            <keyframe time="0"/>
            <keyframe time="1"><rotate angle="1"><axis x="0" y="0" z="1"/></rotate></keyframe>
          </keyframes>
        </track>
      </tracks>
    </animation>
  </animations>
</skeleton>
