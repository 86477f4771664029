<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="flag" tilewidth="24" tileheight="32" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/flag.png" width="96" height="32"/>
 <tile id="0" type="Checkpoint"/>
</tileset>
