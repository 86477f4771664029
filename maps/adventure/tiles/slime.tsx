<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="slime" tilewidth="20" tileheight="16" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/slime.png" width="80" height="16"/>
 <tile id="0" type="Slime"/>
</tileset>
