<?xml version="1.0" encoding="UTF-8"?>
<tileset name="blocks" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="blocks.png" width="32" height="32"/>
 <tile id="0" class="ledge">
  <objectgroup><object id="1" x="1" y="2" width="4" height="8"/></objectgroup>
 </tile>
 <tile id="1" type="step">
  <objectgroup>
   <object id="1" x="0.1" width="2" height="2"/>
   <object id="2" width="3" height="3"><ellipse/></object>
  </objectgroup>
 </tile>
</tileset>
