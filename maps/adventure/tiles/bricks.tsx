<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bricks" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <properties>
  <property name="type" value="obstacle"/>
 </properties>
 <image source="../../../sprites/adventure/bricks.png" width="16" height="16"/>
</tileset>
