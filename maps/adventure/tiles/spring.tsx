<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spring" tilewidth="18" tileheight="18" tilecount="3" columns="3">
 <image source="../../../sprites/adventure/spring.png" width="54" height="18"/>
 <tile id="0" type="Coil"/>
</tileset>
