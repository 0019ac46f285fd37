<?xml version="1.0" encoding="UTF-8"?>
<mesh xmlns:ogx="urn:ogx" ogx:name-escapes="true">
  <submeshes>
    <submesh material="Caf\xE9" usesharedvertices="false" use32bitindexes="false" operationtype="triangle_list">
      <faces count="12">
        <face v1="0" v2="1" v3="2"/>
        <face v1="0" v2="2" v3="3"/>
        <face v1="4" v2="5" v3="6"/>
        <face v1="4" v2="6" v3="7"/>
        <face v1="8" v2="9" v3="10"/>
        <face v1="8" v2="10" v3="11"/>
        <face v1="12" v2="13" v3="14"/>
        <face v1="12" v2="14" v3="15"/>
        <face v1="16" v2="17" v3="18"/>
        <face v1="16" v2="18" v3="19"/>
        <face v1="20" v2="21" v3="22"/>
        <face v1="20" v2="22" v3="23"/>
      </faces>
      <geometry vertexcount="24">
        <vertexbuffer positions="true" normals="true" texture_coords="1" texture_coord_dimensions_0="float2">
          <vertex>
            <position x="-0.5" y="-0.5" z="0.5"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="-0.5" z="0.5"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="1" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="0.5" z="0.5"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="0.5" z="0.5"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="0.5" y="-0.5" z="0.5"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="0" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="-0.5" z="-0.5"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="0.5" z="-0.5"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="0.5" y="0.5" z="0.5"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="0.5" y="-0.5" z="-0.5"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0" v="1"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="-0.5" z="-0.5"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="1" v="1"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="0.5" z="-0.5"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="0.5" y="0.5" z="-0.5"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="-0.5" z="-0.5"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="1"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="-0.5" z="0.5"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="1" v="1"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="0.5" z="0.5"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="0.5" z="-0.5"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="0.5" z="0.5"/>
            <normal x="0" y="1" z="0"/>
            <texcoord u="0" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="0.5" z="0.5"/>
            <normal x="0" y="1" z="0"/>
            <texcoord u="1" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="0.5" z="-0.5"/>
            <normal x="0" y="1" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="0.5" z="-0.5"/>
            <normal x="0" y="1" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="-0.5" z="-0.5"/>
            <normal x="0" y="-1" z="0"/>
            <texcoord u="0" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="-0.5" z="-0.5"/>
            <normal x="0" y="-1" z="0"/>
            <texcoord u="1" v="1"/>
          </vertex>
          <vertex>
            <position x="0.5" y="-0.5" z="0.5"/>
            <normal x="0" y="-1" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="-0.5" y="-0.5" z="0.5"/>
            <normal x="0" y="-1" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
        </vertexbuffer>
      </geometry>
    </submesh>
  </submeshes>
  <submeshnames>
    <submeshname name="Crate" index="0"/>
  </submeshnames>
</mesh>
