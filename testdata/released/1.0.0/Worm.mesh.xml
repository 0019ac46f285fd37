<?xml version="1.0" encoding="UTF-8"?>
<mesh>
  <submeshes>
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
        <vertexbuffer positions="true">
          <vertex>
            <position x="16.882166" y="0" z="0"/>
          </vertex>
          <vertex>
            <position x="11.937494" y="-5.218045e-7" z="-11.937494"/>
          </vertex>
          <vertex>
            <position x="16.223122" y="33.333332" z="-16.223122"/>
          </vertex>
          <vertex>
            <position x="22.942957" y="33.333336" z="-0.0000014570463"/>
          </vertex>
          <vertex>
            <position x="0" y="-7.3794297e-7" z="-16.882166"/>
          </vertex>
          <vertex>
            <position x="0" y="33.333332" z="-22.942959"/>
          </vertex>
          <vertex>
            <position x="-11.937494" y="-5.218045e-7" z="-11.937494"/>
          </vertex>
          <vertex>
            <position x="-16.223122" y="33.333332" z="-16.223122"/>
          </vertex>
          <vertex>
            <position x="-16.882166" y="0" z="0"/>
          </vertex>
          <vertex>
            <position x="-22.942957" y="33.333336" z="-0.0000014570463"/>
          </vertex>
          <vertex>
            <position x="-11.937494" y="5.218045e-7" z="11.937494"/>
          </vertex>
          <vertex>
            <position x="-16.223122" y="33.333336" z="16.22312"/>
          </vertex>
          <vertex>
            <position x="0" y="7.3794297e-7" z="16.882166"/>
          </vertex>
          <vertex>
            <position x="0" y="33.333336" z="22.942955"/>
          </vertex>
          <vertex>
            <position x="11.937494" y="5.218045e-7" z="11.937494"/>
          </vertex>
          <vertex>
            <position x="16.223122" y="33.333336" z="16.22312"/>
          </vertex>
          <vertex>
            <position x="19.958963" y="66.666664" z="-19.958967"/>
          </vertex>
          <vertex>
            <position x="28.226238" y="66.66667" z="-0.0000029140926"/>
          </vertex>
          <vertex>
            <position x="0" y="66.666664" z="-28.226242"/>
          </vertex>
          <vertex>
            <position x="-19.958963" y="66.666664" z="-19.958967"/>
          </vertex>
          <vertex>
            <position x="-28.226238" y="66.66667" z="-0.0000029140926"/>
          </vertex>
          <vertex>
            <position x="-19.958963" y="66.66667" z="19.958961"/>
          </vertex>
          <vertex>
            <position x="0" y="66.66667" z="28.226236"/>
          </vertex>
          <vertex>
            <position x="19.958963" y="66.66667" z="19.958961"/>
          </vertex>
          <vertex>
            <position x="22.779331" y="100" z="-22.779337"/>
          </vertex>
          <vertex>
            <position x="32.21484" y="100" z="-0.000004371139"/>
          </vertex>
          <vertex>
            <position x="0" y="100" z="-32.214844"/>
          </vertex>
          <vertex>
            <position x="-22.779331" y="100" z="-22.779337"/>
          </vertex>
          <vertex>
            <position x="-32.21484" y="100" z="-0.000004371139"/>
          </vertex>
          <vertex>
            <position x="-22.779331" y="100" z="22.779327"/>
          </vertex>
          <vertex>
            <position x="0" y="100" z="32.214836"/>
          </vertex>
          <vertex>
            <position x="22.779331" y="100" z="22.779327"/>
          </vertex>
          <vertex>
            <position x="24.408148" y="133.33334" z="-24.408154"/>
          </vertex>
          <vertex>
            <position x="34.518333" y="133.33334" z="-0.0000058281853"/>
          </vertex>
          <vertex>
            <position x="0" y="133.33333" z="-34.51834"/>
          </vertex>
          <vertex>
            <position x="-24.408148" y="133.33334" z="-24.408154"/>
          </vertex>
          <vertex>
            <position x="-34.518333" y="133.33334" z="-0.0000058281853"/>
          </vertex>
          <vertex>
            <position x="-24.408148" y="133.33334" z="24.408142"/>
          </vertex>
          <vertex>
            <position x="0" y="133.33334" z="34.51833"/>
          </vertex>
          <vertex>
            <position x="24.408148" y="133.33334" z="24.408142"/>
          </vertex>
          <vertex>
            <position x="24.685974" y="166.66666" z="-24.685982"/>
          </vertex>
          <vertex>
            <position x="34.91124" y="166.66666" z="-0.0000072852313"/>
          </vertex>
          <vertex>
            <position x="0" y="166.66666" z="-34.911247"/>
          </vertex>
          <vertex>
            <position x="-24.685974" y="166.66666" z="-24.685982"/>
          </vertex>
          <vertex>
            <position x="-34.91124" y="166.66666" z="-0.0000072852313"/>
          </vertex>
          <vertex>
            <position x="-24.685974" y="166.66666" z="24.685966"/>
          </vertex>
          <vertex>
            <position x="0" y="166.66667" z="34.911232"/>
          </vertex>
          <vertex>
            <position x="24.685974" y="166.66666" z="24.685966"/>
          </vertex>
          <vertex>
            <position x="23.585611" y="200" z="-23.58562"/>
          </vertex>
          <vertex>
            <position x="33.355095" y="200" z="-0.000008742278"/>
          </vertex>
          <vertex>
            <position x="0" y="200" z="-33.355103"/>
          </vertex>
          <vertex>
            <position x="-23.585611" y="200" z="-23.58562"/>
          </vertex>
          <vertex>
            <position x="-33.355095" y="200" z="-0.000008742278"/>
          </vertex>
          <vertex>
            <position x="-23.585611" y="200" z="23.585604"/>
          </vertex>
          <vertex>
            <position x="0" y="200" z="33.355083"/>
          </vertex>
          <vertex>
            <position x="23.585611" y="200" z="23.585604"/>
          </vertex>
          <vertex>
            <position x="21.214775" y="233.33333" z="-21.214785"/>
          </vertex>
          <vertex>
            <position x="30.002222" y="233.33333" z="-0.000010199324"/>
          </vertex>
          <vertex>
            <position x="0" y="233.33333" z="-30.002232"/>
          </vertex>
          <vertex>
            <position x="-21.214775" y="233.33333" z="-21.214785"/>
          </vertex>
          <vertex>
            <position x="-30.002222" y="233.33333" z="-0.000010199324"/>
          </vertex>
          <vertex>
            <position x="-21.214775" y="233.33333" z="21.214764"/>
          </vertex>
          <vertex>
            <position x="0" y="233.33333" z="30.00221"/>
          </vertex>
          <vertex>
            <position x="21.214775" y="233.33333" z="21.214764"/>
          </vertex>
          <vertex>
            <position x="17.805534" y="266.6667" z="-17.805546"/>
          </vertex>
          <vertex>
            <position x="25.180828" y="266.6667" z="-0.000011656371"/>
          </vertex>
          <vertex>
            <position x="0" y="266.6667" z="-25.18084"/>
          </vertex>
          <vertex>
            <position x="-17.805534" y="266.6667" z="-17.805546"/>
          </vertex>
          <vertex>
            <position x="-25.180828" y="266.6667" z="-0.000011656371"/>
          </vertex>
          <vertex>
            <position x="-17.805534" y="266.6667" z="17.805523"/>
          </vertex>
          <vertex>
            <position x="0" y="266.6667" z="25.180817"/>
          </vertex>
          <vertex>
            <position x="17.805534" y="266.6667" z="17.805523"/>
          </vertex>
          <vertex>
            <position x="13.691613" y="300" z="-13.691627"/>
          </vertex>
          <vertex>
            <position x="19.362865" y="300" z="-0.000013113417"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="-19.362879"/>
          </vertex>
          <vertex>
            <position x="-13.691613" y="300" z="-13.691627"/>
          </vertex>
          <vertex>
            <position x="-19.362865" y="300" z="-0.000013113417"/>
          </vertex>
          <vertex>
            <position x="-13.691613" y="300" z="13.6916"/>
          </vertex>
          <vertex>
            <position x="0" y="300" z="19.362852"/>
          </vertex>
          <vertex>
            <position x="13.691613" y="300" z="13.6916"/>
          </vertex>
        </vertexbuffer>
        <vertexbuffer normals="true">
          <vertex>
            <normal x="0.71758044" y="-0.6964757" z="3.0443918e-8"/>
          </vertex>
          <vertex>
            <normal x="0.507406" y="-0.6964756" z="-0.507406"/>
          </vertex>
          <vertex>
            <normal x="0.6971441" y="-0.16727322" z="-0.69714403"/>
          </vertex>
          <vertex>
            <normal x="0.9859106" y="-0.1672732" z="7.311744e-9"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.6964757" z="-0.7175804"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.16727325" z="-0.9859106"/>
          </vertex>
          <vertex>
            <normal x="-0.507406" y="-0.6964756" z="-0.507406"/>
          </vertex>
          <vertex>
            <normal x="-0.69714403" y="-0.16727322" z="-0.69714403"/>
          </vertex>
          <vertex>
            <normal x="-0.71758044" y="-0.6964757" z="3.0443918e-8"/>
          </vertex>
          <vertex>
            <normal x="-0.9859106" y="-0.1672732" z="7.311744e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.507406" y="-0.69647557" z="0.50740606"/>
          </vertex>
          <vertex>
            <normal x="-0.6971441" y="-0.16727316" z="0.69714403"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.6964756" z="0.71758044"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.16727316" z="0.9859106"/>
          </vertex>
          <vertex>
            <normal x="0.507406" y="-0.69647557" z="0.50740606"/>
          </vertex>
          <vertex>
            <normal x="0.69714403" y="-0.16727315" z="0.6971441"/>
          </vertex>
          <vertex>
            <normal x="0.70043236" y="-0.13707341" z="-0.70043224"/>
          </vertex>
          <vertex>
            <normal x="0.9905609" y="-0.13707337" z="5.9916676e-9"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.13707341" z="-0.9905609"/>
          </vertex>
          <vertex>
            <normal x="-0.70043236" y="-0.13707341" z="-0.70043224"/>
          </vertex>
          <vertex>
            <normal x="-0.9905609" y="-0.13707337" z="5.9916676e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.70043236" y="-0.13707335" z="0.7004323"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.13707332" z="0.9905609"/>
          </vertex>
          <vertex>
            <normal x="0.70043236" y="-0.13707335" z="0.7004323"/>
          </vertex>
          <vertex>
            <normal x="0.70401984" y="-0.09333938" z="-0.7040197"/>
          </vertex>
          <vertex>
            <normal x="0.9956344" y="-0.093339376" z="4.079994e-9"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.0933394" z="-0.9956344"/>
          </vertex>
          <vertex>
            <normal x="-0.70401984" y="-0.09333939" z="-0.7040197"/>
          </vertex>
          <vertex>
            <normal x="-0.9956344" y="-0.093339376" z="4.079994e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.70401984" y="-0.093339324" z="0.7040197"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.09333932" z="0.9956344"/>
          </vertex>
          <vertex>
            <normal x="0.70401984" y="-0.09333933" z="0.7040197"/>
          </vertex>
          <vertex>
            <normal x="0.7065379" y="-0.040101603" z="-0.706538"/>
          </vertex>
          <vertex>
            <normal x="0.99919564" y="-0.04010158" z="1.7528957e-9"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.040101603" z="-0.99919564"/>
          </vertex>
          <vertex>
            <normal x="-0.7065379" y="-0.040101603" z="-0.706538"/>
          </vertex>
          <vertex>
            <normal x="-0.99919564" y="-0.04010158" z="1.7528957e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.7065379" y="-0.04010154" z="0.7065381"/>
          </vertex>
          <vertex>
            <normal x="0" y="-0.040101517" z="0.99919564"/>
          </vertex>
          <vertex>
            <normal x="0.7065379" y="-0.04010154" z="0.7065381"/>
          </vertex>
          <vertex>
            <normal x="0.70700073" y="0.017308291" z="-0.70700103"/>
          </vertex>
          <vertex>
            <normal x="0.9998502" y="0.017308319" z="-7.565707e-10"/>
          </vertex>
          <vertex>
            <normal x="0" y="0.017308285" z="-0.9998502"/>
          </vertex>
          <vertex>
            <normal x="-0.70700085" y="0.017308291" z="-0.7070009"/>
          </vertex>
          <vertex>
            <normal x="-0.9998502" y="0.017308319" z="-7.565707e-10"/>
          </vertex>
          <vertex>
            <normal x="-0.70700073" y="0.017308353" z="0.70700103"/>
          </vertex>
          <vertex>
            <normal x="0" y="0.017308373" z="0.9998502"/>
          </vertex>
          <vertex>
            <normal x="0.70700085" y="0.017308353" z="0.7070009"/>
          </vertex>
          <vertex>
            <normal x="0.70522475" y="0.07291037" z="-0.7052249"/>
          </vertex>
          <vertex>
            <normal x="0.9973385" y="0.07291041" z="-3.1870153e-9"/>
          </vertex>
          <vertex>
            <normal x="0" y="0.07291035" z="-0.9973385"/>
          </vertex>
          <vertex>
            <normal x="-0.70522475" y="0.07291037" z="-0.7052249"/>
          </vertex>
          <vertex>
            <normal x="-0.9973385" y="0.07291041" z="-3.1870153e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.70522475" y="0.07291043" z="0.7052249"/>
          </vertex>
          <vertex>
            <normal x="0" y="0.072910435" z="0.9973385"/>
          </vertex>
          <vertex>
            <normal x="0.70522475" y="0.07291043" z="0.7052249"/>
          </vertex>
          <vertex>
            <normal x="0.7019103" y="0.12101156" z="-0.7019103"/>
          </vertex>
          <vertex>
            <normal x="0.9926511" y="0.12101159" z="-5.2895848e-9"/>
          </vertex>
          <vertex>
            <normal x="5.156599e-8" y="0.12101157" z="-0.9926511"/>
          </vertex>
          <vertex>
            <normal x="-0.70191026" y="0.12101157" z="-0.7019104"/>
          </vertex>
          <vertex>
            <normal x="-0.9926511" y="0.12101159" z="-5.2895848e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.7019103" y="0.12101162" z="0.7019103"/>
          </vertex>
          <vertex>
            <normal x="-5.156599e-8" y="0.12101166" z="0.9926511"/>
          </vertex>
          <vertex>
            <normal x="0.70191026" y="0.12101163" z="0.7019104"/>
          </vertex>
          <vertex>
            <normal x="0.69833624" y="0.15701245" z="-0.69833624"/>
          </vertex>
          <vertex>
            <normal x="0.98759663" y="0.15701248" z="-6.8632335e-9"/>
          </vertex>
          <vertex>
            <normal x="1.0286498e-8" y="0.15701248" z="-0.98759663"/>
          </vertex>
          <vertex>
            <normal x="-0.69833624" y="0.15701248" z="-0.69833624"/>
          </vertex>
          <vertex>
            <normal x="-0.98759663" y="0.15701248" z="-6.8632335e-9"/>
          </vertex>
          <vertex>
            <normal x="-0.69833624" y="0.1570125" z="0.69833624"/>
          </vertex>
          <vertex>
            <normal x="-1.0286498e-8" y="0.15701257" z="0.98759663"/>
          </vertex>
          <vertex>
            <normal x="0.69833624" y="0.15701254" z="0.69833624"/>
          </vertex>
          <vertex>
            <normal x="0.50914615" y="0.6939309" z="-0.5091464"/>
          </vertex>
          <vertex>
            <normal x="0.7200416" y="0.693931" z="-3.0332686e-8"/>
          </vertex>
          <vertex>
            <normal x="-7.18758e-8" y="0.6939309" z="-0.72004163"/>
          </vertex>
          <vertex>
            <normal x="-0.5091462" y="0.6939309" z="-0.50914633"/>
          </vertex>
          <vertex>
            <normal x="-0.7200416" y="0.693931" z="-3.0332686e-8"/>
          </vertex>
          <vertex>
            <normal x="-0.50914615" y="0.693931" z="0.50914633"/>
          </vertex>
          <vertex>
            <normal x="7.18758e-8" y="0.693931" z="0.7200416"/>
          </vertex>
          <vertex>
            <normal x="0.5091462" y="0.693931" z="0.5091463"/>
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
    <submeshname name="Skin" index="0"/>
  </submeshnames>
  <poses>
    <pose target="submesh" index="0" name="Gulp">
      <poseoffset index="32" x="14.64489" y="-6.4014847e-7" z="-14.64489"/>
      <poseoffset index="33" x="20.711002" y="0" z="0"/>
      <poseoffset index="34" x="0" y="-9.0530665e-7" z="-20.711002"/>
      <poseoffset index="35" x="-14.64489" y="-6.4014847e-7" z="-14.64489"/>
      <poseoffset index="36" x="-20.711002" y="0" z="0"/>
      <poseoffset index="37" x="-14.64489" y="6.4014847e-7" z="14.64489"/>
      <poseoffset index="38" x="0" y="9.0530665e-7" z="20.711002"/>
      <poseoffset index="39" x="14.64489" y="6.4014847e-7" z="14.64489"/>
      <poseoffset index="40" x="14.811585" y="-6.47435e-7" z="-14.811585"/>
      <poseoffset index="41" x="20.946747" y="0" z="0"/>
      <poseoffset index="42" x="0" y="-9.1561145e-7" z="-20.946747"/>
      <poseoffset index="43" x="-14.811585" y="-6.47435e-7" z="-14.811585"/>
      <poseoffset index="44" x="-20.946747" y="0" z="0"/>
      <poseoffset index="45" x="-14.811585" y="6.47435e-7" z="14.811585"/>
      <poseoffset index="46" x="0" y="9.1561145e-7" z="20.946747"/>
      <poseoffset index="47" x="14.811585" y="6.47435e-7" z="14.811585"/>
    </pose>
  </poses>
  <animations>
    <animation name="Wiggle" length="1">
      <tracks>
        <track target="submesh" index="0" type="pose">
          <keyframes>
            <keyframe time="0"/>
            <keyframe time="0.041666668">
              <poseref poseindex="0" influence="0.04296875"/>
            </keyframe>
            <keyframe time="0.083333336">
              <poseref poseindex="0" influence="0.15625"/>
            </keyframe>
            <keyframe time="0.125">
              <poseref poseindex="0" influence="0.3164063"/>
            </keyframe>
            <keyframe time="0.20833333">
              <poseref poseindex="0" influence="0.6835939"/>
            </keyframe>
            <keyframe time="0.25">
              <poseref poseindex="0" influence="0.8437502"/>
            </keyframe>
            <keyframe time="0.29166666">
              <poseref poseindex="0" influence="0.9570314"/>
            </keyframe>
            <keyframe time="0.33333334">
              <poseref poseindex="0" influence="1"/>
            </keyframe>
            <keyframe time="0.375">
              <poseref poseindex="0" influence="0.9801758"/>
            </keyframe>
            <keyframe time="0.41666666">
              <poseref poseindex="0" influence="0.9257813"/>
            </keyframe>
            <keyframe time="0.45833334">
              <poseref poseindex="0" influence="0.84443355"/>
            </keyframe>
            <keyframe time="0.5">
              <poseref poseindex="0" influence="0.74375"/>
            </keyframe>
            <keyframe time="0.5416667">
              <poseref poseindex="0" influence="0.6313477"/>
            </keyframe>
            <keyframe time="0.5833333">
              <poseref poseindex="0" influence="0.5148437"/>
            </keyframe>
            <keyframe time="0.625">
              <poseref poseindex="0" influence="0.4018555"/>
            </keyframe>
            <keyframe time="0.6666667">
              <poseref poseindex="0" influence="0.3"/>
            </keyframe>
            <keyframe time="0.7083333">
              <poseref poseindex="0" influence="0.21533203"/>
            </keyframe>
            <keyframe time="0.75">
              <poseref poseindex="0" influence="0.14765625"/>
            </keyframe>
            <keyframe time="0.7916667">
              <poseref poseindex="0" influence="0.09521485"/>
            </keyframe>
            <keyframe time="0.8333333">
              <poseref poseindex="0" influence="0.056250006"/>
            </keyframe>
            <keyframe time="0.875">
              <poseref poseindex="0" influence="0.02900391"/>
            </keyframe>
            <keyframe time="0.9166667">
              <poseref poseindex="0" influence="0.01171875"/>
            </keyframe>
            <keyframe time="0.9583333">
              <poseref poseindex="0" influence="0.0026367083"/>
            </keyframe>
            <keyframe time="1"/>
          </keyframes>
        </track>
      </tracks>
    </animation>
  </animations>
</mesh>
