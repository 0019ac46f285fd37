<?xml version="1.0" encoding="UTF-8"?>
<skeleton blendmode="average">
  <bones>
    <bone id="0" name="Rig">
      <position x="0" y="0" z="0"/>
      <rotation angle="1.5707964">
        <axis x="-0.99999994" y="0" z="0"/>
      </rotation>
    </bone>
    <bone id="1" name="Tail">
      <position x="0" y="0" z="0"/>
      <rotation angle="1.5707964">
        <axis x="0.99999994" y="0" z="0"/>
      </rotation>
    </bone>
    <bone id="2" name="Body">
      <position x="0" y="100" z="0"/>
      <rotation angle="0">
        <axis x="1" y="0" z="0"/>
      </rotation>
    </bone>
    <bone id="3" name="Head">
      <position x="0" y="100" z="0"/>
      <rotation angle="0">
        <axis x="1" y="0" z="0"/>
      </rotation>
    </bone>
  </bones>
  <bonehierarchy>
    <boneparent bone="Tail" parent="Rig"/>
    <boneparent bone="Body" parent="Tail"/>
    <boneparent bone="Head" parent="Body"/>
  </bonehierarchy>
  <animations>
    <animation name="Wiggle" length="1">
      <tracks>
        <track bone="Tail">
          <keyframes>
            <keyframe time="0">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
            <keyframe time="0.041666668">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.028824156">
                <axis x="-0.0057681818" y="0.44719133" z="0.8944197"/>
              </rotate>
            </keyframe>
            <keyframe time="0.083333336">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.104808">
                <axis x="-0.020963324" y="0.4469188" z="0.89432895"/>
              </rotate>
            </keyframe>
            <keyframe time="0.125">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.212188">
                <axis x="-0.042463563" y="0.4460032" z="0.89402354"/>
              </rotate>
            </keyframe>
            <keyframe time="0.16666667">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.33515805">
                <axis x="-0.067132086" y="0.44418585" z="0.893416"/>
              </rotate>
            </keyframe>
            <keyframe time="0.20833333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.4579232">
                <axis x="-0.091841035" y="0.44153938" z="0.8925291"/>
              </rotate>
            </keyframe>
            <keyframe time="0.25">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.56478834">
                <axis x="-0.113439344" y="0.43854365" z="0.8915216"/>
              </rotate>
            </keyframe>
            <keyframe time="0.29166666">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.6402174">
                <axis x="-0.12874596" y="0.43603203" z="0.8906743"/>
              </rotate>
            </keyframe>
            <keyframe time="0.33333334">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.6687897">
                <axis x="-0.1345588" y="0.4349933" z="0.8903229"/>
              </rotate>
            </keyframe>
            <keyframe time="0.375">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.61639047">
                <axis x="-0.123904735" y="0.43686154" z="0.8909543"/>
              </rotate>
            </keyframe>
            <keyframe time="0.41666666">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.47792393">
                <axis x="-0.0958762" y="0.4410282" z="0.89235747"/>
              </rotate>
            </keyframe>
            <keyframe time="0.45833334">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.2815429">
                <axis x="-0.056367785" y="0.44507998" z="0.893715"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.055900544">
                <axis x="-0.0111801205" y="0.44712976" z="0.8943992"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5416667">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.16985609">
                <axis x="-0.033983402" y="-0.4464386" z="-0.89416873"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5833333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.3665248">
                <axis x="-0.0734366" y="-0.44358936" z="-0.8932164"/>
              </rotate>
            </keyframe>
            <keyframe time="0.625">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.5053033">
                <axis x="-0.101405546" y="-0.44029167" z="-0.89210993"/>
              </rotate>
            </keyframe>
            <keyframe time="0.6666667">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.55784506">
                <axis x="-0.11203332" y="-0.43875828" z="-0.89159393"/>
              </rotate>
            </keyframe>
            <keyframe time="0.7083333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.53397006">
                <axis x="-0.10720126" y="-0.4394746" z="-0.89183503"/>
              </rotate>
            </keyframe>
            <keyframe time="0.75">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.47096783">
                <axis x="-0.09447254" y="-0.4412086" z="-0.892418"/>
              </rotate>
            </keyframe>
            <keyframe time="0.7916667">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.3817674">
                <axis x="-0.076501824" y="-0.44327986" z="-0.8931127"/>
              </rotate>
            </keyframe>
            <keyframe time="0.8333333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.27936274">
                <axis x="-0.05593037" y="-0.4451129" z="-0.89372593"/>
              </rotate>
            </keyframe>
            <keyframe time="0.875">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.17683959">
                <axis x="-0.035382222" y="-0.4463734" z="-0.89414704"/>
              </rotate>
            </keyframe>
            <keyframe time="0.9166667">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.08734196">
                <axis x="-0.017469956" y="-0.44700888" z="-0.8943589"/>
              </rotate>
            </keyframe>
            <keyframe time="0.9583333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.024020165">
                <axis x="-0.004807228" y="-0.4471981" z="-0.8944221"/>
              </rotate>
            </keyframe>
            <keyframe time="1">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
          </keyframes>
        </track>
        <track bone="Body">
          <keyframes>
            <keyframe time="0">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
            <keyframe time="0.041666668">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.02980064">
                <axis x="0.25394326" y="0.4358814" z="0.8634351"/>
              </rotate>
            </keyframe>
            <keyframe time="0.083333336">
              <translate x="-7.4505806e-7" y="0" z="0"/>
              <rotate angle="0.10794172">
                <axis x="0.23996276" y="0.44612443" z="0.8622012"/>
              </rotate>
            </keyframe>
            <keyframe time="0.125">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.21732223">
                <axis x="0.21962552" y="0.46018615" z="0.86022866"/>
              </rotate>
            </keyframe>
            <keyframe time="0.16666667">
              <translate x="0" y="0.000011920929" z="0"/>
              <rotate angle="0.34103566">
                <axis x="0.19546291" y="0.47566506" z="0.8576345"/>
              </rotate>
            </keyframe>
            <keyframe time="0.20833333">
              <translate x="0.0000029802322" y="-0.0000059604645" z="0"/>
              <rotate angle="0.4628402">
                <axis x="0.17036378" y="0.4904087" z="0.85467863"/>
              </rotate>
            </keyframe>
            <keyframe time="0.25">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.56743497">
                <axis x="0.14768215" y="0.5026227" z="0.85179824"/>
              </rotate>
            </keyframe>
            <keyframe time="0.29166666">
              <translate x="-0.0000029802322" y="0" z="0.0000014901161"/>
              <rotate angle="0.64043146">
                <axis x="0.13118726" y="0.5108721" z="0.84958804"/>
              </rotate>
            </keyframe>
            <keyframe time="0.33333334">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.66789865">
                <axis x="0.12483143" y="0.5139125" z="0.8487114"/>
              </rotate>
            </keyframe>
            <keyframe time="0.375">
              <translate x="0" y="0.000011920929" z="0"/>
              <rotate angle="0.6174484">
                <axis x="0.13644207" y="0.5083008" z="0.8503022"/>
              </rotate>
            </keyframe>
            <keyframe time="0.41666666">
              <translate x="-0.0000029802322" y="0" z="-7.4505806e-7"/>
              <rotate angle="0.48251906">
                <axis x="0.16617875" y="0.49273986" z="0.85416156"/>
              </rotate>
            </keyframe>
            <keyframe time="0.45833334">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.28730276">
                <axis x="0.20611535" y="0.46900076" z="0.8588101"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5">
              <translate x="0" y="-0.0000059604645" z="0"/>
              <rotate angle="0.057715368">
                <axis x="0.24899946" y="0.43955874" z="0.86301064"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5416667">
              <translate x="-0.0000014901161" y="0.000011920929" z="0"/>
              <rotate angle="0.17734282">
                <axis x="-0.28898185" y="-0.40800622" z="-0.8660371"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5833333">
              <translate x="0" y="0" z="-3.7252903e-7"/>
              <rotate angle="0.38629168">
                <axis x="-0.32165998" y="-0.3789197" z="-0.86772966"/>
              </rotate>
            </keyframe>
            <keyframe time="0.625">
              <translate x="0.0000029802322" y="0" z="0"/>
              <rotate angle="0.53601056">
                <axis x="-0.3436215" y="-0.3575208" z="-0.8683911"/>
              </rotate>
            </keyframe>
            <keyframe time="0.6666667">
              <translate x="-0.0000029802322" y="0" z="0"/>
              <rotate angle="0.59317833">
                <axis x="-0.35171488" y="-0.34923023" z="-0.86852455"/>
              </rotate>
            </keyframe>
            <keyframe time="0.7083333">
              <translate x="0.0000029802322" y="-0.0000059604645" z="-7.4505806e-7"/>
              <rotate angle="0.56716835">
                <axis x="-0.34805185" y="-0.35301045" z="-0.868472"/>
              </rotate>
            </keyframe>
            <keyframe time="0.75">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.4987951">
                <axis x="-0.33826807" y="-0.36288238" z="-0.868269"/>
              </rotate>
            </keyframe>
            <keyframe time="0.7916667">
              <translate x="0" y="-0.0000059604645" z="0"/>
              <rotate angle="0.40264475">
                <axis x="-0.32411483" y="-0.3766046" z="-0.8678241"/>
              </rotate>
            </keyframe>
            <keyframe time="0.8333333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.2932161">
                <axis x="-0.30741122" y="-0.39199066" z="-0.86708826"/>
              </rotate>
            </keyframe>
            <keyframe time="0.875">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.18469656">
                <axis x="-0.2901754" y="-0.40699857" z="-0.86611235"/>
              </rotate>
            </keyframe>
            <keyframe time="0.9166667">
              <translate x="7.4505806e-7" y="0" z="0"/>
              <rotate angle="0.09082463">
                <axis x="-0.27468854" y="-0.41977105" z="-0.8650656"/>
              </rotate>
            </keyframe>
            <keyframe time="0.9583333">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0.02489972">
                <axis x="-0.26347235" y="-0.42861938" z="-0.864215"/>
              </rotate>
            </keyframe>
            <keyframe time="1">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
          </keyframes>
        </track>
        <track bone="Head">
          <keyframes>
            <keyframe time="0">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
            <keyframe time="0.041666668">
              <translate x="-8.716597e-7" y="0.000011920929" z="0"/>
              <rotate angle="0.032633685">
                <axis x="0.46888706" y="0.4010903" z="0.7869381"/>
              </rotate>
            </keyframe>
            <keyframe time="0.083333336">
              <translate x="-0.0000039502756" y="-0.000011920929" z="-5.397108e-7"/>
              <rotate angle="0.11789273">
                <axis x="0.45805418" y="0.41956818" z="0.78367656"/>
              </rotate>
            </keyframe>
            <keyframe time="0.125">
              <translate x="0.0000017695129" y="0" z="0"/>
              <rotate angle="0.23642574">
                <axis x="0.44186834" y="0.445506" z="0.7786378"/>
              </rotate>
            </keyframe>
            <keyframe time="0.16666667">
              <translate x="-0.000009234068" y="0" z="0"/>
              <rotate angle="0.36922678">
                <axis x="0.4220129" y="0.47493413" z="0.7722323"/>
              </rotate>
            </keyframe>
            <keyframe time="0.20833333">
              <translate x="0.000003819461" y="0" z="0.0000027830167"/>
              <rotate angle="0.4985007">
                <axis x="0.40071052" y="0.5039783" z="0.76513845"/>
              </rotate>
            </keyframe>
            <keyframe time="0.25">
              <translate x="-0.0000032154608" y="0.000011920929" z="0"/>
              <rotate angle="0.6081884">
                <axis x="0.3809001" y="0.5289437" z="0.7583758"/>
              </rotate>
            </keyframe>
            <keyframe time="0.29166666">
              <translate x="-0.0000014901162" y="-0.000011920929" z="-0.0000014901161"/>
              <rotate angle="0.6839365">
                <axis x="0.36617643" y="0.54636014" z="0.7532633"/>
              </rotate>
            </keyframe>
            <keyframe time="0.33333334">
              <translate x="-0.000001490116" y="0" z="-0.000011920929"/>
              <rotate angle="0.7122549">
                <axis x="0.36043435" y="0.55290824" z="0.7512521"/>
              </rotate>
            </keyframe>
            <keyframe time="0.375">
              <translate x="-0.0000044703484" y="-0.000017881393" z="7.566996e-7"/>
              <rotate angle="0.6601624">
                <axis x="0.37089515" y="0.5408782" z="0.75490886"/>
              </rotate>
            </keyframe>
            <keyframe time="0.41666666">
              <translate x="-0.000014156103" y="0" z="-0.0000027939677"/>
              <rotate angle="0.5192356">
                <axis x="0.39709434" y="0.5086747" z="0.7639149"/>
              </rotate>
            </keyframe>
            <keyframe time="0.45833334">
              <translate x="-0.0000067055225" y="0" z="-0.0000018626451"/>
              <rotate angle="0.3117217">
                <axis x="0.43084776" y="0.46214187" z="0.77510977"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5">
              <translate x="0" y="0.000011920929" z="0"/>
              <rotate angle="0.06314378">
                <axis x="0.46508443" y="0.4076861" z="0.78580445"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5416667">
              <translate x="0.0000026542693" y="0.000011920929" z="7.4505806e-7"/>
              <rotate angle="0.19543798">
                <axis x="-0.49491504" y="-0.35232237" z="-0.7943098"/>
              </rotate>
            </keyframe>
            <keyframe time="0.5833333">
              <translate x="-0.000017415732" y="-0.0000059604645" z="0.0000029802322"/>
              <rotate angle="0.42809516">
                <axis x="-0.51761913" y="-0.30341294" z="-0.8000069"/>
              </rotate>
            </keyframe>
            <keyframe time="0.625">
              <translate x="-0.0000060588095" y="0.000011920929" z="0"/>
              <rotate angle="0.59614956">
                <axis x="-0.5319377" y="-0.2684954" z="-0.8030894"/>
              </rotate>
            </keyframe>
            <keyframe time="0.6666667">
              <translate x="0.0000015832484" y="0" z="-0.0000023283064"/>
              <rotate angle="0.6605804">
                <axis x="-0.5370088" y="-0.25517997" z="-0.8040551"/>
              </rotate>
            </keyframe>
            <keyframe time="0.7083333">
              <translate x="-0.0000025976458" y="-0.0000059604645" z="0"/>
              <rotate angle="0.63124895">
                <axis x="-0.5347278" y="-0.26123738" z="-0.80363005"/>
              </rotate>
            </keyframe>
            <keyframe time="0.75">
              <translate x="0.0000022960767" y="0" z="0.0000020174743"/>
              <rotate angle="0.55428123">
                <axis x="-0.5285209" y="-0.27716783" z="-0.8023986"/>
              </rotate>
            </keyframe>
            <keyframe time="0.7916667">
              <translate x="0.0000045634806" y="-0.0000059604645" z="3.7252903e-7"/>
              <rotate angle="0.44639993">
                <axis x="-0.5192585" y="-0.29959488" z="-0.80038327"/>
              </rotate>
            </keyframe>
            <keyframe time="0.8333333">
              <translate x="0.000005494803" y="-0.000011920929" z="0.0000026077032"/>
              <rotate angle="0.324168">
                <axis x="-0.5079164" y="-0.32516867" z="-0.79767543"/>
              </rotate>
            </keyframe>
            <keyframe time="0.875">
              <translate x="-0.0000012487783" y="0" z="0"/>
              <rotate angle="0.20358485">
                <axis x="-0.49577197" y="-0.3505965" z="-0.79453903"/>
              </rotate>
            </keyframe>
            <keyframe time="0.9166667">
              <translate x="-0.0000017578714" y="0.000011920929" z="0"/>
              <rotate angle="0.099837564">
                <axis x="-0.48449787" y="-0.37265417" z="-0.7914484"/>
              </rotate>
            </keyframe>
            <keyframe time="0.9583333">
              <translate x="-5.300527e-7" y="0.000011920929" z="0"/>
              <rotate angle="0.027314892">
                <axis x="-0.47612786" y="-0.3881822" z="-0.7890607"/>
              </rotate>
            </keyframe>
            <keyframe time="1">
              <translate x="0" y="0" z="0"/>
              <rotate angle="0">
                <axis x="1" y="0" z="0"/>
              </rotate>
            </keyframe>
          </keyframes>
        </track>
      </tracks>
    </animation>
  </animations>
</skeleton>
