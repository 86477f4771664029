<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pip" tilewidth="24" tileheight="20" tilecount="11" columns="11">
 <image source="../../../sprites/adventure/pip.png" width="264" height="20"/>
 <tile id="0" type="Pip"/>
</tileset>
