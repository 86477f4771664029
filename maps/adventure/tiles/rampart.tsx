<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rampart" tilewidth="16" tileheight="16" tilecount="2" columns="1">
 <properties>
  <property name="type" value="obstacle"/>
 </properties>
 <image source="../../../sprites/adventure/rampart.png" width="16" height="32"/>
</tileset>
