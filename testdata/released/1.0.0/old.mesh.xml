<?xml version="1.0" encoding="UTF-8"?>
<mesh xmlns:ogx="urn:ogx" ogx:version="1.41" ogx:edge-lists="true">
  <sharedgeometry vertexcount="20">
    <vertexbuffer positions="true" normals="true" texture_coords="1" texture_coord_dimensions_0="float2">
      <vertex>
        <position x="1" y="0" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0"/>
      </vertex>
      <vertex>
        <position x="0" y="0" z="1"/>
        <normal x="0" y="0" z="1"/>
        <texcoord u="0.5" v="0"/>
      </vertex>
      <vertex>
        <position x="-1" y="0" z="0"/>
        <normal x="-1" y="0" z="0"/>
        <texcoord u="0" v="0"/>
      </vertex>
      <vertex>
        <position x="0" y="0" z="-1"/>
        <normal x="0" y="0" z="-1"/>
        <texcoord u="0.5" v="0"/>
      </vertex>
      <vertex>
        <position x="1" y="0" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0"/>
      </vertex>
      <vertex>
        <position x="1" y="1" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0.25"/>
      </vertex>
      <vertex>
        <position x="0" y="1" z="1"/>
        <normal x="0" y="0" z="1"/>
        <texcoord u="0.5" v="0.25"/>
      </vertex>
      <vertex>
        <position x="-1" y="1" z="0"/>
        <normal x="-1" y="0" z="0"/>
        <texcoord u="0" v="0.25"/>
      </vertex>
      <vertex>
        <position x="0" y="1" z="-1"/>
        <normal x="0" y="0" z="-1"/>
        <texcoord u="0.5" v="0.25"/>
      </vertex>
      <vertex>
        <position x="1" y="1" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0.25"/>
      </vertex>
      <vertex>
        <position x="1" y="2" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0.5"/>
      </vertex>
      <vertex>
        <position x="0" y="2" z="1"/>
        <normal x="0" y="0" z="1"/>
        <texcoord u="0.5" v="0.5"/>
      </vertex>
      <vertex>
        <position x="-1" y="2" z="0"/>
        <normal x="-1" y="0" z="0"/>
        <texcoord u="0" v="0.5"/>
      </vertex>
      <vertex>
        <position x="0" y="2" z="-1"/>
        <normal x="0" y="0" z="-1"/>
        <texcoord u="0.5" v="0.5"/>
      </vertex>
      <vertex>
        <position x="1" y="2" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0.5"/>
      </vertex>
      <vertex>
        <position x="1" y="3" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0.75"/>
      </vertex>
      <vertex>
        <position x="0" y="3" z="1"/>
        <normal x="0" y="0" z="1"/>
        <texcoord u="0.5" v="0.75"/>
      </vertex>
      <vertex>
        <position x="-1" y="3" z="0"/>
        <normal x="-1" y="0" z="0"/>
        <texcoord u="0" v="0.75"/>
      </vertex>
      <vertex>
        <position x="0" y="3" z="-1"/>
        <normal x="0" y="0" z="-1"/>
        <texcoord u="0.5" v="0.75"/>
      </vertex>
      <vertex>
        <position x="1" y="3" z="0"/>
        <normal x="1" y="0" z="0"/>
        <texcoord u="1" v="0.75"/>
      </vertex>
    </vertexbuffer>
  </sharedgeometry>
  <submeshes>
    <submesh material="skin" usesharedvertices="true" use32bitindexes="false" operationtype="triangle_list">
      <faces count="8">
        <face v1="0" v2="5" v3="1"/>
        <face v1="1" v2="5" v3="6"/>
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
      </faces>
    </submesh>
    <submesh material="cloth" usesharedvertices="true" use32bitindexes="false" operationtype="triangle_list">
      <faces count="16">
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
        <face v1="13" v2="18" v3="14"/>
        <face v1="14" v2="18" v3="19"/>
      </faces>
    </submesh>
    <submesh material="skin" usesharedvertices="false" use32bitindexes="false" operationtype="triangle_list">
      <faces count="24">
        <face v1="0" v2="5" v3="1"/>
        <face v1="1" v2="5" v3="6"/>
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
        <face v1="13" v2="18" v3="14"/>
        <face v1="14" v2="18" v3="19"/>
      </faces>
      <geometry vertexcount="20">
        <vertexbuffer positions="true" normals="true" texture_coords="1" texture_coord_dimensions_0="float2">
          <vertex>
            <position x="4" y="0" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="3" y="0" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0"/>
          </vertex>
          <vertex>
            <position x="2" y="0" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="3" y="0" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0"/>
          </vertex>
          <vertex>
            <position x="4" y="0" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="4" y="1" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.25"/>
          </vertex>
          <vertex>
            <position x="3" y="1" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.25"/>
          </vertex>
          <vertex>
            <position x="2" y="1" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.25"/>
          </vertex>
          <vertex>
            <position x="3" y="1" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.25"/>
          </vertex>
          <vertex>
            <position x="4" y="1" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.25"/>
          </vertex>
          <vertex>
            <position x="4" y="2" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.5"/>
          </vertex>
          <vertex>
            <position x="3" y="2" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.5"/>
          </vertex>
          <vertex>
            <position x="2" y="2" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.5"/>
          </vertex>
          <vertex>
            <position x="3" y="2" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.5"/>
          </vertex>
          <vertex>
            <position x="4" y="2" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.5"/>
          </vertex>
          <vertex>
            <position x="4" y="3" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.75"/>
          </vertex>
          <vertex>
            <position x="3" y="3" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.75"/>
          </vertex>
          <vertex>
            <position x="2" y="3" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.75"/>
          </vertex>
          <vertex>
            <position x="3" y="3" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.75"/>
          </vertex>
          <vertex>
            <position x="4" y="3" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.75"/>
          </vertex>
        </vertexbuffer>
      </geometry>
      <boneassignments>
        <vertexboneassignment vertexindex="0" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="1" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="2" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="3" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="4" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="5" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="5" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="6" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="6" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="7" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="7" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="8" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="8" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="9" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="9" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="10" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="10" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="11" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="11" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="12" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="12" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="13" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="13" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="14" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="14" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="15" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="15" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="16" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="16" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="17" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="17" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="18" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="18" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="19" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="19" boneindex="1" weight="0.25"/>
      </boneassignments>
    </submesh>
    <submesh material="metal" usesharedvertices="false" use32bitindexes="false" operationtype="triangle_list">
      <faces count="24">
        <face v1="0" v2="5" v3="1"/>
        <face v1="1" v2="5" v3="6"/>
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
        <face v1="13" v2="18" v3="14"/>
        <face v1="14" v2="18" v3="19"/>
      </faces>
      <geometry vertexcount="20">
        <vertexbuffer positions="true" normals="true" texture_coords="1" texture_coord_dimensions_0="float2">
          <vertex>
            <position x="7" y="0" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="6" y="0" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0"/>
          </vertex>
          <vertex>
            <position x="5" y="0" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="6" y="0" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0"/>
          </vertex>
          <vertex>
            <position x="7" y="0" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="7" y="1" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.25"/>
          </vertex>
          <vertex>
            <position x="6" y="1" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.25"/>
          </vertex>
          <vertex>
            <position x="5" y="1" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.25"/>
          </vertex>
          <vertex>
            <position x="6" y="1" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.25"/>
          </vertex>
          <vertex>
            <position x="7" y="1" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.25"/>
          </vertex>
          <vertex>
            <position x="7" y="2" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.5"/>
          </vertex>
          <vertex>
            <position x="6" y="2" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.5"/>
          </vertex>
          <vertex>
            <position x="5" y="2" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.5"/>
          </vertex>
          <vertex>
            <position x="6" y="2" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.5"/>
          </vertex>
          <vertex>
            <position x="7" y="2" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.5"/>
          </vertex>
          <vertex>
            <position x="7" y="3" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.75"/>
          </vertex>
          <vertex>
            <position x="6" y="3" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.75"/>
          </vertex>
          <vertex>
            <position x="5" y="3" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.75"/>
          </vertex>
          <vertex>
            <position x="6" y="3" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.75"/>
          </vertex>
          <vertex>
            <position x="7" y="3" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.75"/>
          </vertex>
        </vertexbuffer>
      </geometry>
      <boneassignments>
        <vertexboneassignment vertexindex="0" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="1" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="2" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="3" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="4" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="5" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="5" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="6" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="6" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="7" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="7" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="8" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="8" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="9" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="9" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="10" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="10" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="11" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="11" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="12" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="12" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="13" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="13" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="14" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="14" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="15" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="15" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="16" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="16" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="17" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="17" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="18" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="18" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="19" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="19" boneindex="1" weight="0.25"/>
      </boneassignments>
    </submesh>
    <submesh material="metal" usesharedvertices="false" use32bitindexes="false" operationtype="triangle_strip">
      <faces count="8">
        <face v1="0" v2="5" v3="1"/>
        <face v1="6"/>
        <face v1="2"/>
        <face v1="7"/>
        <face v1="3"/>
        <face v1="8"/>
        <face v1="4"/>
        <face v1="9"/>
      </faces>
      <geometry vertexcount="20">
        <vertexbuffer positions="true" normals="true" texture_coords="1" texture_coord_dimensions_0="float2">
          <vertex>
            <position x="10" y="0" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="9" y="0" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0"/>
          </vertex>
          <vertex>
            <position x="8" y="0" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0"/>
          </vertex>
          <vertex>
            <position x="9" y="0" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0"/>
          </vertex>
          <vertex>
            <position x="10" y="0" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0"/>
          </vertex>
          <vertex>
            <position x="10" y="1" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.25"/>
          </vertex>
          <vertex>
            <position x="9" y="1" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.25"/>
          </vertex>
          <vertex>
            <position x="8" y="1" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.25"/>
          </vertex>
          <vertex>
            <position x="9" y="1" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.25"/>
          </vertex>
          <vertex>
            <position x="10" y="1" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.25"/>
          </vertex>
          <vertex>
            <position x="10" y="2" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.5"/>
          </vertex>
          <vertex>
            <position x="9" y="2" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.5"/>
          </vertex>
          <vertex>
            <position x="8" y="2" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.5"/>
          </vertex>
          <vertex>
            <position x="9" y="2" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.5"/>
          </vertex>
          <vertex>
            <position x="10" y="2" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.5"/>
          </vertex>
          <vertex>
            <position x="10" y="3" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.75"/>
          </vertex>
          <vertex>
            <position x="9" y="3" z="1"/>
            <normal x="0" y="0" z="1"/>
            <texcoord u="0.5" v="0.75"/>
          </vertex>
          <vertex>
            <position x="8" y="3" z="0"/>
            <normal x="-1" y="0" z="0"/>
            <texcoord u="0" v="0.75"/>
          </vertex>
          <vertex>
            <position x="9" y="3" z="-1"/>
            <normal x="0" y="0" z="-1"/>
            <texcoord u="0.5" v="0.75"/>
          </vertex>
          <vertex>
            <position x="10" y="3" z="0"/>
            <normal x="1" y="0" z="0"/>
            <texcoord u="1" v="0.75"/>
          </vertex>
        </vertexbuffer>
      </geometry>
      <boneassignments>
        <vertexboneassignment vertexindex="0" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="1" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="2" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="3" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="4" boneindex="0" weight="1"/>
        <vertexboneassignment vertexindex="5" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="5" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="6" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="6" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="7" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="7" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="8" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="8" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="9" boneindex="1" weight="0.75"/>
        <vertexboneassignment vertexindex="9" boneindex="0" weight="0.25"/>
        <vertexboneassignment vertexindex="10" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="10" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="11" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="11" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="12" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="12" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="13" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="13" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="14" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="14" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="15" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="15" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="16" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="16" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="17" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="17" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="18" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="18" boneindex="1" weight="0.25"/>
        <vertexboneassignment vertexindex="19" boneindex="2" weight="0.75"/>
        <vertexboneassignment vertexindex="19" boneindex="1" weight="0.25"/>
      </boneassignments>
    </submesh>
  </submeshes>
  <skeletonlink name="tubes.skeleton"/>
  <boneassignments>
    <vertexboneassignment vertexindex="0" boneindex="0" weight="1"/>
    <vertexboneassignment vertexindex="1" boneindex="0" weight="1"/>
    <vertexboneassignment vertexindex="2" boneindex="0" weight="1"/>
    <vertexboneassignment vertexindex="3" boneindex="0" weight="1"/>
    <vertexboneassignment vertexindex="4" boneindex="0" weight="1"/>
    <vertexboneassignment vertexindex="5" boneindex="1" weight="0.75"/>
    <vertexboneassignment vertexindex="5" boneindex="0" weight="0.25"/>
    <vertexboneassignment vertexindex="6" boneindex="1" weight="0.75"/>
    <vertexboneassignment vertexindex="6" boneindex="0" weight="0.25"/>
    <vertexboneassignment vertexindex="7" boneindex="1" weight="0.75"/>
    <vertexboneassignment vertexindex="7" boneindex="0" weight="0.25"/>
    <vertexboneassignment vertexindex="8" boneindex="1" weight="0.75"/>
    <vertexboneassignment vertexindex="8" boneindex="0" weight="0.25"/>
    <vertexboneassignment vertexindex="9" boneindex="1" weight="0.75"/>
    <vertexboneassignment vertexindex="9" boneindex="0" weight="0.25"/>
    <vertexboneassignment vertexindex="10" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="10" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="11" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="11" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="12" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="12" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="13" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="13" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="14" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="14" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="15" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="15" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="16" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="16" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="17" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="17" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="18" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="18" boneindex="1" weight="0.25"/>
    <vertexboneassignment vertexindex="19" boneindex="2" weight="0.75"/>
    <vertexboneassignment vertexindex="19" boneindex="1" weight="0.25"/>
  </boneassignments>
  <levelofdetail strategy="Distance" numlevels="3" manual="false">
    <lodgenerated value="10">
      <lodfacelist submeshindex="0" numfaces="6">
        <face v1="0" v2="5" v3="1"/>
        <face v1="1" v2="5" v3="6"/>
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
      </lodfacelist>
      <lodfacelist submeshindex="1" numfaces="14">
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
      </lodfacelist>
      <lodfacelist submeshindex="2" numfaces="22">
        <face v1="0" v2="5" v3="1"/>
        <face v1="1" v2="5" v3="6"/>
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
      </lodfacelist>
      <lodfacelist submeshindex="3" numfaces="22">
        <face v1="0" v2="5" v3="1"/>
        <face v1="1" v2="5" v3="6"/>
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
      </lodfacelist>
      <lodfacelist submeshindex="4" numfaces="2">
        <face v1="0" v2="5" v3="1"/>
        <face v1="6"/>
      </lodfacelist>
    </lodgenerated>
    <lodgenerated value="20">
      <lodfacelist submeshindex="0" numfaces="6">
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
      </lodfacelist>
      <lodfacelist submeshindex="1" numfaces="14">
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
        <face v1="13" v2="18" v3="14"/>
        <face v1="14" v2="18" v3="19"/>
      </lodfacelist>
      <lodfacelist submeshindex="2" numfaces="22">
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
        <face v1="13" v2="18" v3="14"/>
        <face v1="14" v2="18" v3="19"/>
      </lodfacelist>
      <lodfacelist submeshindex="3" numfaces="22">
        <face v1="1" v2="6" v3="2"/>
        <face v1="2" v2="6" v3="7"/>
        <face v1="2" v2="7" v3="3"/>
        <face v1="3" v2="7" v3="8"/>
        <face v1="3" v2="8" v3="4"/>
        <face v1="4" v2="8" v3="9"/>
        <face v1="5" v2="10" v3="6"/>
        <face v1="6" v2="10" v3="11"/>
        <face v1="6" v2="11" v3="7"/>
        <face v1="7" v2="11" v3="12"/>
        <face v1="7" v2="12" v3="8"/>
        <face v1="8" v2="12" v3="13"/>
        <face v1="8" v2="13" v3="9"/>
        <face v1="9" v2="13" v3="14"/>
        <face v1="10" v2="15" v3="11"/>
        <face v1="11" v2="15" v3="16"/>
        <face v1="11" v2="16" v3="12"/>
        <face v1="12" v2="16" v3="17"/>
        <face v1="12" v2="17" v3="13"/>
        <face v1="13" v2="17" v3="18"/>
        <face v1="13" v2="18" v3="14"/>
        <face v1="14" v2="18" v3="19"/>
      </lodfacelist>
      <lodfacelist submeshindex="4" numfaces="2">
        <face v1="3" v2="8" v3="4"/>
        <face v1="9"/>
      </lodfacelist>
    </lodgenerated>
  </levelofdetail>
  <submeshnames>
    <submeshname name="rim" index="4"/>
    <submeshname name="foot" index="0"/>
    <submeshname name="pipe" index="3"/>
  </submeshnames>
  <poses>
    <pose target="mesh" name="bulge">
      <poseoffset index="5" x="0.5" y="0" z="0"/>
      <poseoffset index="9" x="0.5" y="0" z="0"/>
      <poseoffset index="12" x="0" y="0.25" z="-1"/>
    </pose>
    <pose target="mesh" name="dent">
      <poseoffset index="17" x="0.25" y="0" z="0"/>
    </pose>
  </poses>
  <animations>
    <animation name="talk" length="1">
      <tracks>
        <track target="mesh" type="pose">
          <keyframes>
            <keyframe time="0"/>
            <keyframe time="1">
              <poseref poseindex="1" influence="0.5"/>
              <poseref poseindex="0" influence="1"/>
            </keyframe>
          </keyframes>
        </track>
      </tracks>
    </animation>
    <animation name="slide" length="1">
      <tracks>
        <track target="submesh" index="2" type="morph">
          <keyframes>
            <keyframe time="0">
              <position x="4" y="0" z="0"/>
              <position x="3" y="0" z="1"/>
              <position x="2" y="0" z="0"/>
              <position x="3" y="0" z="-1"/>
              <position x="4" y="0" z="0"/>
              <position x="4" y="1" z="0"/>
              <position x="3" y="1" z="1"/>
              <position x="2" y="1" z="0"/>
              <position x="3" y="1" z="-1"/>
              <position x="4" y="1" z="0"/>
              <position x="4" y="2" z="0"/>
              <position x="3" y="2" z="1"/>
              <position x="2" y="2" z="0"/>
              <position x="3" y="2" z="-1"/>
              <position x="4" y="2" z="0"/>
              <position x="4" y="3" z="0"/>
              <position x="3" y="3" z="1"/>
              <position x="2" y="3" z="0"/>
              <position x="3" y="3" z="-1"/>
              <position x="4" y="3" z="0"/>
            </keyframe>
            <keyframe time="1">
              <position x="5" y="0" z="0"/>
              <position x="4" y="0" z="1"/>
              <position x="3" y="0" z="0"/>
              <position x="4" y="0" z="-1"/>
              <position x="5" y="0" z="0"/>
              <position x="5" y="1" z="0"/>
              <position x="4" y="1" z="1"/>
              <position x="3" y="1" z="0"/>
              <position x="4" y="1" z="-1"/>
              <position x="5" y="1" z="0"/>
              <position x="5" y="2" z="0"/>
              <position x="4" y="2" z="1"/>
              <position x="3" y="2" z="0"/>
              <position x="4" y="2" z="-1"/>
              <position x="5" y="2" z="0"/>
              <position x="5" y="3" z="0"/>
              <position x="4" y="3" z="1"/>
              <position x="3" y="3" z="0"/>
              <position x="4" y="3" z="-1"/>
              <position x="5" y="3" z="0"/>
            </keyframe>
          </keyframes>
        </track>
      </tracks>
    </animation>
  </animations>
  <extremes>
    <submesh_extremes index="1">
      <position x="1" y="3" z="0"/>
    </submesh_extremes>
  </extremes>
</mesh>
