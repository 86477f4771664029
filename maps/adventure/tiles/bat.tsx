<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bat" tilewidth="24" tileheight="16" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/bat.png" width="96" height="16"/>
 <tile id="0" type="Bat"/>
</tileset>
