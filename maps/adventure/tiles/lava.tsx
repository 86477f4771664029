<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lava" tilewidth="192" tileheight="48" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/lava.png" width="768" height="48"/>
 <tile id="0" type="Lava"/>
</tileset>
