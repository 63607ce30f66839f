<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="144" tileheight="192" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="108" height="192" source="pine.png"/>
 </tile>
 <tile id="1">
  <image width="144" height="32" source="raft.png"/>
 </tile>
 <tile id="2">
  <image width="144" height="144" source="block.png"/>
 </tile>
</tileset>
