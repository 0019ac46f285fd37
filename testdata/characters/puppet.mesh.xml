<mesh>
  <sharedgeometry vertexcount="5">
    <vertexbuffer positions="true">
      <vertex><position x="0" y="0" z="0.3"/></vertex>
      <vertex><position x="0" y="1" z="0.3"/></vertex>
      <vertex><position x="1" y="2" z="0.3"/></vertex>
      <vertex><position x="2" y="2" z="0.3"/></vertex>
      <vertex><position x="2" y="3" z="0.3"/></vertex>
    </vertexbuffer>
  </sharedgeometry>
  <submeshes>
    <submesh material="Felt" usesharedvertices="true">
      <faces count="1"><face v1="0" v2="2" v3="1"/></faces>
    </submesh>
    <submesh material="Felt" usesharedvertices="true">
      <faces count="1"><face v1="0" v2="3" v3="2"/></faces>
    </submesh>
    <submesh material="Felt" usesharedvertices="true">
      <faces count="1"><face v1="2" v2="3" v3="4"/></faces>
    </submesh>
  </submeshes>
  <skeletonlink name="puppet.skeleton"/>
  <boneassignments>
    <vertexboneassignment vertexindex="0" boneindex="1" weight="1"/>
    <vertexboneassignment vertexindex="1" boneindex="2" weight="1"/>
    <vertexboneassignment vertexindex="2" boneindex="3" weight="1"/>
    <vertexboneassignment vertexindex="3" boneindex="0" weight="1"/>
    <vertexboneassignment vertexindex="4" boneindex="0" weight="1"/>
  </boneassignments>
  <submeshnames>
    <submeshname name="Trousers" index="0"/>
    <submeshname name="Glove" index="2"/>
  </submeshnames>
  <poses>
    <pose target="mesh" name="Neutral"/>
    <pose target="mesh" name="Point"><poseoffset index="4" x="0" y="0.5" z="0"/></pose>
  </poses>
</mesh>
