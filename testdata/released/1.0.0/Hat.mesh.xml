<?xml version="1.0" encoding="UTF-8"?>
<mesh>
  <submeshes>
    <submesh material="Felt" usesharedvertices="false" use32bitindexes="false" operationtype="triangle_list">
      <faces count="60">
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
        <face v1="24" v2="25" v3="26"/>
        <face v1="24" v2="26" v3="27"/>
        <face v1="28" v2="29" v3="30"/>
        <face v1="28" v2="30" v3="31"/>
        <face v1="32" v2="33" v3="34"/>
        <face v1="32" v2="34" v3="35"/>
        <face v1="36" v2="37" v3="38"/>
        <face v1="36" v2="38" v3="39"/>
        <face v1="37" v2="40" v3="41"/>
        <face v1="37" v2="41" v3="38"/>
        <face v1="42" v2="43" v3="44"/>
        <face v1="42" v2="44" v3="45"/>
        <face v1="43" v2="46" v3="47"/>
        <face v1="43" v2="47" v3="44"/>
        <face v1="48" v2="49" v3="50"/>
        <face v1="48" v2="50" v3="51"/>
        <face v1="49" v2="52" v3="53"/>
        <face v1="49" v2="53" v3="50"/>
        <face v1="54" v2="32" v3="35"/>
        <face v1="54" v2="35" v3="55"/>
        <face v1="56" v2="57" v3="58"/>
        <face v1="56" v2="58" v3="59"/>
        <face v1="60" v2="61" v3="62"/>
        <face v1="60" v2="62" v3="63"/>
        <face v1="64" v2="65" v3="66"/>
        <face v1="64" v2="66" v3="67"/>
        <face v1="68" v2="69" v3="70"/>
        <face v1="68" v2="70" v3="71"/>
        <face v1="72" v2="73" v3="74"/>
        <face v1="72" v2="74" v3="75"/>
        <face v1="76" v2="77" v3="78"/>
        <face v1="76" v2="78" v3="79"/>
        <face v1="80" v2="81" v3="82"/>
        <face v1="80" v2="82" v3="83"/>
        <face v1="84" v2="85" v3="86"/>
        <face v1="84" v2="86" v3="87"/>
        <face v1="88" v2="89" v3="90"/>
        <face v1="88" v2="90" v3="91"/>
        <face v1="88" v2="91" v3="92"/>
        <face v1="88" v2="92" v3="93"/>
        <face v1="88" v2="93" v3="94"/>
        <face v1="88" v2="94" v3="95"/>
        <face v1="96" v2="97" v3="98"/>
        <face v1="96" v2="98" v3="99"/>
        <face v1="96" v2="99" v3="100"/>
        <face v1="96" v2="100" v3="101"/>
        <face v1="96" v2="101" v3="102"/>
        <face v1="96" v2="102" v3="103"/>
      </faces>
      <geometry vertexcount="104">
        <vertexbuffer positions="true" normals="true">
          <vertex>
            <position x="40" y="300" z="-0.000013113417"/>
            <normal x="0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="300" z="-28.284286"/>
            <normal x="0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="-28.284286"/>
            <normal x="0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="40" y="305" z="-0.000013550531"/>
            <normal x="0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="300" z="-28.284286"/>
            <normal x="0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-40.000015"/>
            <normal x="0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-40.000015"/>
            <normal x="0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="-28.284286"/>
            <normal x="0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-40.000015"/>
            <normal x="-0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="300" z="-28.284286"/>
            <normal x="-0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="-28.284286"/>
            <normal x="-0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-40.000015"/>
            <normal x="-0.3826834" y="-8.076812e-8" z="-0.92387956"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="300" z="-28.284286"/>
            <normal x="-0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="-40" y="300" z="-0.000013113417"/>
            <normal x="-0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="-40" y="305" z="-0.000013550531"/>
            <normal x="-0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="-28.284286"/>
            <normal x="-0.9238795" y="-3.345525e-8" z="-0.38268346"/>
          </vertex>
          <vertex>
            <position x="-40" y="300" z="-0.000013113417"/>
            <normal x="-0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="300" z="28.28426"/>
            <normal x="-0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="28.28426"/>
            <normal x="-0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="-40" y="305" z="-0.000013550531"/>
            <normal x="-0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="300" z="28.28426"/>
            <normal x="-0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="39.99999"/>
            <normal x="-0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="39.99999"/>
            <normal x="-0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="28.28426"/>
            <normal x="-0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="39.99999"/>
            <normal x="0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="300" z="28.28426"/>
            <normal x="0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="28.28426"/>
            <normal x="0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="39.99999"/>
            <normal x="0.3826834" y="8.076812e-8" z="0.92387956"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="300" z="28.28426"/>
            <normal x="0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="40" y="300" z="-0.000013113417"/>
            <normal x="0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="40" y="305" z="-0.000013550531"/>
            <normal x="0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="28.28426"/>
            <normal x="0.9238795" y="3.345525e-8" z="0.38268346"/>
          </vertex>
          <vertex>
            <position x="40" y="305" z="-0.000013550531"/>
            <normal x="1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="-28.284286"/>
            <normal x="1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="-15.556362"/>
            <normal x="1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="22" y="305" z="-0.000013550531"/>
            <normal x="1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="-28.284286"/>
            <normal x="-5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-40.000015"/>
            <normal x="-5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-22.000013"/>
            <normal x="-5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="-15.556362"/>
            <normal x="-5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="-28.284286"/>
            <normal x="-5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="-15.556362"/>
            <normal x="-5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="-28.284286"/>
            <normal x="-1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-40" y="305" z="-0.000013550531"/>
            <normal x="-1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-22" y="305" z="-0.000013550531"/>
            <normal x="-1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="-15.556362"/>
            <normal x="-1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="28.28426"/>
            <normal x="-1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="15.556335"/>
            <normal x="-1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="305" z="28.28426"/>
            <normal x="5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="39.99999"/>
            <normal x="5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="21.999987"/>
            <normal x="5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="15.556335"/>
            <normal x="5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="28.28426"/>
            <normal x="5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="15.556335"/>
            <normal x="5.900936e-9" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="305" z="28.28426"/>
            <normal x="1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="15.556335"/>
            <normal x="1.1801872e-8" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="22" y="305" z="-0.000013550531"/>
            <normal x="0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="-15.556362"/>
            <normal x="0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="16.970562" y="345" z="-16.97058"/>
            <normal x="0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="24" y="345" z="-0.000017047441"/>
            <normal x="0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="-15.556362"/>
            <normal x="0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-22.000013"/>
            <normal x="0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="-24.000017"/>
            <normal x="0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="16.970562" y="345" z="-16.97058"/>
            <normal x="0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-22.000013"/>
            <normal x="-0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="-15.556362"/>
            <normal x="-0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="-16.970562" y="345" z="-16.97058"/>
            <normal x="-0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="-24.000017"/>
            <normal x="-0.38227585" y="-0.046144873" z="-0.9228954"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="-15.556362"/>
            <normal x="-0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="-22" y="305" z="-0.000013550531"/>
            <normal x="-0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="-24" y="345" z="-0.000017047441"/>
            <normal x="-0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="-16.970562" y="345" z="-16.97058"/>
            <normal x="-0.9228954" y="-0.046144802" z="-0.38227585"/>
          </vertex>
          <vertex>
            <position x="-22" y="305" z="-0.000013550531"/>
            <normal x="-0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="15.556335"/>
            <normal x="-0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="-16.970562" y="345" z="16.970547"/>
            <normal x="-0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="-24" y="345" z="-0.000017047441"/>
            <normal x="-0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="-15.556349" y="305" z="15.556335"/>
            <normal x="-0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="21.999987"/>
            <normal x="-0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="23.999983"/>
            <normal x="-0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="-16.970562" y="345" z="16.970547"/>
            <normal x="-0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="21.999987"/>
            <normal x="0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="15.556335"/>
            <normal x="0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="16.970562" y="345" z="16.970547"/>
            <normal x="0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="23.999983"/>
            <normal x="0.38227585" y="-0.046144713" z="0.9228954"/>
          </vertex>
          <vertex>
            <position x="15.556349" y="305" z="15.556335"/>
            <normal x="0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="22" y="305" z="-0.000013550531"/>
            <normal x="0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="24" y="345" z="-0.000017047441"/>
            <normal x="0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="16.970562" y="345" z="16.970547"/>
            <normal x="0.9228954" y="-0.046144735" z="0.38227585"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="300" z="28.28426"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="39.99999"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="300" z="28.28426"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-40" y="300" z="-0.000013113417"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-28.284273" y="300" z="-28.284286"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-40.000015"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="28.284273" y="300" z="-28.284286"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="40" y="300" z="-0.000013113417"/>
            <normal x="0" y="-1" z="8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="24" y="345" z="-0.000017047441"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="16.970562" y="345" z="-16.97058"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="-24.000017"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-16.970562" y="345" z="-16.97058"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-24" y="345" z="-0.000017047441"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="-16.970562" y="345" z="16.970547"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="23.999983"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
          <vertex>
            <position x="16.970562" y="345" z="16.970547"/>
            <normal x="0" y="1" z="-8.742278e-8"/>
          </vertex>
        </vertexbuffer>
      </geometry>
      <boneassignments>
        <vertexboneassignment vertexindex="0" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="1" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="2" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="3" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="4" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="5" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="6" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="7" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="8" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="9" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="10" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="11" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="12" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="13" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="14" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="15" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="16" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="17" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="18" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="19" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="20" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="21" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="22" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="23" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="24" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="25" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="26" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="27" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="28" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="29" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="30" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="31" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="32" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="33" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="34" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="35" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="36" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="37" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="38" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="39" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="40" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="41" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="42" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="43" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="44" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="45" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="46" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="47" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="48" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="49" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="50" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="51" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="52" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="53" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="54" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="55" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="56" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="57" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="58" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="59" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="60" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="61" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="62" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="63" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="64" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="65" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="66" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="67" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="68" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="69" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="70" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="71" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="72" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="73" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="74" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="75" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="76" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="77" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="78" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="79" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="80" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="81" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="82" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="83" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="84" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="85" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="86" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="87" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="88" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="89" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="90" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="91" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="92" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="93" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="94" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="95" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="96" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="97" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="98" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="99" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="100" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="101" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="102" boneindex="3" weight="1"/>
        <vertexboneassignment vertexindex="103" boneindex="3" weight="1"/>
      </boneassignments>
    </submesh>
  </submeshes>
  <skeletonlink name="worm.skeleton"/>
  <submeshnames>
    <submeshname name="Felt" index="0"/>
  </submeshnames>
</mesh>
