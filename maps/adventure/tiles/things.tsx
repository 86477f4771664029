<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="64" tileheight="64" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../../../sprites/adventure/tree.png" width="48" height="64"/>
 </tile>
 <tile id="1">
  <image source="../../../sprites/adventure/flowers.png" width="32" height="8"/>
 </tile>
 <tile id="2">
  <image source="../../../sprites/adventure/crystal.png" width="24" height="22"/>
 </tile>
 <tile id="3">
  <image source="../../../sprites/adventure/banner.png" width="14" height="44"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="type" value="platform"/>
  </properties>
  <image source="../../../sprites/adventure/plank.png" width="16" height="7"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="type" value="platform"/>
  </properties>
  <image source="../../../sprites/adventure/cloud.png" width="64" height="16"/>
 </tile>
 <tile id="6" type="Heart">
  <image source="../../../sprites/adventure/heart.png" width="12" height="11"/>
 </tile>
 <tile id="7" type="Spikes">
  <image source="../../../sprites/adventure/spikes.png" width="16" height="8"/>
 </tile>
 <tile id="8" type="Raft">
  <image source="../../../sprites/adventure/lift.png" width="48" height="10"/>
 </tile>
</tileset>
