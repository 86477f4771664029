<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="slope-up" tilewidth="16" tileheight="16" tilecount="32" columns="4">
 <properties>
  <property name="type" value="obstacle"/>
 </properties>
 <image source="../../../sprites/adventure/slope-up.png" width="64" height="128"/>
</tileset>
