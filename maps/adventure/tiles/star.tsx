<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="star" tilewidth="26" tileheight="26" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/star.png" width="104" height="26"/>
 <tile id="0" type="Star"/>
</tileset>
