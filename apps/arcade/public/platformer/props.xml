<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="48" tileheight="64" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="Lift">
  <image width="48" height="8" source="lift.png"/>
 </tile>
 <tile id="1" type="Gate">
  <image width="16" height="48" source="gate.png"/>
 </tile>
 <tile id="2" type="Plate">
  <image width="32" height="4" source="plate.png"/>
 </tile>
 <tile id="3" type="Lamp">
  <image width="16" height="32" source="lamp.png"/>
 </tile>
 <tile id="4" type="Door">
  <image width="32" height="32" source="door.png"/>
 </tile>
 <tile id="5" type="Beacon">
  <image width="48" height="56" source="beacon.png"/>
 </tile>
 <tile id="6" type="Tree">
  <image width="48" height="64" source="tree.png"/>
 </tile>
</tileset>
