<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cistern_props" tilewidth="128" tileheight="64" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" x="0" y="0" width="16" height="48">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="1" x="16" y="0" width="16" height="48">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="2" x="32" y="0" width="48" height="16">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="3" x="32" y="16" width="48" height="8">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="4" x="80" y="0" width="32" height="32">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="5" x="112" y="0" width="16" height="48">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="6" x="128" y="0" width="32" height="64">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="7" x="0" y="64" width="128" height="64">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="8" x="160" y="0" width="32" height="48">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
 <tile id="9" x="128" y="64" width="48" height="48">
  <image source="cistern_props.png" width="256" height="128"/>
  <animation>
   <frame tileid="9" duration="170"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="200"/>
  </animation>
 </tile>
 <tile id="10" x="176" y="64" width="48" height="48">
  <image source="cistern_props.png" width="256" height="128"/>
 </tile>
</tileset>
