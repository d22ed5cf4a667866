<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-panthan">
    <comment>Panthan campaign</comment>
    <icon name="panthan"/>
    <glob pattern="*.panthan"/>
    <magic priority="90">
      <match type="string" offset="0" value="SQLite format 3"><match type="string" offset="68" value="PNTH"/></match>
    </magic>
  </mime-type>
</mime-info>
