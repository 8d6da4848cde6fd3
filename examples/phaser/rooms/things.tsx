<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="32" tileheight="32" tilecount="20" columns="5" objectalignment="center">
 <image source="things.png" width="160" height="128"/>
 <tile id="0" type="hero"/>
 <tile id="1" type="dog"/>
 <tile id="2" type="slime"/>
 <tile id="3" type="bat"/>
 <tile id="4" type="skeleton"/>
 <tile id="5" type="ogre"/>
 <tile id="6" type="king"/>
 <tile id="7" type="merchant"/>
 <tile id="8" type="chest"/>
 <tile id="9" type="coin"/>
 <tile id="10" type="heart"/>
 <tile id="11" type="potion"/>
 <tile id="12" type="oil"/>
 <tile id="13" type="key"/>
 <tile id="14" type="small"/>
 <tile id="15" type="crown"/>
 <tile id="16" type="stairs"/>
 <tile id="17" type="spark"/>
 <tile id="18" type="curse"/>
</tileset>
