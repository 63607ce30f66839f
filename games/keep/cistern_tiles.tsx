<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cistern_tiles" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="cistern_tiles.png" width="256" height="224"/>
 <tile id="156" type="ladder">
 </tile>
 <tile id="157" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="158" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="159" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="160" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="162" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="16" height="13"/>
  </objectgroup>
  <animation>
   <frame tileid="162" duration="140"/>
   <frame tileid="163" duration="140"/>
   <frame tileid="164" duration="140"/>
   <frame tileid="165" duration="140"/>
   <frame tileid="166" duration="140"/>
   <frame tileid="167" duration="140"/>
  </animation>
 </tile>
 <tile id="168" type="water">
 </tile>
 <tile id="169" type="water">
  <animation>
   <frame tileid="169" duration="170"/>
   <frame tileid="170" duration="170"/>
   <frame tileid="171" duration="170"/>
   <frame tileid="172" duration="170"/>
   <frame tileid="173" duration="170"/>
   <frame tileid="174" duration="170"/>
   <frame tileid="168" duration="900"/>
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="90"/>
   <frame tileid="176" duration="90"/>
   <frame tileid="177" duration="90"/>
   <frame tileid="178" duration="90"/>
   <frame tileid="179" duration="90"/>
   <frame tileid="180" duration="90"/>
  </animation>
 </tile>
 <tile id="181" type="gem">
  <properties>
   <property name="add.gems" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="181" duration="900"/>
   <frame tileid="182" duration="90"/>
   <frame tileid="183" duration="120"/>
   <frame tileid="182" duration="90"/>
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="260"/>
   <frame tileid="191" duration="260"/>
   <frame tileid="192" duration="260"/>
   <frame tileid="193" duration="260"/>
  </animation>
 </tile>
</tileset>
