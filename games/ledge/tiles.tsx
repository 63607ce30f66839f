<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="48" tileheight="48" tilecount="48" columns="16">
 <image source="tiles.png" width="768" height="144"/>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="48">
    <polygon points="0,0 48,-48 48,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="48" height="12"/>
  </objectgroup>
 </tile>
 <tile id="35" type="ladder"/>
 <tile id="36" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="30" width="48" height="18"/>
  </objectgroup>
 </tile>
</tileset>
