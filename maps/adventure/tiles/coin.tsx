<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coin" tilewidth="12" tileheight="12" tilecount="4" columns="4">
 <image source="../../../sprites/adventure/coin.png" width="48" height="12"/>
 <tile id="0" type="Coin"/>
</tileset>
