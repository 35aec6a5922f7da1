<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>hitscope</id>
  <name>Hitscope</name>
  <summary>See whether two hitboxes hit, and why</summary>
  <description>
    <p>
      Hitscope shows whether two boxes, circles, capsules or polygons hit. It judges each axis separately,
      draws each answer, and ANDs them as you type.
    </p>
    <ul>
      <li>Paste two boxes from a game's log, and see what its engine would answer</li>
      <li>Scan a recording for hits, and for bullets that passed through walls</li>
      <li>Learn the method in a short course</li>
      <li>Render figures for documentation as SVG, PNG, PDF or GIF</li>
    </ul>
  </description>
  <launchable type="desktop-id">hitscope.desktop</launchable>
  <provides>
    <binary>hitscope</binary>
    <mediatype>application/x-hitscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
