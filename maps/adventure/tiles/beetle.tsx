<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="beetle" tilewidth="22" tileheight="16" tilecount="2" columns="2">
 <image source="../../../sprites/adventure/beetle.png" width="44" height="16"/>
 <tile id="0" type="Beetle"/>
</tileset>
