<?xml version="1.0" encoding="UTF-8"?>
<mesh xmlns:ogx="urn:ogx" ogx:version="2.1" ogx:qtangents="true" ogx:shadow-buffers="true" ogx:bounds="-251.07521 -9.278381 -56.02974 281.9159 346.53784 157.18115 346.8721" ogx:bounds-for="b08fee2b">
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
        <vertexbuffer positions="true" normals="true" tangents="true" tangent_dimensions="4" ogx:types="position0:half3">
          <vertex>
            <position x="40" y="300" z="-0.000013113022"/>
            <normal x="0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="300" z="-28.28125"/>
            <normal x="0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="-28.28125"/>
            <normal x="0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="40" y="305" z="-0.000013530254"/>
            <normal x="0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="300" z="-28.28125"/>
            <normal x="0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-40"/>
            <normal x="0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-40"/>
            <normal x="0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="-28.28125"/>
            <normal x="0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-40"/>
            <normal x="-0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="300" z="-28.28125"/>
            <normal x="-0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="-28.28125"/>
            <normal x="-0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-40"/>
            <normal x="-0.38270724" y="0" z="-0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="300" z="-28.28125"/>
            <normal x="-0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-40" y="300" z="-0.000013113022"/>
            <normal x="-0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-40" y="305" z="-0.000013530254"/>
            <normal x="-0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="-28.28125"/>
            <normal x="-0.9238504" y="0" z="-0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-40" y="300" z="-0.000013113022"/>
            <normal x="-0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="300" z="28.28125"/>
            <normal x="-0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="28.28125"/>
            <normal x="-0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-40" y="305" z="-0.000013530254"/>
            <normal x="-0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="300" z="28.28125"/>
            <normal x="-0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="39.96875"/>
            <normal x="-0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="39.96875"/>
            <normal x="-0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="28.28125"/>
            <normal x="-0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="39.96875"/>
            <normal x="0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="300" z="28.28125"/>
            <normal x="0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="28.28125"/>
            <normal x="0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="39.96875"/>
            <normal x="0.38270724" y="0" z="0.9238504"/>
            <tangent x="0.92386687" y="0" z="-0.38271403" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="300" z="28.28125"/>
            <normal x="0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="40" y="300" z="-0.000013113022"/>
            <normal x="0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="40" y="305" z="-0.000013530254"/>
            <normal x="0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="28.28125"/>
            <normal x="0.9238504" y="0" z="0.38270724"/>
            <tangent x="0" y="1" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="40" y="305" z="-0.000013530254"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="-28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="-15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="22" y="305" z="-0.000013530254"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="-28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-40"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-22"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="-15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="-28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="-15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="-28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-40" y="305" z="-0.000013530254"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-22" y="305" z="-0.000013530254"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="-15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="305" z="28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="39.96875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="21.984375"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="305" z="28.28125"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="15.5546875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="22" y="305" z="-0.000013530254"/>
            <normal x="0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="-15.5546875"/>
            <normal x="0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="16.96875" y="345" z="-16.96875"/>
            <normal x="0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="24" y="345" z="-0.000017046928"/>
            <normal x="0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="-15.5546875"/>
            <normal x="0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-22"/>
            <normal x="0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="-24"/>
            <normal x="0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="16.96875" y="345" z="-16.96875"/>
            <normal x="0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="-22"/>
            <normal x="-0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="-15.5546875"/>
            <normal x="-0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.96875" y="345" z="-16.96875"/>
            <normal x="-0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="-24"/>
            <normal x="-0.38227585" y="-0.04613113" z="-0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="-15.5546875"/>
            <normal x="-0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-22" y="305" z="-0.000013530254"/>
            <normal x="-0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-24" y="345" z="-0.000017046928"/>
            <normal x="-0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.96875" y="345" z="-16.96875"/>
            <normal x="-0.922903" y="-0.046169568" z="-0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="-0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-22" y="305" z="-0.000013530254"/>
            <normal x="-0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="15.5546875"/>
            <normal x="-0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.96875" y="345" z="16.96875"/>
            <normal x="-0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-24" y="345" z="-0.000017046928"/>
            <normal x="-0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="-0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="-15.5546875" y="305" z="15.5546875"/>
            <normal x="-0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="21.984375"/>
            <normal x="-0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="23.984375"/>
            <normal x="-0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.96875" y="345" z="16.96875"/>
            <normal x="-0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="-0.019088471" z="0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="305" z="21.984375"/>
            <normal x="0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="15.5546875"/>
            <normal x="0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="16.96875" y="345" z="16.96875"/>
            <normal x="0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="23.984375"/>
            <normal x="0.38227585" y="-0.04613113" z="0.92287856"/>
            <tangent x="0.9240457" y="0.019088471" z="-0.38180515" w="1"/>
          </vertex>
          <vertex>
            <position x="15.5546875" y="305" z="15.5546875"/>
            <normal x="0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="22" y="305" z="-0.000013530254"/>
            <normal x="0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="24" y="345" z="-0.000017046928"/>
            <normal x="0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="16.96875" y="345" z="16.96875"/>
            <normal x="0.922903" y="-0.046169568" z="0.3822877"/>
            <tangent x="0.04264518" y="0.9989337" z="0.017690793" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="300" z="28.28125"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="39.96875"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="300" z="28.28125"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-40" y="300" z="-0.000013113022"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.28125" y="300" z="-28.28125"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-40"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="28.28125" y="300" z="-28.28125"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="40" y="300" z="-0.000013113022"/>
            <normal x="0" y="-1.00002" z="0"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="24" y="345" z="-0.000017046928"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="16.96875" y="345" z="-16.96875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="-24"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.96875" y="345" z="-16.96875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-24" y="345" z="-0.000017046928"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.96875" y="345" z="16.96875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="345" z="23.984375"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
          </vertex>
          <vertex>
            <position x="16.96875" y="345" z="16.96875"/>
            <normal x="9.313794e-10" y="1.00002" z="-0.000043160122"/>
            <tangent x="1" y="9.313608e-10" z="0.000043159256" w="1"/>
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
    <submesh material="Skin" usesharedvertices="false" use32bitindexes="false" operationtype="triangle_list">
      <faces count="156">
        <face v1="0" v2="1" v3="2"/>
        <face v1="0" v2="2" v3="3"/>
        <face v1="1" v2="4" v3="5"/>
        <face v1="1" v2="5" v3="2"/>
        <face v1="4" v2="6" v3="7"/>
        <face v1="4" v2="7" v3="5"/>
        <face v1="6" v2="8" v3="9"/>
        <face v1="6" v2="9" v3="7"/>
        <face v1="8" v2="10" v3="11"/>
        <face v1="8" v2="11" v3="9"/>
        <face v1="10" v2="12" v3="13"/>
        <face v1="10" v2="13" v3="11"/>
        <face v1="12" v2="14" v3="15"/>
        <face v1="12" v2="15" v3="13"/>
        <face v1="14" v2="0" v3="3"/>
        <face v1="14" v2="3" v3="15"/>
        <face v1="3" v2="2" v3="16"/>
        <face v1="3" v2="16" v3="17"/>
        <face v1="2" v2="5" v3="18"/>
        <face v1="2" v2="18" v3="16"/>
        <face v1="5" v2="7" v3="19"/>
        <face v1="5" v2="19" v3="18"/>
        <face v1="7" v2="9" v3="20"/>
        <face v1="7" v2="20" v3="19"/>
        <face v1="9" v2="11" v3="21"/>
        <face v1="9" v2="21" v3="20"/>
        <face v1="11" v2="13" v3="22"/>
        <face v1="11" v2="22" v3="21"/>
        <face v1="13" v2="15" v3="23"/>
        <face v1="13" v2="23" v3="22"/>
        <face v1="15" v2="3" v3="17"/>
        <face v1="15" v2="17" v3="23"/>
        <face v1="17" v2="16" v3="24"/>
        <face v1="17" v2="24" v3="25"/>
        <face v1="16" v2="18" v3="26"/>
        <face v1="16" v2="26" v3="24"/>
        <face v1="18" v2="19" v3="27"/>
        <face v1="18" v2="27" v3="26"/>
        <face v1="19" v2="20" v3="28"/>
        <face v1="19" v2="28" v3="27"/>
        <face v1="20" v2="21" v3="29"/>
        <face v1="20" v2="29" v3="28"/>
        <face v1="21" v2="22" v3="30"/>
        <face v1="21" v2="30" v3="29"/>
        <face v1="22" v2="23" v3="31"/>
        <face v1="22" v2="31" v3="30"/>
        <face v1="23" v2="17" v3="25"/>
        <face v1="23" v2="25" v3="31"/>
        <face v1="25" v2="24" v3="32"/>
        <face v1="25" v2="32" v3="33"/>
        <face v1="24" v2="26" v3="34"/>
        <face v1="24" v2="34" v3="32"/>
        <face v1="26" v2="27" v3="35"/>
        <face v1="26" v2="35" v3="34"/>
        <face v1="27" v2="28" v3="36"/>
        <face v1="27" v2="36" v3="35"/>
        <face v1="28" v2="29" v3="37"/>
        <face v1="28" v2="37" v3="36"/>
        <face v1="29" v2="30" v3="38"/>
        <face v1="29" v2="38" v3="37"/>
        <face v1="30" v2="31" v3="39"/>
        <face v1="30" v2="39" v3="38"/>
        <face v1="31" v2="25" v3="33"/>
        <face v1="31" v2="33" v3="39"/>
        <face v1="33" v2="32" v3="40"/>
        <face v1="33" v2="40" v3="41"/>
        <face v1="32" v2="34" v3="42"/>
        <face v1="32" v2="42" v3="40"/>
        <face v1="34" v2="35" v3="43"/>
        <face v1="34" v2="43" v3="42"/>
        <face v1="35" v2="36" v3="44"/>
        <face v1="35" v2="44" v3="43"/>
        <face v1="36" v2="37" v3="45"/>
        <face v1="36" v2="45" v3="44"/>
        <face v1="37" v2="38" v3="46"/>
        <face v1="37" v2="46" v3="45"/>
        <face v1="38" v2="39" v3="47"/>
        <face v1="38" v2="47" v3="46"/>
        <face v1="39" v2="33" v3="41"/>
        <face v1="39" v2="41" v3="47"/>
        <face v1="41" v2="40" v3="48"/>
        <face v1="41" v2="48" v3="49"/>
        <face v1="40" v2="42" v3="50"/>
        <face v1="40" v2="50" v3="48"/>
        <face v1="42" v2="43" v3="51"/>
        <face v1="42" v2="51" v3="50"/>
        <face v1="43" v2="44" v3="52"/>
        <face v1="43" v2="52" v3="51"/>
        <face v1="44" v2="45" v3="53"/>
        <face v1="44" v2="53" v3="52"/>
        <face v1="45" v2="46" v3="54"/>
        <face v1="45" v2="54" v3="53"/>
        <face v1="46" v2="47" v3="55"/>
        <face v1="46" v2="55" v3="54"/>
        <face v1="47" v2="41" v3="49"/>
        <face v1="47" v2="49" v3="55"/>
        <face v1="49" v2="48" v3="56"/>
        <face v1="49" v2="56" v3="57"/>
        <face v1="48" v2="50" v3="58"/>
        <face v1="48" v2="58" v3="56"/>
        <face v1="50" v2="51" v3="59"/>
        <face v1="50" v2="59" v3="58"/>
        <face v1="51" v2="52" v3="60"/>
        <face v1="51" v2="60" v3="59"/>
        <face v1="52" v2="53" v3="61"/>
        <face v1="52" v2="61" v3="60"/>
        <face v1="53" v2="54" v3="62"/>
        <face v1="53" v2="62" v3="61"/>
        <face v1="54" v2="55" v3="63"/>
        <face v1="54" v2="63" v3="62"/>
        <face v1="55" v2="49" v3="57"/>
        <face v1="55" v2="57" v3="63"/>
        <face v1="57" v2="56" v3="64"/>
        <face v1="57" v2="64" v3="65"/>
        <face v1="56" v2="58" v3="66"/>
        <face v1="56" v2="66" v3="64"/>
        <face v1="58" v2="59" v3="67"/>
        <face v1="58" v2="67" v3="66"/>
        <face v1="59" v2="60" v3="68"/>
        <face v1="59" v2="68" v3="67"/>
        <face v1="60" v2="61" v3="69"/>
        <face v1="60" v2="69" v3="68"/>
        <face v1="61" v2="62" v3="70"/>
        <face v1="61" v2="70" v3="69"/>
        <face v1="62" v2="63" v3="71"/>
        <face v1="62" v2="71" v3="70"/>
        <face v1="63" v2="57" v3="65"/>
        <face v1="63" v2="65" v3="71"/>
        <face v1="65" v2="64" v3="72"/>
        <face v1="65" v2="72" v3="73"/>
        <face v1="64" v2="66" v3="74"/>
        <face v1="64" v2="74" v3="72"/>
        <face v1="66" v2="67" v3="75"/>
        <face v1="66" v2="75" v3="74"/>
        <face v1="67" v2="68" v3="76"/>
        <face v1="67" v2="76" v3="75"/>
        <face v1="68" v2="69" v3="77"/>
        <face v1="68" v2="77" v3="76"/>
        <face v1="69" v2="70" v3="78"/>
        <face v1="69" v2="78" v3="77"/>
        <face v1="70" v2="71" v3="79"/>
        <face v1="70" v2="79" v3="78"/>
        <face v1="71" v2="65" v3="73"/>
        <face v1="71" v2="73" v3="79"/>
        <face v1="14" v2="12" v3="10"/>
        <face v1="14" v2="10" v3="8"/>
        <face v1="14" v2="8" v3="6"/>
        <face v1="14" v2="6" v3="4"/>
        <face v1="14" v2="4" v3="1"/>
        <face v1="14" v2="1" v3="0"/>
        <face v1="73" v2="72" v3="74"/>
        <face v1="73" v2="74" v3="75"/>
        <face v1="73" v2="75" v3="76"/>
        <face v1="73" v2="76" v3="77"/>
        <face v1="73" v2="77" v3="78"/>
        <face v1="73" v2="78" v3="79"/>
      </faces>
      <geometry vertexcount="80">
        <vertexbuffer positions="true" normals="true" tangents="true" tangent_dimensions="4" ogx:types="position0:half3">
          <vertex>
            <position x="16.875" y="0" z="0"/>
            <normal x="0.7175563" y="-0.69645613" z="0"/>
            <tangent x="0.69647765" y="0.7175785" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="11.9296875" y="-4.7683716e-7" z="-11.9296875"/>
            <normal x="0.50739104" y="-0.69650495" z="-0.5073965"/>
            <tangent x="0.8617183" y="0.41009653" z="0.29876807" w="1"/>
          </vertex>
          <vertex>
            <position x="16.21875" y="33.3125" z="-16.21875"/>
            <normal x="0.697121" y="-0.16726899" z="-0.6971526"/>
            <tangent x="0.7169461" y="0.16267805" z="0.6778821" w="1"/>
          </vertex>
          <vertex>
            <position x="22.9375" y="33.3125" z="-0.0000014305115"/>
            <normal x="0.98588866" y="-0.16725758" z="0"/>
            <tangent x="0.16726163" y="0.98591256" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="-7.1525574e-7" z="-16.875"/>
            <normal x="0" y="-0.69645613" z="-0.7175563"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="33.3125" z="-22.9375"/>
            <normal x="0" y="-0.16726276" z="-0.9859495"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-11.9296875" y="-4.7683716e-7" z="-11.9296875"/>
            <normal x="-0.50739104" y="-0.69650495" z="-0.5073965"/>
            <tangent x="0.8617183" y="-0.41009653" z="-0.29876807" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.21875" y="33.3125" z="-16.21875"/>
            <normal x="-0.697121" y="-0.16726899" z="-0.6971526"/>
            <tangent x="0.7169461" y="-0.16267805" z="-0.6778821" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.875" y="0" z="0"/>
            <normal x="-0.7175563" y="-0.69645613" z="0"/>
            <tangent x="0.69647765" y="-0.7175785" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-22.9375" y="33.3125" z="-0.0000014305115"/>
            <normal x="-0.98588866" y="-0.16725758" z="0.000060820938"/>
            <tangent x="-0.16726163" y="0.98591256" z="0.000005122711" w="1"/>
          </vertex>
          <vertex>
            <position x="-11.9296875" y="4.7683716e-7" z="11.9296875"/>
            <normal x="-0.50739104" y="-0.69650495" z="0.5073965"/>
            <tangent x="0.8617183" y="-0.41009653" z="0.29876807" w="1"/>
          </vertex>
          <vertex>
            <position x="-16.21875" y="33.3125" z="16.21875"/>
            <normal x="-0.697121" y="-0.16726899" z="0.6971526"/>
            <tangent x="0.7169461" y="-0.16267805" z="0.6778821" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="7.1525574e-7" z="16.875"/>
            <normal x="0" y="-0.69645613" z="0.7175563"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="33.3125" z="22.9375"/>
            <normal x="0" y="-0.16726276" z="0.9859495"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="11.9296875" y="4.7683716e-7" z="11.9296875"/>
            <normal x="0.50739104" y="-0.69650495" z="0.5073965"/>
            <tangent x="0.8617183" y="0.41009653" z="-0.29876807" w="1"/>
          </vertex>
          <vertex>
            <position x="16.21875" y="33.3125" z="16.21875"/>
            <normal x="0.697121" y="-0.16726899" z="0.6971526"/>
            <tangent x="0.7169461" y="0.16267805" z="-0.6778821" w="1"/>
          </vertex>
          <vertex>
            <position x="19.953125" y="66.625" z="-19.953125"/>
            <normal x="0.7004436" y="-0.13707176" z="-0.7004065"/>
            <tangent x="0.7137006" y="0.13455455" z="0.6874057" w="1"/>
          </vertex>
          <vertex>
            <position x="28.21875" y="66.625" z="-0.000002861023"/>
            <normal x="0.9905864" y="-0.13707146" z="0"/>
            <tangent x="0.13706803" y="0.99056166" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="66.625" z="-28.21875"/>
            <normal x="0" y="-0.13706726" z="-0.9905255"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-19.953125" y="66.625" z="-19.953125"/>
            <normal x="-0.7004436" y="-0.13707176" z="-0.7004065"/>
            <tangent x="0.7137006" y="-0.13455455" z="-0.6874057" w="1"/>
          </vertex>
          <vertex>
            <position x="-28.21875" y="66.625" z="-0.000002861023"/>
            <normal x="-0.99058634" y="-0.13707146" z="0.000060893584"/>
            <tangent x="-0.13706803" y="0.99056166" z="0.000004192965" w="1"/>
          </vertex>
          <vertex>
            <position x="-19.953125" y="66.625" z="19.953125"/>
            <normal x="-0.7004436" y="-0.13707176" z="0.7004065"/>
            <tangent x="0.7137006" y="-0.13455455" z="0.6874057" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="66.625" z="28.21875"/>
            <normal x="0" y="-0.13706726" z="0.9905255"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="19.953125" y="66.625" z="19.953125"/>
            <normal x="0.7004436" y="-0.13707176" z="0.7004065"/>
            <tangent x="0.7137006" y="0.13455455" z="-0.6874057" w="1"/>
          </vertex>
          <vertex>
            <position x="22.765625" y="100" z="-22.765625"/>
            <normal x="0.7040353" y="-0.09333936" z="-0.704032"/>
            <tangent x="0.7101786" y="0.092530064" z="0.6979144" w="1"/>
          </vertex>
          <vertex>
            <position x="32.1875" y="100" z="-0.000004351139"/>
            <normal x="0.9956207" y="-0.093345" z="0"/>
            <tangent x="0.09334622" y="0.9956337" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="100" z="-32.1875"/>
            <normal x="0" y="-0.09334502" z="-0.99562085"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-22.765625" y="100" z="-22.765625"/>
            <normal x="-0.7040353" y="-0.09333936" z="-0.704032"/>
            <tangent x="0.7101786" y="-0.092530064" z="-0.6979144" w="1"/>
          </vertex>
          <vertex>
            <position x="-32.1875" y="100" z="-0.000004351139"/>
            <normal x="-0.9956207" y="-0.093345" z="0.000060969956"/>
            <tangent x="-0.09334622" y="0.9956337" z="0.0000028519212" w="1"/>
          </vertex>
          <vertex>
            <position x="-22.765625" y="100" z="22.765625"/>
            <normal x="-0.7040353" y="-0.09333936" z="0.704032"/>
            <tangent x="0.7101786" y="-0.092530064" z="0.6979144" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="100" z="32.1875"/>
            <normal x="0" y="-0.09334502" z="0.99562085"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="22.765625" y="100" z="22.765625"/>
            <normal x="0.7040353" y="-0.09333936" z="0.704032"/>
            <tangent x="0.7101786" y="0.092530064" z="-0.6979144" w="1"/>
          </vertex>
          <vertex>
            <position x="24.40625" y="133.25" z="-24.40625"/>
            <normal x="0.70655364" y="-0.04010741" z="-0.7065228"/>
            <tangent x="0.7076599" y="0.04006783" z="0.7054162" w="1"/>
          </vertex>
          <vertex>
            <position x="34.5" y="133.25" z="-0.0000057816505"/>
            <normal x="0.9991708" y="-0.040092755" z="0"/>
            <tangent x="0.040093765" y="0.99919593" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="133.25" z="-34.5"/>
            <normal x="0" y="-0.040093947" z="-0.9992318"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-24.40625" y="133.25" z="-24.40625"/>
            <normal x="-0.70655364" y="-0.04010741" z="-0.7065228"/>
            <tangent x="0.7076599" y="-0.04006783" z="-0.7054162" w="1"/>
          </vertex>
          <vertex>
            <position x="-34.5" y="133.25" z="-0.0000057816505"/>
            <normal x="-0.9991708" y="-0.040092755" z="0.00006102398"/>
            <tangent x="-0.040093765" y="0.99919593" z="0.0000012238634" w="1"/>
          </vertex>
          <vertex>
            <position x="-24.40625" y="133.25" z="24.40625"/>
            <normal x="-0.70655364" y="-0.04010741" z="0.7065228"/>
            <tangent x="0.7076599" y="-0.04006783" z="0.7054162" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="133.25" z="34.5"/>
            <normal x="0" y="-0.040093947" z="0.9992318"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="24.40625" y="133.25" z="24.40625"/>
            <normal x="0.70655364" y="-0.04010741" z="0.7065228"/>
            <tangent x="0.7076599" y="0.04006783" z="-0.7054162" w="1"/>
          </vertex>
          <vertex>
            <position x="24.671875" y="166.625" z="-24.671875"/>
            <normal x="0.7070204" y="0.01730737" z="-0.7069973"/>
            <tangent x="0.7072011" y="-0.017307593" z="0.7068006" w="1"/>
          </vertex>
          <vertex>
            <position x="34.90625" y="166.625" z="-0.0000072717667"/>
            <normal x="0.9998638" y="0.017333984" z="0"/>
            <tangent x="-0.01733374" y="0.99984974" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="166.625" z="-34.90625"/>
            <normal x="0" y="0.017333932" z="-0.9998638"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-24.671875" y="166.625" z="-24.671875"/>
            <normal x="-0.7070204" y="0.01730737" z="-0.7069973"/>
            <tangent x="0.7072011" y="0.017307593" z="-0.7068006" w="1"/>
          </vertex>
          <vertex>
            <position x="-34.90625" y="166.625" z="-0.0000072717667"/>
            <normal x="-0.9998638" y="0.017333984" z="-0.000061035156"/>
            <tangent x="0.01733374" y="0.99984974" z="5.2901606e-7" w="1"/>
          </vertex>
          <vertex>
            <position x="-24.671875" y="166.625" z="24.671875"/>
            <normal x="-0.7070204" y="0.01730737" z="0.7069973"/>
            <tangent x="0.7072011" y="0.017307593" z="0.7068006" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="166.625" z="34.90625"/>
            <normal x="0" y="0.017333932" z="0.9998638"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="24.671875" y="166.625" z="24.671875"/>
            <normal x="0.7070204" y="0.01730737" z="0.7069973"/>
            <tangent x="0.7072011" y="-0.017307593" z="-0.7068006" w="1"/>
          </vertex>
          <vertex>
            <position x="23.578125" y="200" z="-23.578125"/>
            <normal x="0.7052041" y="0.072908476" z="-0.70518553"/>
            <tangent x="0.7089746" y="-0.07252279" z="0.7014952" w="1"/>
          </vertex>
          <vertex>
            <position x="33.34375" y="200" z="-0.000008702278"/>
            <normal x="0.9973276" y="0.072890274" z="0"/>
            <tangent x="-0.07289117" y="0.9973399" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="200" z="-33.34375"/>
            <normal x="0" y="0.072890244" z="-0.99732757"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-23.578125" y="200" z="-23.578125"/>
            <normal x="-0.7052041" y="0.072908476" z="-0.70518553"/>
            <tangent x="0.7089746" y="0.07252279" z="-0.7014952" w="1"/>
          </vertex>
          <vertex>
            <position x="-33.34375" y="200" z="-0.000008702278"/>
            <normal x="-0.9973276" y="0.072890274" z="-0.00006099604"/>
            <tangent x="0.07289117" y="0.9973399" z="0.0000022260242" w="1"/>
          </vertex>
          <vertex>
            <position x="-23.578125" y="200" z="23.578125"/>
            <normal x="-0.7052041" y="0.072908476" z="0.70518553"/>
            <tangent x="0.7089746" y="0.07252279" z="0.7014952" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="200" z="33.34375"/>
            <normal x="0" y="0.072890244" z="0.99732757"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="23.578125" y="200" z="23.578125"/>
            <normal x="0.7052041" y="0.072908476" z="0.70518553"/>
            <tangent x="0.7089746" y="-0.07252279" z="-0.7014952" w="1"/>
          </vertex>
          <vertex>
            <position x="21.203125" y="233.25" z="-21.203125"/>
            <normal x="0.7018982" y="0.12100797" z="-0.7019117"/>
            <tangent x="0.71227175" y="-0.1192744" z="0.69169545" w="1"/>
          </vertex>
          <vertex>
            <position x="30" y="233.25" z="-0.000010192394"/>
            <normal x="0.99266756" y="0.120997556" z="0"/>
            <tangent x="-0.12099578" y="0.992653" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="233.25" z="-30"/>
            <normal x="0" y="0.12099385" z="-0.9926067"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-21.203125" y="233.25" z="-21.203125"/>
            <normal x="-0.7018982" y="0.12100797" z="-0.7019117"/>
            <tangent x="0.71227175" y="0.1192744" z="-0.69169545" w="1"/>
          </vertex>
          <vertex>
            <position x="-30" y="233.25" z="-0.000010192394"/>
            <normal x="-0.99266756" y="0.120997556" z="-0.000060925253"/>
            <tangent x="0.12099578" y="0.992653" z="0.000003699385" w="1"/>
          </vertex>
          <vertex>
            <position x="-21.203125" y="233.25" z="21.203125"/>
            <normal x="-0.7018982" y="0.12100797" z="0.7019117"/>
            <tangent x="0.71227175" y="0.1192744" z="0.69169545" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="233.25" z="30"/>
            <normal x="0" y="0.12099385" z="0.9926067"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="21.203125" y="233.25" z="21.203125"/>
            <normal x="0.7018982" y="0.12100797" z="0.7019117"/>
            <tangent x="0.71227175" y="-0.1192744" z="-0.69169545" w="1"/>
          </vertex>
          <vertex>
            <position x="17.796875" y="266.5" z="-17.796875"/>
            <normal x="0.6983287" y="0.15706009" z="-0.6983273"/>
            <tangent x="0.7157745" y="-0.15319662" z="0.68132055" w="1"/>
          </vertex>
          <vertex>
            <position x="25.171875" y="266.5" z="-0.000011622906"/>
            <normal x="0.98758423" y="0.15698531" z="0"/>
            <tangent x="-0.1569879" y="0.9876005" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="266.5" z="-25.171875"/>
            <normal x="0" y="0.15704611" z="-0.9875794"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-17.796875" y="266.5" z="-17.796875"/>
            <normal x="-0.6983287" y="0.15706009" z="-0.6983273"/>
            <tangent x="0.7157745" y="0.15319662" z="-0.68132055" w="1"/>
          </vertex>
          <vertex>
            <position x="-25.171875" y="266.5" z="-0.000011622906"/>
            <normal x="-0.98758423" y="0.15698531" z="-0.000060847015"/>
            <tangent x="0.1569879" y="0.9876005" z="0.0000048059974" w="1"/>
          </vertex>
          <vertex>
            <position x="-17.796875" y="266.5" z="17.796875"/>
            <normal x="-0.6983287" y="0.15706009" z="0.6983273"/>
            <tangent x="0.7157745" y="0.15319662" z="0.68132055" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="266.5" z="25.171875"/>
            <normal x="0" y="0.15704611" z="0.9875794"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="17.796875" y="266.5" z="17.796875"/>
            <normal x="0.6983287" y="0.15706009" z="0.6983273"/>
            <tangent x="0.7157745" y="-0.15319662" z="-0.68132055" w="1"/>
          </vertex>
          <vertex>
            <position x="13.6875" y="300" z="-13.6875"/>
            <normal x="0.5091566" y="0.6939609" z="-0.50913745"/>
            <tangent x="0.8606804" y="-0.41049758" z="0.3011993" w="1"/>
          </vertex>
          <vertex>
            <position x="19.359375" y="300" z="-0.000013113022"/>
            <normal x="0.7200371" y="0.69390416" z="-0.00002283556"/>
            <tangent x="0.6939193" y="-0.7200528" z="0.000056604888" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-19.359375"/>
            <normal x="0" y="0.69390416" z="-0.720037"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="-13.6875" y="300" z="-13.6875"/>
            <normal x="-0.5091566" y="0.6939609" z="-0.50913745"/>
            <tangent x="0.8606804" y="0.41049758" z="-0.3011993" w="1"/>
          </vertex>
          <vertex>
            <position x="-19.359375" y="300" z="-0.000013113022"/>
            <normal x="-0.7200371" y="0.69390416" z="-0.000056603654"/>
            <tangent x="0.6939193" y="0.7200528" z="0.000022836059" w="1"/>
          </vertex>
          <vertex>
            <position x="-13.6875" y="300" z="13.6875"/>
            <normal x="-0.5091566" y="0.6939609" z="0.50913745"/>
            <tangent x="0.8606804" y="0.41049758" z="0.3011993" w="1"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="19.359375"/>
            <normal x="0" y="0.69390416" z="0.720037"/>
            <tangent x="1" y="0" z="0" w="1"/>
          </vertex>
          <vertex>
            <position x="13.6875" y="300" z="13.6875"/>
            <normal x="0.5091566" y="0.6939609" z="0.50913745"/>
            <tangent x="0.8606804" y="-0.41049758" z="-0.3011993" w="1"/>
          </vertex>
        </vertexbuffer>
      </geometry>
      <boneassignments>
        <vertexboneassignment vertexindex="0" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="1" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="2" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="3" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="4" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="5" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="6" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="7" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="8" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="9" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="10" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="11" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="12" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="13" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="14" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="15" boneindex="1" weight="1"/>
        <vertexboneassignment vertexindex="16" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="16" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="17" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="17" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="18" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="18" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="19" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="19" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="20" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="20" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="21" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="21" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="22" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="22" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="23" boneindex="1" weight="0.8333333"/>
        <vertexboneassignment vertexindex="23" boneindex="2" weight="0.16666669"/>
        <vertexboneassignment vertexindex="24" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="24" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="25" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="25" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="26" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="26" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="27" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="27" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="28" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="28" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="29" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="29" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="30" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="30" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="31" boneindex="1" weight="0.5"/>
        <vertexboneassignment vertexindex="31" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="32" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="32" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="33" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="33" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="34" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="34" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="35" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="35" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="36" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="36" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="37" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="37" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="38" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="38" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="39" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="39" boneindex="1" weight="0.16666663"/>
        <vertexboneassignment vertexindex="40" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="40" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="41" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="41" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="42" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="42" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="43" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="43" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="44" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="44" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="45" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="45" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="46" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="46" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="47" boneindex="2" weight="0.8333334"/>
        <vertexboneassignment vertexindex="47" boneindex="3" weight="0.16666663"/>
        <vertexboneassignment vertexindex="48" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="48" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="49" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="49" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="50" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="50" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="51" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="51" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="52" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="52" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="53" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="53" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="54" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="54" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="55" boneindex="2" weight="0.5"/>
        <vertexboneassignment vertexindex="55" boneindex="3" weight="0.5"/>
        <vertexboneassignment vertexindex="56" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="56" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="57" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="57" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="58" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="58" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="59" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="59" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="60" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="60" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="61" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="61" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="62" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="62" boneindex="2" weight="0.16666675"/>
        <vertexboneassignment vertexindex="63" boneindex="3" weight="0.83333325"/>
        <vertexboneassignment vertexindex="63" boneindex="2" weight="0.16666675"/>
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
      </boneassignments>
    </submesh>
  </submeshes>
  <skeletonlink name="worm.skeleton"/>
  <submeshnames>
    <submeshname name="Skin" index="1"/>
    <submeshname name="Felt" index="0"/>
  </submeshnames>
  <ogx:storage>
    <ogx:quirk value="box=4176b9b0,4328a136,424a4d86,43853f6e,4331e87a,42d535fd,43ad6fa1"/>
    <ogx:quirk value="hash=ee6fd51f,7d13e596,78f095a1,261d8a0,6e04d93a"/>
    <ogx:quirk value="bytes.0=FeaQBN4WhwQCgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/pgECgD8WAoA/PQA"/>
  </ogx:storage>
</mesh>
