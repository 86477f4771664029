<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="king" tilewidth="48" tileheight="44" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/king.png" width="192" height="44"/>
 <tile id="0" type="King"/>
</tileset>
