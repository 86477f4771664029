<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mine-ground" tilewidth="16" tileheight="16" tilecount="20" columns="1">
 <properties>
  <property name="type" value="obstacle"/>
 </properties>
 <image source="../../../sprites/adventure/mine-ground.png" width="16" height="320"/>
</tileset>
